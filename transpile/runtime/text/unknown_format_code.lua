-- Raises the error of a format code that a type does not have.
function unknown_format_code(code, name)
  if not code:find("^[!-\127]") then code = ("\\x%x"):format(ord(code)) end
  fail(ValueError, "Unknown format code '" .. code .. "' for object of type '" .. name .. "'")
end
