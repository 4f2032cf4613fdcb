-- Whether a value's class has all that a protocol names. Each such class is marked as it is made.
function fits(x, mark)
  return class_of(x)[mark] == true
end
