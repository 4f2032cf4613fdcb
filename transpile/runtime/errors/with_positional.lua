-- Keywords do not reach an exception's `args`, unless its __init__ has passed them on.
function with_positional(raised, ...)
  if not raised.__has_args then raised.args = tuple_of(...) end
  return raised
end
