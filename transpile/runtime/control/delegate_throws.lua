-- `yield from iterator`, passing close() and throw() on to an inner generator.
function delegate_throws(iterator)
  local is_generator = type(iterator) == "table" and rawget(iterator, "__kind") == "generator"
  local item = iterator()
  while item ~= nil do
    local _, sent, marker, thrown = yield(item)
    if marker ~= in_flight then
      item = iterator(sent)
    elseif is_generator and not isinstance(thrown, GeneratorExit) then
      item = generator_interrupt(iterator, thrown)
    else
      if is_generator then generator_close(iterator) end
      raise(thrown)
    end
  end
  if is_generator then item, iterator.result = iterator.result, nil end
  return item
end
