-- itertools.combinations(iterable, r)
function itertools_combinations(iterable, r)
  return rising_picks(iterable, r, 1)
end
