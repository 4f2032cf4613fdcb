-- StopIteration.value and SystemExit.code: the first argument, or None.
function exception_value(raised)
  return rawget(raised.args, 0)
end
