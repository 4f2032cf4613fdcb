-- The built-in exception classes, each after its base.

-- The root of the exception classes. An instance keeps its arguments in `args`.
BaseException = class("BaseException")
BaseException.__kind = "exception"

function BaseException.__init__(self, ...)
  self.args, self.__has_args = tuple_of(...), true
  if self.__made then self:__made() end
end

GeneratorExit = class("GeneratorExit", BaseException)

KeyboardInterrupt = class("KeyboardInterrupt", BaseException)

SystemExit = class("SystemExit", BaseException)

-- A status stands bare and a message in quotes, so that `py2pdx run` can tell them apart.
function SystemExit.__headline(self, message)
  local code = self.args.n > 1 and self.args or plain(rawget(self.args, 0)) or 0
  if math.type(code) == "integer" then return "SystemExit: " .. code end
  return 'SystemExit: "' .. (message or type(code) == "string" and code or "...") .. '"'
end

Exception = class("Exception", BaseException)

ArithmeticError = class("ArithmeticError", Exception)

FloatingPointError = class("FloatingPointError", ArithmeticError)

OverflowError = class("OverflowError", ArithmeticError)

ZeroDivisionError = class("ZeroDivisionError", ArithmeticError)

AssertionError = class("AssertionError", Exception)

AttributeError = class("AttributeError", Exception)

FrozenInstanceError = class("FrozenInstanceError", AttributeError)

EOFError = class("EOFError", Exception)

ImportError = class("ImportError", Exception)

LookupError = class("LookupError", Exception)

IndexError = class("IndexError", LookupError)

KeyError = class("KeyError", LookupError)
KeyError.__quotes = true -- str() shows the key's repr

MemoryError = class("MemoryError", Exception)

NameError = class("NameError", Exception)

UnboundLocalError = class("UnboundLocalError", NameError)

OSError = class("OSError", Exception)

-- Two arguments are a number and its meaning. The names of files that follow them are no part of `args`.
function OSError.__made(self, is_new)
  if is_new and self.__init__ ~= BaseException.__init__ then -- that one is to give them
    self.args, self.__has_args = tuple_of(), true
  end
  local args = self.args
  if args.n < 2 or args.n > 5 then return end
  if getmetatable(self) == OSError then setmetatable(self, os_error_class(args[0])) end
  self.__file, self.__other_file = rawget(args, 2), rawget(args, 4)
  if self.__file ~= nil then self.args = tuple_of(args[0], args[1]) end
end

function OSError.__describe(self, plainly, quoted)
  if self.args.n < 2 or self.args.n > 5 then return nil end
  local files = self.__file == nil and "" or ": " .. quoted(self.__file)
  if self.__file ~= nil and self.__other_file ~= nil then files = files .. " -> " .. quoted(self.__other_file) end
  return "[Errno " .. plainly(self.args[0]) .. "] " .. plainly(self.args[1]) .. files
end

-- OSError.errno, .strerror and .filename
function os_error_number(raised)
  if raised.args.n >= 2 and raised.args.n <= 5 then return raised.args[0] end
  return nil
end

function os_error_meaning(raised)
  if raised.args.n >= 2 and raised.args.n <= 5 then return raised.args[1] end
  return nil
end

function os_error_file(raised)
  return raised.__file
end

-- The class that OSError(number, …) makes, for the numbers that every system agrees on.
do
  local others = { [3] = "ProcessLookupError", [4] = "InterruptedError", [10] = "ChildProcessError",
                   [32] = "BrokenPipeError" }

  function os_error_class(number)
    if number == 1 or number == 13 then return PermissionError end
    if number == 2 then return FileNotFoundError end
    if number == 17 then return FileExistsError end
    if number == 20 then return NotADirectoryError end
    if number == 21 then return IsADirectoryError end
    if type(others[number]) == "string" then
      others[number] = class(others[number], number == 32 and ConnectionError or OSError)
    end
    return others[number] or OSError
  end
end

ConnectionError = class("ConnectionError", OSError)

FileExistsError = class("FileExistsError", OSError)

FileNotFoundError = class("FileNotFoundError", OSError)

IsADirectoryError = class("IsADirectoryError", OSError)

NotADirectoryError = class("NotADirectoryError", OSError)

PermissionError = class("PermissionError", OSError)

TimeoutError = class("TimeoutError", OSError)

RuntimeError = class("RuntimeError", Exception)

NotImplementedError = class("NotImplementedError", RuntimeError)

RecursionError = class("RecursionError", RuntimeError)

StopIteration = class("StopIteration", Exception)
StopIteration.__stops = true

SyntaxError = class("SyntaxError", Exception)

-- A second argument is the place: a file, a line and more.
function SyntaxError.__describe(self, plainly)
  if self.__init__ ~= BaseException.__init__ and not self.__has_args then return "None" end
  local text, place = plainly(rawget(self.args, 0)), self.args.n == 2 and kind_of(self.args[1]) == "tuple" and self.args[1]
  local file = place and type(place[0]) == "string" and place[0]:match("[^/]*$")
  local line = place and math.type(place[1]) == "integer" and "line " .. place[1]
  return (file or line) and text .. " (" .. (file and line and file .. ", " .. line or file or line) .. ")" or text
end

SystemError = class("SystemError", Exception)

TypeError = class("TypeError", Exception)

ValueError = class("ValueError", Exception)

UnicodeError = class("UnicodeError", ValueError)

UnicodeDecodeError = class("UnicodeDecodeError", UnicodeError)

UnicodeEncodeError = class("UnicodeEncodeError", UnicodeError)

Warning = class("Warning", Exception)

DeprecationWarning = class("DeprecationWarning", Warning)

RuntimeWarning = class("RuntimeWarning", Warning)

UserWarning = class("UserWarning", Warning)
