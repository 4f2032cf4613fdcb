-- id(x): a number that no other living object has.
do
  local numbers, latest = setmetatable({}, { __mode = "k" }), 0

  function identity(x)
    if type(x) == "number" or type(x) == "string" then
      fail(NotImplementedError, "a number or a text has no identity here: use the value itself")
    end
    x = boxed(x)
    if not numbers[x] then numbers[x], latest = latest + 1, latest + 1 end
    return numbers[x]
  end
end
