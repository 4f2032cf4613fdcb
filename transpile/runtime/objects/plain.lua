-- The number or string behind a bool or a member of an IntEnum or StrEnum; otherwise the value itself.
function plain(x)
  if x == true then return 1 end
  if x == false then return 0 end
  if class_of(x).__mixed then return x.value end
  return x
end
