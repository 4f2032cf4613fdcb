"""An int has to fit in 32 bits where it goes to the SDK and, in a checked build, wherever it arises.

It has to fit in 64 where CPython would put it in a machine word.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from transpile.compiler.analysis.cache import nodes_of, unchanged
from transpile.compiler.analysis.ranges.calls import is_sdk_call
from transpile.compiler.analysis.ranges.lookup import bounds_in
from transpile.compiler.builtins import Trait, effects, has, row_of
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import GREATEST, LEAST
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import rewrite_all, targets

_Test = Callable[[ir.Program, ir.Expr], ir.Expr]


def run(program: ir.Program) -> ir.Program:
    changed = False
    for node in nodes_of(program, ir.Assign, ir.Call, ir.MethodCall, ir.Primitive):
        if given := _given_to_sdk(node):
            changed |= _fit(program, given, [_for_sdk] * len(given))
        elif type(node) is ir.Primitive and (words := row_of(node).words.split()):
            tests = [_word if each.name in words else None for each in row_of(node).parameters]
            changed |= _fit(program, node.args, tests)
    if program.is_checked:
        _check_everything(program)
    return unchanged(program, not (changed or program.is_checked))


def _fit(program: ir.Program, args: list[ir.Expr], tests: Sequence[_Test | None]) -> bool:
    """Gives whether any argument needed its test. None may fail before the later arguments have acted."""

    def tested() -> list[ir.Expr]:
        return [test(program, each) if test else each for each, test in zip_longest(args, tests[: len(args)])]

    fitted = tested()
    first = next((place for place, each in enumerate(fitted) if each is not args[place]), None)
    if first is not None and not all(map(effects.is_pure, args[first + 1 :])):
        before: list[ir.Stmt] = []
        for place, each in enumerate(args[first:], first):
            args[place] = _held(program, each, before)
        fitted = tested()
        if type(lead := fitted[first]) is ir.Spread:
            lead.source = build.after(before, lead.source)
        else:
            fitted[first] = build.after(before, lead)
            program.bounds[fitted[first]] = bounds_in(program.bounds, lead)
    args[:] = fitted
    return first is not None


def _held(program: ir.Program, node: ir.Expr, before: list[ir.Stmt]) -> ir.Expr:
    if type(node) is ir.Spread:
        node.source = build.hold(node.source, before)
        return node
    held = build.hold(node, before)
    program.bounds[held] = bounds_in(program.bounds, node)
    return held


def _word(program: ir.Program, node: ir.Expr) -> ir.Expr:
    may_be_large = node.type.some("int") and bounds_in(program.bounds, node).magnitude >= 2**63
    if not may_be_large or type(node) is ir.Spread:
        return node
    return build.primitive(node.at, node.type, "machine_word", node, pure=True)


def _given_to_sdk(node: ir.Node) -> list[ir.Expr]:
    match node:
        case ir.Call() | ir.MethodCall() if is_sdk_call(node):
            return node.args
        case ir.Primitive(helper="plain_table"):
            return node.args
        case ir.Assign(targets=[ir.Global()]):
            return node.values
        case ir.Assign(targets=[ir.Attribute(owner=owner)]) if owner.type.some("sdk"):
            return node.values
    return []


def _for_sdk(program: ir.Program, node: ir.Expr) -> ir.Expr:
    if type(node) is ir.Spread:
        if node.source.type.item.some("int", "float") and not bounds_in(program.bounds, node).is_small:
            source = node.source
            if not source.type.is_array:
                source = build.primitive(node.at, Type("list", (source.type.item,)), "list_from", source)
            return ir.Spread(node.at, node.type, _all_fitting(source, 1), node.count, node.star)
        return node
    is_member = type(node) is ir.Attribute and node.owner.type.flavour == "int enum"
    return _fitting(program, node) if is_member or node.type.some("int", "float") else node


def _fitting(program: ir.Program, node: ir.Expr) -> ir.Expr:
    bounds = bounds_in(program.bounds, node)
    if bounds.is_small or (type(node) is ir.Primitive and node.helper in ("fitting", "all_fitting")):
        return node
    if not node.type.is_number:
        return _all_fitting(node, 0)
    made = build.primitive(node.at, node.type, "fitting", node, pure=True)
    made.role = node.role
    program.bounds[made] = bounds.between(LEAST, GREATEST)
    return made


def _all_fitting(node: ir.Expr, depth: int) -> ir.Expr:
    return build.primitive(node.at, node.type, "all_fitting", node, build.const(node.at, depth), pure=True)


def _check_everything(program: ir.Program) -> None:
    """But not the standard library, which counts on exact ints as CPython's does."""
    stored = targets(nodes_of(program, ir.Assign))
    loops = nodes_of(program, ir.For)
    sources = {each.source for each in loops}

    def change(node: ir.Expr) -> ir.Expr:
        if node in stored or node in sources or node.at.file.is_standard:
            return node
        if type(node) in (ir.Name, ir.Attribute, ir.Block, ir.Spread, ir.Conditional, ir.Logical):
            return node  # it hands on a value that was checked where it was made
        if node.type.some("int", "float") and not is_sdk_call(node):
            return _fitting(program, node)
        is_new = type(node) in (ir.Binary, ir.Unary) or has(node, Trait.FRESH)
        is_pair = type(node) is ir.Primitive and node.type.kind == "tuple"
        depth = _depth_of_ints(node.type) if is_new or is_pair else None
        return node if depth is None else _all_fitting(node, depth)

    rewrite_all(program.body, change)
    for loop in (each for each in loops if not each.at.file.is_standard):
        whole = [each for each in loop.targets if each.type.some("int")]
        loop.body[:0] = [build.evaluate(_fitting(program, build.name(loop.at, each))) for each in whole]


def _depth_of_ints(type_: Type) -> int | None:
    """How many containers deep its deepest int lies, if it has any."""
    if type_.kind not in ("list", "tuple", "sequence", "dict", "set", "union"):
        return 0 if type_.kind in ("int", "float", "opaque") else None
    depths = [each for each in map(_depth_of_ints, type_.args) if each is not None]
    return max(depths) + (type_.kind != "union") if depths else None
