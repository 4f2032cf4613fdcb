-- Whether a character has a property, and if so its place in its stretch. The table's data are the
-- lengths, in base 36, of the stretches of code points without the property and with it, by turns.
function unicode_has(property, character)
  local place = property[character]
  if place == nil then
    local rest, inside = ord(character), false
    for digits in property.data:gmatch("%w+") do
      local length = tonumber(digits, 36)
      if rest < length then break end
      rest, inside = rest - length, not inside
    end
    place = inside and rest
    property[character] = place
  end
  return place ~= false, place
end
