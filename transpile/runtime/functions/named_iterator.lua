-- A built-in iterator that is a Lua function, in a program that may ask for its type or copy it.
-- Copies share their source, so only the first of them to move on can be right.
do
  local function reader(source, kind, shared, steps, convert)
    local function step()
      if steps ~= shared.steps then
        fail(NotImplementedError, "an iterator and its copy cannot both be used: use itertools.tee")
      end
      steps = steps + 1
      shared.steps = steps
      if convert then return (convert(source())) end
      return (source())
    end
    local function copy(copied) return reader(source, kind, shared, steps, copied or convert) end
    function_names[step] = { kind = kind, copy = copy }
    return step
  end

  function named_iterator(source, kind)
    if type(source) ~= "function" or function_names[source] then return source end
    return reader(source, kind, { steps = 0 }, 0)
  end
end
