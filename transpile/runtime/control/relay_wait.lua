-- playdate.wait suspends the coroutine that calls it, so a generator asks whoever resumed it to wait.
function relay_wait(milliseconds)
  if in_generator[coroutine.running()] then
    coroutine.yield(in_generator, milliseconds)
  else
    playdate.wait(milliseconds)
  end
end
