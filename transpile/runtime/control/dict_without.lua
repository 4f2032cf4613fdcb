-- The `**rest` of a mapping pattern.
function dict_without(dict, ...)
  local rest = dict_from(dict)
  for i = 1, select("#", ...) do dict_delitem(rest, (select(i, ...))) end
  return rest
end
