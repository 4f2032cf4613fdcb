-- What `raise` makes of a value that may be a class or an instance.
function to_raise(value, constructor)
  return value and rawget(value, "__class") and instantiate(value, constructor) or value
end
