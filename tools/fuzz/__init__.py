"""Generates well-typed programs and compares what they print on CPython and on Lua at both widths."""
