-- An iterable as a set to read: itself if it is one.
function as_set(iterable)
  return class_of(iterable).__keyed == "set" and iterable or set_from(iterable)
end
