-- Counter.most_common(n)
function counter_most_common(counter, n)
  return nlargest(n or counter[ORDER].n, dict_items(counter), function(item) return item[1] end)
end
