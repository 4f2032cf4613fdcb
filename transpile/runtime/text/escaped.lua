-- A character as a backslash escape.
do
  local named = { ["\t"] = "\\t", ["\n"] = "\\n", ["\r"] = "\\r", ["\\"] = "\\\\" }

  function escaped(character)
    local code = #character == 1 and character:byte() or ord(character)
    return named[character] or (code < 256 and "\\x%02x" or code < 65536 and "\\u%04x" or "\\U%08x"):format(code)
  end
end
