"""`def` and `lambda`."""

from dataclasses import replace

from mypy import nodes as mp
from mypy import types as mt
from mypy.server.subexpr import get_subexpressions
from mypy.traverser import has_return_statement

from transpile.compiler.frontend.calls import caches
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.scope import Scope
from transpile.compiler.frontend.source.docstrings import summary
from transpile.compiler.frontend.symbols import references, shapes
from transpile.compiler.frontend.values import checks, coercion, signatures, widening
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.types import Type
from transpile.compiler.ir.walk import walk
from transpile.compiler.refusals import Reason

Definition = mp.FuncDef | mp.Decorator | mp.OverloadedFuncDef
_IGNORED = (
    "typing.override",
    "typing_extensions.override",
    "typing_extensions.final",
    "typing.final",
    "typing.no_type_check",
    "abc.abstractmethod",
)
_WRAPPERS = {"contextlib.contextmanager": "context_manager", "functools.cached_property": "cached_property"}
_COMPARISONS = ("__eq__", "__ge__", "__gt__", "__le__", "__lt__", "__ne__")
_REQUIRED = {
    "__bool__": types.BOOL,
    "__hash__": types.INT,
    "__len__": types.INT,
}  # or CPython raises TypeError
_REQUIRED |= dict.fromkeys(("__format__", "__repr__", "__str__"), types.STR)
_ROLES = ("builtins.property", "builtins.staticmethod", "builtins.classmethod")


def definition(cx: Context, node: Definition) -> list[ir.Stmt]:
    implementation = node.impl if isinstance(node, mp.OverloadedFuncDef) else node
    if implementation is None:
        return []
    function = references.function_of(implementation)
    assert function
    bound: mp.SymbolNode = function.original_def or node
    if cx.scope.is_function:
        variable = cx.table.local_variable(bound, references.declared_type(bound))
    else:
        variable = cx.table.global_variable(cx.module.name, function.name, references.declared_type(bound))
    body: list[ir.Stmt] = []
    value = decorated(cx, implementation, body, None)
    return [*body, ir.Assign(cx.at(function), [build.name(cx.at(function), variable)], [value])]


def decorated(
    cx: Context, node: mp.FuncDef | mp.Decorator, before: list[ir.Stmt], owner: mp.TypeInfo | None
) -> ir.Expr:
    if isinstance(node, mp.FuncDef):
        return _function(cx, node, before, owner)
    defaults: list[ir.Stmt] = []
    decorators: list[ir.Stmt] = []
    value: ir.Expr = _function(cx, node.func, defaults, owner)
    for decorator in reversed(node.original_decorators):
        fullname = references.decorator_name(decorator)
        is_accessor = isinstance(decorator, mp.MemberExpr) and decorator.name in ("setter", "getter")
        if caches.is_cache(decorator):
            value = caches.cached(cx, decorator, value)
        elif fullname in _WRAPPERS:
            value = build.primitive(value.at, types.FUNCTION, _WRAPPERS[fullname], value, pure=True)
        elif fullname == "functools.wraps" and isinstance(decorator, mp.CallExpr):
            wrapped, cx.notes.wraps = cx.expression(decorator.args[0]), True
            value = build.primitive(value.at, value.type, "wraps", value, wrapped, pure=True)
        elif fullname not in _IGNORED + _ROLES and not is_accessor:
            wrapper = coercion.into(cx, cx.expression(decorator), types.FUNCTION)
            if not isinstance(value, ir.Call):
                cx.dynamic.signatures[value] = shapes.of_definition(cx, node.func, 0)
            if defaults:  # they are evaluated after the decorators
                held: list[ir.Stmt] = []
                wrapper = build.hold(wrapper, held, "decorator")
                decorators[:0] = held
            value = ir.Call(cx.at(decorator), types.FUNCTION, wrapper, [value])
    before += decorators + defaults
    return value


def _merge_expansions(cx: Context, node: mp.FuncDef) -> None:
    """mypy checks a copy of the body for each value of a constrained type variable."""
    copies = [get_subexpressions(each) for each in node.expanded if each is not node]
    if copies:
        for original, *others in zip(get_subexpressions(node), *copies, strict=False):
            cx.inference.merged[original] = types.join([cx.type_of(each) for each in others])


def _inherited(cx: Context, owner: mp.TypeInfo | None, name: str) -> mt.CallableType | None:
    """The signature by which callers may know a method."""
    if owner is None or name in types.INITIALISERS:
        return None
    bases = [*owner.mro[1:], *(cx.table.infos[each] for each in cx.table.class_of(owner).followers())]
    nodes = (each.names[name].node for each in bases if name in each.names)
    return next((references.signature(each) for each in nodes if references.function_of(each) and each), None)


def _promised(cx: Context, owner: mp.TypeInfo | None, name: str, inherited: mt.CallableType | None) -> Type:
    """The result that callers of the base expect. A special method may decline, or replace a built-in one."""
    if not (owner and inherited):
        return types.ANY
    is_own = next((cx.table.is_own(each) for each in owner.mro[1:] if name in each.names), False)
    is_free = name.endswith("__") and ("NotImplemented" in cx.usage.names or not is_own)
    return types.ANY if is_free else cx.convert(inherited.ret_type)


def _checks(cx: Context, made: ir.Function, inherited: mt.CallableType) -> list[ir.Stmt]:
    """Callers have checked nothing for a parameter that is Any in the base."""
    body: list[ir.Stmt] = []
    for parameter, type_ in list(zip(made.parameters, inherited.arg_types, strict=False))[1:]:
        variable = parameter.variable
        if checks.is_needed(cx.convert(type_), variable.type):
            given = ir.Name(made.at, types.ANY, variable)
            body.append(build.assign(build.name(made.at, variable), checks.expect(cx, given, variable.type)))
    return body


def _function(cx: Context, node: mp.FuncDef, before: list[ir.Stmt], owner: mp.TypeInfo | None) -> ir.Function:
    if node.is_coroutine or node.is_async_generator:
        cx.refuse(node, Reason.ASYNC, "`async def`")
    _merge_expansions(cx, node)
    signature, inherited = references.signature(node), _inherited(cx, owner, node.name)
    assert signature
    result = cx.convert(signature.ret_type)
    required = _REQUIRED.get(node.name) if owner else None
    promised = required or _promised(cx, owner, node.name, inherited)
    may_break_it = result == types.ANY and not (node.is_generator or types.holds(promised, types.NONE))
    if result == types.ANY:
        result = promised if may_break_it or node.is_generator or has_return_statement(node) else types.NONE
    made = ir.Function(
        cx.at(node), cx.convert(signature), node.name, [], [], result, is_generator=node.is_generator
    )
    made.summary = summary(node.body.body)
    opening = _parameters(cx, node, made, before) + (_checks(cx, made, inherited) if inherited else [])
    scope = Scope(result, owner=owner or cx.scope.owner, receiver=cx.scope.receiver, is_function=True)
    holder = f"{cx.scope.title}.<locals>" if cx.scope.title else owner.name if owner else ""
    scope.title = made.title = f"{holder}.{node.name}".removeprefix(".")
    scope.is_annotated = not mt.is_unannotated_any(signature.ret_type)
    scope.checks_result = result == required
    scope.imported = dict(cx.scope.imported)
    if node.is_generator:
        scope.result, scope.yields = result.arg(2), result.item
    if owner and made.parameters and not node.is_static:
        scope.receiver = made.parameters[0].variable
    outer, cx.scope = cx.scope, scope
    made.body = opening + cx.block(node.body)
    if may_break_it and not isinstance(node.body.body[-1], mp.ReturnStmt | mp.RaiseStmt):
        made.body.append(ir.Return(made.at, coercion.out_of(cx, build.const(made.at, None), result)))
    if owner and node.name in _COMPARISONS and result.kind != "bool" and not _gives_only_bools(made):
        cx.dynamic.marks[cx.table.class_of(owner)][widening.VAGUE] = 1
    cx.scope = outer
    return made


def _gives_only_bools(function: ir.Function) -> bool:
    """Or NotImplemented."""
    results = (each.value for each in walk(function.body, into_functions=False) if type(each) is ir.Return)
    return any(isinstance(each, ir.Return | ir.Raise) for each in function.body[-1:]) and all(
        each and (each.type.kind == "bool" or (type(each) is ir.Helper and each.name == "NotImplemented"))
        for each in results
    )


def anonymous(cx: Context, node: mp.LambdaExpr) -> ir.Expr:
    at, type_ = cx.at(node), cx.type_of(node, types.FUNCTION)
    before: list[ir.Stmt] = []
    made = ir.Function(at, type_, "<lambda>", [], [], type_.arg(0), is_generator=node.is_generator)
    opening = _parameters(cx, node, made, before)
    if signature := cx.inference.signature_of(node):
        shape = shapes.of_signature(
            cx,
            signature.copy_modified(
                arg_types=[_declared(e) for e in node.arguments],
                arg_kinds=node.arg_kinds,
                arg_names=node.arg_names,
            ),
        )
        cx.dynamic.signatures[made] = shapes.with_defaults(cx, replace(shape, title=made.name), node)
    outer = cx.scope
    cx.scope = Scope(owner=outer.owner, receiver=outer.receiver, is_function=True, imported=outer.imported)
    value = cx.expression(node.expr())
    cx.scope = outer
    made.body = [*opening, ir.Return(at, coercion.into(cx, value, made.result))]
    return build.after(before, made)


def _declared(argument: mp.Argument) -> mt.Type:
    """The type of a lambda's parameter. What `*` or `**` collects is not checked."""
    known = None if argument.kind.is_star() else argument.variable.type
    return known or mt.AnyType(mt.TypeOfAny.unannotated)


def _parameters(cx: Context, node: mp.FuncItem, made: ir.Function, before: list[ir.Stmt]) -> list[ir.Stmt]:
    """Gives the statements that take keywords out of the dict in which they follow `*rest`."""
    at, packed, keywords = made.at, list[ir.Parameter](), None
    for argument in node.arguments:
        variable = cx.table.local_variable(argument.variable, argument.variable.type)
        if argument.kind == mp.ARG_STAR2:
            keywords = variable
            variable.type = variable.type if variable.type.kind == "dict" else signatures.KEYWORDS
        elif argument.kind == mp.ARG_STAR:
            made.rest = variable
            if variable.type.kind != "sequence":
                variable.type = Type("sequence", (types.OPAQUE,), name="builtins.tuple")
        else:
            parameter = ir.Parameter(variable, counted=shapes.is_counted(cx, argument))
            if argument.initializer and not references.is_none(argument.initializer):
                default = coercion.into(cx, cx.expression(argument.initializer), variable.type)
                parameter.default = build.hold(default, before, f"default_{variable.name}")
            (packed if made.rest else made.parameters).append(parameter)
    if keywords and not made.rest:
        made.parameters.append(ir.Parameter(keywords))
        empty = build.assign(
            build.name(at, keywords), build.primitive(at, keywords.type, "dict_new", pure=True)
        )
        given = ir.Name(at, types.union((keywords.type, types.NONE)), keywords)
        return [ir.If(at, build.compare("is", given, build.const(at, None)), [empty])]
    if not made.rest or not (packed or keywords):
        return []
    keywords = keywords or ir.Variable("keywords", signatures.KEYWORDS, hidden=True)
    unpacked = build.primitive(at, keywords.type, "unpack_keywords", build.name(at, made.rest))
    opening = [build.assign(build.name(at, keywords), unpacked)]
    for each in packed:
        parts = (
            build.name(at, keywords),
            build.const(at, each.variable.name),
            each.default or build.const(at, None),
        )
        opening.append(
            build.assign(
                build.name(at, each.variable), build.primitive(at, each.variable.type, "take_keyword", *parts)
            )
        )
    return [*opening]
