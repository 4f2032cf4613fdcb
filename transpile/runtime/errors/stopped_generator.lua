-- Raises for a StopIteration that was about to leave a generator.
function stopped_generator(stop)
  local raised = exception(RuntimeError, "generator raised StopIteration")
  raised.__cause__ = stop
  raise(raised)
end
