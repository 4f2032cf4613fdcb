-- The standard name of one of the three encodings that the runtime has.
do
  local names = { utf8 = "utf-8", ascii = "ascii", usascii = "ascii", latin1 = "latin-1", iso88591 = "latin-1" }

  function codec_name(encoding, errors)
    if errors and errors ~= "strict" and errors ~= "ignore" and errors ~= "replace" then
      fail(NotImplementedError, "errors can be 'strict', 'ignore' or 'replace', not '" .. errors .. "'")
    end
    return names[(encoding or "utf8"):lower():gsub("[-_ ]", "")]
      or fail(NotImplementedError, "the encodings are utf-8, ascii and latin-1, not " .. encoding)
  end
end
