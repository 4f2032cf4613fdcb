-- A function of `math` as a value that also takes objects with __float__. It is the same value every time.
do
  local made = {}

  function on_reals(builtin)
    made[builtin] = made[builtin] or function(...) return (math_of_reals(builtin, ...)) end
    return made[builtin]
  end
end
