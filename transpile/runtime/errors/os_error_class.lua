-- The class that OSError(number, …) makes, for the numbers that every system agrees on.
do
  local others = { [3] = "ProcessLookupError", [4] = "InterruptedError", [10] = "ChildProcessError",
                   [20] = "NotADirectoryError", [21] = "IsADirectoryError", [32] = "BrokenPipeError" }

  function os_error_class(number)
    if number == 1 or number == 13 then return PermissionError end
    if number == 2 then return FileNotFoundError end
    if number == 17 then return FileExistsError end
    if type(others[number]) == "string" then
      others[number] = class(others[number], number == 32 and ConnectionError or OSError)
    end
    return others[number] or OSError
  end
end
