-- Sequence.count(value), whatever the sequence is.
function sequence_count(items, value)
  items = plain(items)
  if type(items) ~= "string" then return list_count(items, value) end
  return (items:byte() == 255 and bytes_count or str_count)(items, plain(value))
end
