SyntaxError = class("SyntaxError", Exception)

-- A second argument is the place: a file, a line and more.
function SyntaxError.__describe(self, plainly)
  if self.__init__ ~= BaseException.__init__ and not self.__has_args then return "None" end
  local text, place = plainly(rawget(self.args, 0)), self.args.n == 2 and kind_of(self.args[1]) == "tuple" and self.args[1]
  local file = place and type(place[0]) == "string" and place[0]:match("[^/]*$")
  local line = place and math.type(place[1]) == "integer" and "line " .. place[1]
  return (file or line) and text .. " (" .. (file and line and file .. ", " .. line or file or line) .. ")" or text
end
