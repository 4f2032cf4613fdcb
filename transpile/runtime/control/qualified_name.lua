-- class.__qualname__
function qualified_name(class)
  return rawget(class, "__qualname") or class.__name
end
