-- The fewest significant digits that read back as a positive float, and the power of ten of the first.
do
  local is_single = string.packsize("n") == 4

  local function split(x, places)
    local text = ("%." .. places .. "e"):format(x)
    local first, rest, exponent = text:match("^(%d)%.?(%d-)0*e(.*)$")
    return first .. rest, tonumber(exponent), tonumber(text) == x
  end

  function float_digits(x)
    -- Every normal float keeps 6 digits, or 15, so fewer are found by dropping zeros.
    local is_tiny = x < (is_single and 10 or 1000000000) ^ -34
    for places = is_tiny and 0 or is_single and 5 or 14, 16 do
      if is_single and places == 7 then
        -- A value that single precision holds exactly, such as 2.0 ** 31, reads as it does in CPython.
        local digits, exponent = split(x, 16)
        if #digits <= 12 then return digits, exponent end
      end
      local digits, exponent, reads_back = split(x, places)
      if reads_back then return digits, exponent end
    end
  end
end
