-- What print() has written since the last newline. Lua's print can only write whole lines.
pending_line = { text = "" }
