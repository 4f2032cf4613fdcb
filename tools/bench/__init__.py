"""`make bench`: emitted code against tuned Lua, the game against its budgets, and the toolchain's speed."""
