-- itertools.combinations_with_replacement(iterable, r)
function itertools_combinations_with_replacement(iterable, r)
  return rising_picks(iterable, r, 0)
end
