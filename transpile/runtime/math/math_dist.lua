-- math.dist(p, q)
function math_dist(p, q)
  local from, to, gaps = sequence_of(p), sequence_of(q), {}
  if from.n ~= to.n then fail(ValueError, "both points must have the same number of dimensions") end
  for i = 1, from.n do gaps[i] = real(from[i - 1]) * 1.0 - real(to[i - 1]) end
  return math_hypot(table.unpack(gaps))
end
