"""An int has to fit in 32 bits where it goes to the SDK and, in a checked build, wherever it arises.

It has to fit in 64 where CPython would put it in a machine word.
"""

from transpile.compiler.analysis.cache import nodes_of, unchanged
from transpile.compiler.analysis.ranges.calls import is_sdk_call
from transpile.compiler.analysis.ranges.lookup import bounds_in
from transpile.compiler.builtins import Trait, has, row_of
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.bounds import GREATEST, LEAST
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import rewrite_all, targets


def run(program: ir.Program) -> ir.Program:
    changed = False
    for node in nodes_of(program, ir.Assign, ir.Call, ir.MethodCall, ir.Primitive):
        if given := _given_to_sdk(node):
            fitted = [_for_sdk(program, each) for each in given]
            changed |= fitted != given
            given[:] = fitted
        elif type(node) is ir.Primitive and row_of(node).words:
            changed |= _fit_words(program, node)
    if program.is_checked:
        _check_everything(program)
    return unchanged(program, not (changed or program.is_checked))


def _fit_words(program: ir.Program, call: ir.Primitive) -> bool:
    row, before = row_of(call), [*call.args]
    for place, (parameter, given) in enumerate(zip(row.parameters, before, strict=False)):
        may_be_large = given.type.some("int") and bounds_in(program.bounds, given).magnitude >= 2**63
        if may_be_large and parameter.name in row.words.split() and type(given) is not ir.Spread:
            call.args[place] = build.primitive(given.at, given.type, "machine_word", given, pure=True)
    return call.args != before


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
