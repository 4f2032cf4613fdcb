-- Sequence.index(value, start, stop), whatever the sequence is.
function sequence_index(items, value, start, stop)
  items = plain(items)
  if type(items) ~= "string" then return list_index(items, value, start, stop) end
  return (items:byte() == 255 and bytes_index_of or str_index_of)(items, plain(value), start, stop)
end
