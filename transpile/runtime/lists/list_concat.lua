-- a + b for two lists or two tuples.
function list_concat(a, b)
  local joined = table.move(a, 0, a.n - 1, 0, { n = a.n + b.n })
  return list_like(a, table.move(b, 0, b.n - 1, a.n, joined))
end
