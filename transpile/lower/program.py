"""The whole program as the body of one Lua chunk."""

from transpile.analysis.facts import Facts
from transpile.ir import nodes as ir
from transpile.lower import statements
from transpile.lower.context import Lowering
from transpile.lua import nodes as lua


def lower(program: ir.Program, checked: bool) -> list[lua.Stmt]:
    cx = Lowering(Facts(program), checked)
    statements.sequence(cx, program.body)
    return cx.out + statements.ending(cx)
