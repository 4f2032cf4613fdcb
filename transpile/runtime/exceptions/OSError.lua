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
