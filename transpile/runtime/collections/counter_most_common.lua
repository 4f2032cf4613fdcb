-- Counter.most_common(n)
function counter_most_common(counter, n)
  local ranked = sorted(dict_items(counter), function(item) return item[1] end, true)
  return n and list_slice(ranked, 0, math.max(n, 0)) or ranked
end
