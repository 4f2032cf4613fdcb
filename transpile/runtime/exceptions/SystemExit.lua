SystemExit = class("SystemExit", BaseException)

-- A status stands bare and a message in quotes, so that `py2pdx run` can tell them apart.
function SystemExit.__headline(self, message)
  local code = self.args.n > 1 and self.args or plain(rawget(self.args, 0)) or 0
  if math.type(code) == "integer" then return "SystemExit: " .. code end
  return 'SystemExit: "' .. (message or type(code) == "string" and code or "...") .. '"'
end
