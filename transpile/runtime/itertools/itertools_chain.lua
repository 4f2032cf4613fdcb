-- itertools.chain(*iterables)
function itertools_chain(...)
  return itertools_chain_from_iterable(tuple_of(...))
end
