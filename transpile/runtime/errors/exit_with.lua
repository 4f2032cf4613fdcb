-- A SystemExit at the top level. With a status of 0 it is no error, and the chunk goes on to return.
function exit_with(raised)
  if raised:__headline() ~= "SystemExit: 0" then raise(raised) end
end
