-- Strings, which are UTF-8 and are indexed by code point.

-- The pattern of one character of UTF-8.
CHARACTER = "[^\128-\191][\128-\191]*"

-- The pattern of one character beyond ASCII.
WIDE_CHARACTER = "[\194-\244][\128-\191]*"

-- The characters that Python counts as white space.
SPACES = " \t\n\v\f\r\28\29\30\31\u{85}\u{A0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\u{2004}\u{2005}\u{2006}\z
  \u{2007}\u{2008}\u{2009}\u{200A}\u{2028}\u{2029}\u{202F}\u{205F}\u{3000}"

-- chr(code)
function chr(code)
  if (code < 0 or code > 0x10FFFF) and c_int(code) then fail(ValueError, "chr() arg not in range(0x110000)") end
  return utf8.char(code)
end

-- ord(character)
function ord(character)
  local is_bytes = character:byte() == 255
  local length = is_bytes and #character - 1 or str_len(character)
  if length ~= 1 then fail(TypeError, "ord() expected a character, but string of length " .. length .. " found") end
  return is_bytes and character:byte(2) or utf8.codepoint(character, 1, 1, true)
end

-- len(text), in code points. Only a lone surrogate needs the second, lax count.
do
  local count = utf8.len

  function str_len(text)
    return count(text) or count(text, 1, -1, true)
  end
end

-- str.isascii(). The last two answers of yes are kept, as loops index the same long texts again and again.
do
  local latest, earlier

  function str_isascii(text)
    if text == latest or text == earlier then return true end
    if utf8.len(text) ~= #text then return false end
    latest, earlier = text, latest
    return true
  end
end

-- An iterator over a text's characters.
function str_iter(text)
  return text:gmatch(CHARACTER)
end

-- text[i]
function str_index(text, i)
  local character, size = nil, #text
  if i >= size or i < -size then out_of_range(i, "string index out of range") end
  if i >= 0 then i = i + 1 end
  if size < 64 and utf8.len(text) == size or str_isascii(text) then
    character = text:sub(i, i)
  else
    local position = utf8.offset(text, i)
    character = position and text:match(CHARACTER, position)
  end
  return character or out_of_range(i, "string index out of range")
end

-- text[start:stop:step]
function str_slice(text, start, stop, step)
  if str_isascii(text) then return slice_by_bytes(text, 0, start, stop, step) end
  local first, count, stride = slice_span(str_len(text), start, stop, step)
  if count == 0 then return "" end
  if stride == 1 then
    local from = utf8.offset(text, first + 1)
    return text:sub(from, utf8.offset(text, count + 1, from) - 1)
  end
  local characters, picked = {}, {}
  for character in text:gmatch(CHARACTER) do characters[#characters + 1] = character end
  for i = 1, count do picked[i] = characters[first + 1 + (i - 1) * stride] end
  return table.concat(picked)
end

-- A slice of a Lua string that has one byte to an item, after `skip` bytes of heading.
function slice_by_bytes(text, skip, start, stop, step)
  local first, count, stride = slice_span(#text - skip, start, stop, step)
  first = first + skip + 1
  if stride == 1 then return text:sub(first, first + count - 1) end
  if stride == -1 then return text:sub(first - count + 1, first):reverse() end
  local picked = {}
  for i = 1, count do
    picked[i] = text:sub(first, first)
    first = first + stride
  end
  return table.concat(picked)
end

-- text * count
function str_repeat(text, count)
  return text:rep(repeat_count(count, #text))
end

-- part in text
function str_contains(text, part)
  return text:find(part, 1, true) ~= nil
end

-- The part of a text that a search covers, and the index at which it starts; nil if the bounds cross.
function str_window(text, start, stop)
  if not start and not stop then return text, 0 end
  local n = str_len(text)
  start, stop = start or 0, math.min(stop or n, n)
  if start < 0 then start = math.max(start + n, 0) end
  if stop < 0 then stop = math.max(stop + n, 0) end
  if start > stop then return nil end
  return str_slice(text, start, stop), start
end

-- str.find(part, start, stop)
function str_find(text, part, start, stop)
  local window, offset = str_window(text, start, stop)
  local position = window and window:find(part, 1, true)
  return position and offset + utf8.len(window, 1, position - 1, true) or -1
end

-- The byte position of the last occurrence of a part, or nil.
function last_position(text, part)
  local _, finish = text:reverse():find(part:reverse(), 1, true)
  return finish and #text - finish + 1
end

-- str.rfind(part, start, stop)
function str_rfind(text, part, start, stop)
  local window, offset = str_window(text, start, stop)
  local position = window and last_position(window, part)
  return position and offset + utf8.len(window, 1, position - 1, true) or -1
end

-- str.index(part, start, stop)
function str_index_of(text, part, start, stop)
  local index = str_find(text, part, start, stop)
  return index >= 0 and index or fail(ValueError, "substring not found")
end

-- str.rindex(part, start, stop)
function str_rindex_of(text, part, start, stop)
  local index = str_rfind(text, part, start, stop)
  return index >= 0 and index or fail(ValueError, "substring not found")
end

-- The Lua pattern that matches just this text.
function literal_pattern(text)
  return (text:gsub("[$%%()*+%-.?[%]^]", "%%%0"))
end

-- str.count(part, start, stop)
function str_count(text, part, start, stop)
  local window = str_window(text, start, stop)
  if not window then return 0 end
  if part == "" then return str_len(window) + 1 end
  return (select(2, window:gsub(literal_pattern(part), "")))
end

-- str.startswith(prefix, start, stop); the prefix may be a tuple of them.
function str_startswith(text, prefix, start, stop)
  if start or stop then text = str_window(text, start, stop) end
  if not text then return false end
  if type(prefix) == "string" then return text:sub(1, #prefix) == prefix end
  for i = 0, prefix.n - 1 do
    if text:sub(1, #prefix[i]) == prefix[i] then return true end
  end
  return false
end

-- str.endswith(suffix, start, stop); the suffix may be a tuple of them.
function str_endswith(text, suffix, start, stop)
  if start or stop then text = str_window(text, start, stop) end
  if not text then return false end
  if type(suffix) == "string" then return suffix == "" or text:sub(-#suffix) == suffix end
  for i = 0, suffix.n - 1 do
    if str_endswith(text, suffix[i]) then return true end
  end
  return false
end

-- str.removeprefix(prefix)
function str_removeprefix(text, prefix)
  return text:sub(1, #prefix) == prefix and text:sub(#prefix + 1) or text
end

-- str.removesuffix(suffix)
function str_removesuffix(text, suffix)
  return text:sub(-#suffix) == suffix and text:sub(1, #text - #suffix) or text
end

-- str.replace(old, new, count)
function str_replace(text, old, new, count)
  if not count or count < 0 or count > #text then count = #text + 1 end
  -- An empty `old` matches before each character, and at the end.
  local pattern = old == "" and CHARACTER or literal_pattern(old)
  local replaced, made = text:gsub(pattern, new:gsub("%%", "%%%%") .. (old == "" and "%0" or ""), count)
  return old == "" and made < count and replaced .. new or replaced
end

-- str.maketrans(mapping) and str.maketrans(old, new, deleted)
function str_maketrans(old, new, deleted)
  local made = dict_new()
  if not new then
    for key, value in dict_walk(old) do
      if type(key) == "string" and str_len(key) ~= 1 then
        fail(ValueError, "string keys in translate table must be of length 1")
      end
      made[type(key) == "string" and ord(key) or key] = value
    end
    return made
  end
  if str_len(old) ~= str_len(new) then fail(ValueError, "the first two maketrans arguments must have equal length") end
  local replacements = str_iter(new)
  for character in str_iter(old) do made[ord(character)] = ord(replacements()) end
  for character in str_iter(deleted or "") do made[ord(character)] = NONE end
  return made
end

-- str.translate(mapping)
function str_translate(text, mapping)
  local parts = {}
  for character in str_iter(text) do
    local found, new = attempt(getitem, mapping, ord(character))
    if not found and not isinstance(new, LookupError) then raise(new, true) end
    new = found and plain(new)
    parts[#parts + 1] = not found and character or type(new) == "number" and chr(new) or new or ""
  end
  return table.concat(parts)
end

-- separator.join(iterable). A list goes to table.concat as it is, unless it holds members of a StrEnum.
function str_join(separator, iterable)
  local items = iterable
  if not getmetatable(items) or getmetatable(items).__kind ~= "list" then items = items_of(items) end
  local all_text, joined = pcall(table.concat, items, separator, 0, items.n - 1)
  if all_text then return joined end
  local parts = {}
  for i = 1, items.n do parts[i] = plain(items[i - 1]) end
  return table.concat(parts, separator, 1, items.n)
end

-- Splits at runs of white space, at most `limit` times, from the front or the back.
do
  local function blanked(character)
    return SPACES:find(character, 1, true) and (" "):rep(#character)
  end

  function split_words(text, limit, backwards)
    local words, n = {}, 0
    local spaced = text:gsub(WIDE_CHARACTER, blanked) -- the same length, so positions hold
    if backwards then spaced = spaced:reverse() end
    for position, word in spaced:gmatch("()([^ \t-\r\28-\31]+)") do
      if n == limit then
        words[n], n = (backwards and text:reverse() or text):sub(position), n + 1
        break
      end
      words[n], n = word, n + 1
    end
    words.n = n
    return setmetatable(words, List)
  end
end

-- str.split(separator, limit)
function str_split(text, separator, limit)
  if not separator then return split_words(text, limit) end
  if separator == "" then fail(ValueError, "empty separator") end
  local parts, n, from = {}, 0, 1
  while n ~= limit do
    local first, last = text:find(separator, from, true)
    if not first then break end
    parts[n], n, from = text:sub(from, first - 1), n + 1, last + 1
  end
  parts[n], parts.n = text:sub(from), n + 1
  return setmetatable(parts, List)
end

-- str.rsplit(separator, limit): a split of the reversed bytes, turned back.
function str_rsplit(text, separator, limit)
  local parts = separator and str_split(text:reverse(), separator:reverse(), limit) or split_words(text, limit, true)
  for i = 0, parts.n - 1 do parts[i] = parts[i]:reverse() end
  list_reverse(parts)
  return parts
end

-- str.splitlines(keepends)
function str_splitlines(text, keepends)
  local lines, from = list_of(), 1
  for position, character in text:gmatch("()([\n-\r\28-\30\194\226][\128-\191]*)") do
    local is_break = #character == 1 or ("\u{85}\u{2028}\u{2029}"):find(character, 1, true)
    if is_break and position >= from then
      local following = position + (text:sub(position, position + 1) == "\r\n" and 2 or #character)
      list_append(lines, text:sub(from, (keepends and following or position) - 1))
      from = following
    end
  end
  if from <= #text then list_append(lines, text:sub(from)) end
  return lines
end

-- str.partition(separator)
function str_partition(text, separator)
  local wanted = plain(separator)
  if wanted == "" then fail(ValueError, "empty separator") end
  local first, last = text:find(wanted, 1, true)
  if not first then return tuple_of(text, "", "") end
  return tuple_of(text:sub(1, first - 1), separator, text:sub(last + 1))
end

-- str.rpartition(separator)
function str_rpartition(text, separator)
  local wanted = plain(separator)
  if wanted == "" then fail(ValueError, "empty separator") end
  local first = last_position(text, wanted)
  if not first then return tuple_of("", "", text) end
  return tuple_of(text:sub(1, first - 1), separator, text:sub(first + #wanted))
end

-- str.lstrip(characters)
function str_lstrip(text, characters)
  for position, character in text:gmatch("()(" .. CHARACTER .. ")") do
    if not (characters or SPACES):find(character, 1, true) then return text:sub(position) end
  end
  return ""
end

-- str.rstrip(characters)
function str_rstrip(text, characters)
  local last = #text
  while last > 0 do
    local first = utf8.offset(text, 0, last)
    if not (characters or SPACES):find(text:sub(first, last), 1, true) then break end
    last = first - 1
  end
  return text:sub(1, last)
end

-- str.strip(characters)
function str_strip(text, characters)
  return str_rstrip(str_lstrip(text, characters), characters)
end

-- Reads the fill argument of ljust, rjust and center.
function fill_character(fill)
  if fill and str_len(fill) ~= 1 then fail(TypeError, "The fill character must be exactly one character long") end
  return fill or " "
end

-- How many characters fill a text out to a width.
function room_left(text, width)
  return width > 0 and repeat_count(width - str_len(text), 1) or 0
end

-- str.ljust(width, fill)
function str_ljust(text, width, fill)
  return text .. fill_character(fill):rep(room_left(text, width))
end

-- str.rjust(width, fill)
function str_rjust(text, width, fill)
  return fill_character(fill):rep(room_left(text, width)) .. text
end

-- str.center(width, fill). An odd space goes to the left when the width is odd.
function str_center(text, width, fill)
  fill = fill_character(fill)
  local spare = room_left(text, width)
  local left = spare // 2 + (spare & width & 1)
  return fill:rep(left) .. text .. fill:rep(spare - left)
end

-- str.zfill(width)
function str_zfill(text, width)
  local sign, rest = text:match("^([+-]?)(.*)$")
  return sign .. ("0"):rep(room_left(text, width)) .. rest
end

-- str.expandtabs(size)
function str_expandtabs(text, size)
  size = c_int(size) or 8
  return (text:gsub("([^\t\n\r]*)(\t?)", function(cell, tab)
    return tab ~= "" and cell .. (" "):rep(size > 0 and size - str_len(cell) % size or 0)
  end))
end

-- str.lower()
function str_lower(text)
  if str_isascii(text) then return text:lower() end
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    return lower_at(text, position, character)
  end))
end

-- str.upper()
do
  local function wide(character)
    return unicode_map(UNICODE_TO_UPPER, character)
  end

  function str_upper(text)
    if str_isascii(text) then return text:upper() end
    return (text:gsub("[a-z]+", string.upper):gsub(WIDE_CHARACTER, wide))
  end
end

-- str.casefold()
function str_casefold(text)
  return (text:gsub("[A-Z]+", string.lower):gsub(WIDE_CHARACTER, function(character)
    return unicode_map(UNICODE_TO_FOLDED, character) or unicode_map(UNICODE_TO_LOWER, character)
  end))
end

-- str.capitalize()
function str_capitalize(text)
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    return position == 1 and title_of(character) or lower_at(text, position, character)
  end))
end

-- str.title()
function str_title(text)
  local in_word = false
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    local changed = in_word and lower_at(text, position, character) or title_of(character)
    in_word = is_cased(character)
    return changed
  end))
end

-- str.swapcase()
function str_swapcase(text)
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    if unicode_has(UNICODE_UPPER, character) then return lower_at(text, position, character) end
    return unicode_has(UNICODE_LOWER, character) and str_upper(character)
  end))
end

-- str.isalnum()
function str_isalnum(text)
  return text:find("^[0-9A-Za-z]+$") ~= nil or every_character(text, "[0-9A-Za-z]", UNICODE_ALPHA, UNICODE_NUMERIC)
end

-- str.isalpha()
function str_isalpha(text)
  return text:find("^[A-Za-z]+$") ~= nil or every_character(text, "[A-Za-z]", UNICODE_ALPHA)
end

-- str.isdecimal()
function str_isdecimal(text)
  return every_character(text, "[0-9]", UNICODE_DECIMAL)
end

-- str.isdigit()
function str_isdigit(text)
  return text:find("^[0-9]+$") ~= nil or every_character(text, "[0-9]", UNICODE_DIGIT)
end

-- str.isidentifier()
function str_isidentifier(text)
  return every_character(text, "[0-9A-Za-z_]", UNICODE_NAME_REST)
    and (unicode_has(UNICODE_NAME_START, text:match(CHARACTER)))
end

-- str.islower()
function str_islower(text)
  if str_isascii(text) then return text == text:lower() and text ~= text:upper() end
  return only_case(text, UNICODE_LOWER, UNICODE_UPPER)
end

-- str.isnumeric()
function str_isnumeric(text)
  return every_character(text, "[0-9]", UNICODE_NUMERIC)
end

-- str.isprintable()
function str_isprintable(text)
  return text == "" or every_character(text, "[ -~]", UNICODE_PRINTABLE)
end

-- str.isspace()
function str_isspace(text)
  return text ~= "" and str_lstrip(text) == ""
end

-- str.istitle()
function str_istitle(text)
  local in_word, found = false, false
  for character in text:gmatch(CHARACTER) do
    local cased = is_cased(character)
    if cased and unicode_has(UNICODE_LOWER, character) ~= in_word then return false end
    in_word, found = cased, found or cased
  end
  return found
end

-- str.isupper()
function str_isupper(text)
  if str_isascii(text) then return text == text:upper() and text ~= text:lower() end
  return only_case(text, UNICODE_UPPER, UNICODE_LOWER)
end
