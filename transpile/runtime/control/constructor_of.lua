-- A class that is only known at run time, as a function.
function constructor_of(class, constructor)
  return function(...) return (instantiate(class, constructor, ...)) end
end
