-- type(x).__name__
function type_name(x)
  return class_of(x).__name or kind_of(x)
end
