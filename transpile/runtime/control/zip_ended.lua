-- The end of a loop over zip(..., strict=True) of lists.
function zip_ended(size, first, ...)
  for i = 1, select("#", ...) do
    if (select(i, ...).n == size) ~= (first.n == size) then
      local others = i == 1 and "argument 1" or "arguments 1-" .. i
      fail(ValueError, "zip() argument " .. i + 1 .. " is " .. (first.n == size and "longer" or "shorter") .. " than " .. others)
    end
  end
end
