-- The digits of an int's magnitude in base 2, 8, 10 or 16.
do
  local triples = { ["0"] = "000", ["1"] = "001", ["2"] = "010", ["3"] = "011",
                    ["4"] = "100", ["5"] = "101", ["6"] = "110", ["7"] = "111" }

  function int_digits(x, base)
    if base == 10 then return (tostring(x):match("%d+")) end
    local digits = (base == 16 and "%x" or "%o"):format(math.abs(x))
    return base == 2 and (digits:gsub(".", triples):match("1.*") or "0") or digits
  end
end
