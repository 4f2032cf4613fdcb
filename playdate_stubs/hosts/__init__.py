"""Runs a game against the headless device, on CPython or on Lua, from a script or from Python."""

from playdate_stubs.hosts.host import GameCrashed, Program, WatchdogFired
from playdate_stubs.hosts.lua_host import BundleProgram, LuaProgram, SourceMap
from playdate_stubs.hosts.meter import Cost
from playdate_stubs.hosts.python_host import PythonProgram
from playdate_stubs.hosts.script import ScriptError, Step, parse_script, read_script
from playdate_stubs.hosts.session import Session

__all__ = [
    "BundleProgram",
    "Cost",
    "GameCrashed",
    "LuaProgram",
    "Program",
    "PythonProgram",
    "ScriptError",
    "Session",
    "SourceMap",
    "Step",
    "WatchdogFired",
    "parse_script",
    "read_script",
]
