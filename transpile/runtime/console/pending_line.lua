-- What print() has written since the last newline. Lua's print can only write whole lines.
-- `py2pdx run` brings its own table, and writes what is left in it with no newline.
pending_line = py2pdx_last_line or { text = "" }
