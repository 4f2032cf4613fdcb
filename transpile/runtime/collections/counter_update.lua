-- Counter.update(source)
function counter_update(counter, source)
  counter_tally(counter, source, 1)
end
