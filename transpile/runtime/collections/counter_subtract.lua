-- Counter.subtract(source)
function counter_subtract(counter, source)
  counter_tally(counter, source, -1)
end
