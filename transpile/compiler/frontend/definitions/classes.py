"""`class`: the table, its attributes and methods, and the function that makes an instance."""

from mypy import nodes as mp
from mypy.server.subexpr import get_subexpressions

from transpile.compiler.builtins import STANDARD_MODULES
from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.context.scope import Scope
from transpile.compiler.frontend.context.type_table import is_sdk
from transpile.compiler.frontend.definitions import class_hooks, enums, functions, inheritance, records
from transpile.compiler.frontend.expressions import ancestry, class_tests
from transpile.compiler.frontend.source.usage import statements
from transpile.compiler.frontend.statements import assignments
from transpile.compiler.frontend.symbols import (
    attribute_order,
    cycles,
    enum_members,
    fields,
    members,
    references,
    shapes,
)
from transpile.compiler.frontend.values import class_values, coercion, containers
from transpile.compiler.ir import build, types
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.operators import METHODS
from transpile.compiler.ir.types import Class, Mismatch, Type
from transpile.compiler.position import Position
from transpile.compiler.refusals import Reason

_HARMLESS_BASES = (
    "builtins.object",
    "abc.ABC",
    "typing.Iterator",
    "typing.Iterable",
    "typing.Sized",
    "typing.Hashable",
)
_ENUM_BASES = (
    "enum.Enum",
    "enum.Flag",
    "enum.IntFlag",
    "enum.IntEnum",
    "enum.StrEnum",
    "builtins.int",
    "builtins.str",
)
_ENUM_TEXT = {"__str__": "enum_text", "__format__": "enum_format"}
_MAGIC = [
    "__new__",
    "__del__",
    "__getattr__",
    "__getattribute__",
    "__setattr__",
    "__delattr__",
    "__class_getitem__",
    "__get__",
    "__set__",
    "__set_name__",
    "__index__",
    "__missing__",
    "_missing_",
    "_generate_next_value_",
]


def definition(cx: Context, node: mp.ClassDef) -> list[ir.Stmt]:
    info, at = node.info, cx.at(node)
    if not cx.table.is_own(info):
        return []
    cls = cx.table.class_of(info)
    _check_header(cx, node, cls)
    table = build.name(at, cls.variable)
    body = [check for base in node.base_type_exprs for check in cycles.reach(cx, base)]
    hooks = class_hooks.hooks(cx, node, body)
    body.append(build.assign(table, _table(cx, at, cls, info)))
    outer, cx.scope = cx.scope, Scope(owner=info, is_function=cx.scope.is_function)
    if qualified := _qualified_name(cls, info, outer):
        body.append(class_values.define(at, cls, "__qualname", build.const(at, qualified)))
    body.append(class_values.define(at, cls, "own module", build.const(at, cx.table.module_of(cls))))
    for statement in node.defs.body:
        body += _body_statement(cx, statement, cls, info)
    body += records.generated(cx, at, cls, info)
    if info.is_enum and cls.has("__init__"):
        body.append(
            build.evaluate(build.primitive(at, types.NONE, "enum_initialise", build.name(at, cls.variable)))
        )
    cx.scope = outer
    body += _protocol_glue(cx, at, cls, info)
    if not cls.flavour.endswith("enum") and not cls.is_protocol:
        body.append(class_values.define(at, cls, types.CONSTRUCTOR, constructor(cx, at, cls, info)))
    return body + hooks


def _qualified_name(cls: Class, info: mp.TypeInfo, outer: Scope) -> str:
    if outer.is_function:
        return f"{outer.title}.<locals>.{cls.name}"
    return info.fullname.removeprefix(info.module_name + ".") if outer.owner else ""


def _check_header(cx: Context, node: mp.ClassDef, cls: Class) -> None:
    info = node.info
    foreign = [base.type for base in info.bases if not cx.table.has_class(base.type)]
    if info.fallback_to_any:
        cx.table.unfounded.add(cls)
        cx.follows(node, Reason.BUILT_IN_BASE, "a class cannot inherit from a value of type Any")
    for base in foreign:
        allowed = _HARMLESS_BASES + (
            _ENUM_BASES if info.is_enum else ("builtins.tuple",) * info.is_named_tuple
        )
        if base.fullname not in allowed and not references.is_helper_class(base):
            cx.table.unfounded.add(cls)
            refuse = (
                cx.refuse if base.module_name in STANDARD_MODULES or is_sdk(base.fullname) else cx.follows
            )
            refuse(node, Reason.BUILT_IN_BASE, f"a class cannot inherit from `{base.name}`")
    if info.tuple_type and not (info.is_named_tuple and "namedtuple" in info.metadata):
        cx.refuse(node, Reason.BUILT_IN_BASE, "a class cannot inherit from a tuple")
    if node.metaclass and getattr(node.metaclass, "fullname", "") != "abc.ABCMeta":
        cx.refuse(node, Reason.METACLASS, "a metaclass")
    if cls.has("__call__") and cls.has("__next__"):
        cx.refuse(node, Reason.SPECIAL_METHOD, "`__call__` beside `__next__`")
    coercion.overrides(cx, cx.table.infos[cls])


def _table(cx: Context, at: Position, cls: Class, info: mp.TypeInfo) -> ir.Expr:
    name = build.const(at, cls.name)
    if cls.flavour == "named tuple":
        listed = containers.name_list(at, fields.of_named_tuple(info))
        return build.primitive(at, cls.variable.type, "named_tuple", name, listed, pure=True)
    helper = "enum" if info.is_enum else "class"
    return build.primitive(at, cls.variable.type, helper, name, *inheritance.base(cx, at, cls), pure=True)


def _body_statement(cx: Context, node: mp.Statement, cls: Class, info: mp.TypeInfo) -> list[ir.Stmt]:
    match node:
        case mp.FuncDef() | mp.Decorator():
            symbol = info.names.get(node.name)
            return (
                []
                if symbol and symbol.plugin_generated and node.line == info.line
                else _method(cx, node, cls, info)
            )
        case mp.OverloadedFuncDef():
            parts = node.items if node.is_property else [node.impl] if node.impl else []
            return [statement for part in parts for statement in _method(cx, part, cls, info)]
        case mp.ClassDef():
            inner = cx.table.class_of(node.info)
            return [
                *definition(cx, node),
                class_values.define(cx.at(node), cls, inner.name, build.name(cx.at(node), inner.variable)),
            ]
        case mp.AssignmentStmt(lvalues=[mp.NameExpr() as target]) if not assignments.declares_a_type(node):
            if target.name == "__match_args__" or fields.is_field(cx, info, target.name):
                return records.default(cx, info, target.name)
            if info.is_enum and target.name in info.enum_members:
                return enums.member(cx, cls, info, node, target.name)
            if target.name == "__hash__" and references.is_none(node.rvalue):
                return []
            _check_callable_attribute(cx, node, target, info)
            if cx.scope.is_function and _reads_its_namesake(node.rvalue, target.name):
                cx.refuse(node, Reason.SHADOWED_ATTRIBUTE)
            return assignments.assignment(cx, node)
        case mp.AssignmentStmt() | mp.ExpressionStmt() | mp.PassStmt() | mp.OperatorAssignmentStmt():
            return cx.statements([node])
        case mp.IfStmt() | mp.ForStmt() | mp.WhileStmt() | mp.AssertStmt() if _only_computes(node, info):
            return cx.statements([node])
    return [build.evaluate(cx.refuse(node, Reason.CLASS_BODY, "this kind of statement"))]


def _only_computes(node: mp.Statement, info: mp.TypeInfo) -> bool:
    """Whether it defines no method, and no field or member, whose existence would then depend on running."""
    defines = (mp.FuncDef, mp.ClassDef, mp.ImportBase, mp.TryStmt, mp.DelStmt)
    is_plain = not (info.is_enum or info.tuple_type or "dataclass" in info.metadata)
    return is_plain and not any(isinstance(each, defines) for each in statements([node]))


def _reads_its_namesake(value: mp.Expression, name: str) -> bool:
    """CPython would look among the globals for it. A lambda or a comprehension has a scope of its own."""
    parts = get_subexpressions(value)
    has_scope = any(
        isinstance(each, mp.LambdaExpr | mp.GeneratorExpr | mp.DictionaryComprehension) for each in parts
    )
    return not has_scope and any(
        isinstance(e, mp.NameExpr) and (e.name, e.kind) == (name, mp.LDEF) for e in parts
    )


def _check_callable_attribute(
    cx: Context, node: mp.AssignmentStmt, target: mp.NameExpr, info: mp.TypeInfo
) -> None:
    """CPython binds a function stored in a class, but not a builtin or a bound method."""
    if target.node and members.role_of(target.node) == "method":
        is_def = isinstance(node.rvalue, mp.NameExpr) and isinstance(node.rvalue.node, mp.FuncBase)
        is_own = isinstance(node.rvalue, mp.NameExpr) and (
            node.rvalue.kind == mp.MDEF or references.variable(cx, node.rvalue)
        )
        if not isinstance(node.rvalue, mp.LambdaExpr) and not (is_def and is_own):
            cx.refuse(node, Reason.CALLABLE_ATTRIBUTE)
    elif cx.convert(references.declared_type(target.node)) == types.ANY and _makes_a_function(node.rvalue):
        cx.refuse(node, Reason.CALLABLE_ATTRIBUTE)


def _makes_a_function(value: mp.Expression) -> bool:
    """Whether it is a lambda, or a call of a function that returns one of its own."""
    callee = references.definition(value.callee) if isinstance(value, mp.CallExpr) else None
    maker = references.function_of(callee)
    body = statements([maker.body], closed=(mp.FuncDef,)) if maker else ()
    results = [each.expr for each in body if isinstance(each, mp.ReturnStmt) and each.expr]
    return any(isinstance(each, mp.LambdaExpr) for each in (value, *results)) or any(
        references.function_of(references.definition(each)) for each in results
    )


def _method(cx: Context, node: mp.FuncDef | mp.Decorator, cls: Class, info: mp.TypeInfo) -> list[ir.Stmt]:
    function = node.func if isinstance(node, mp.Decorator) else node
    name = references.mangled(cx, function.name)
    if name in _MAGIC or (info.tuple_type and name in ("__iter__", "__contains__", "__getitem__", "__len__")):
        cx.refuse(function, Reason.SPECIAL_METHOD, f"`{name}`")
    decorators = node.original_decorators if isinstance(node, mp.Decorator) else []
    accessor = next(
        (
            each.name
            for each in decorators
            if isinstance(each, mp.MemberExpr) and each.name in ("setter", "deleter")
        ),
        "",
    )
    if accessor == "deleter":
        cx.refuse(function, Reason.SPECIAL_METHOD, "a property's deleter")
    if function.is_property or accessor:
        name = f"{'set' if accessor else 'get'} {name}"
    if cls.is_protocol and (function.is_trivial_body or not function.body.body):
        return []
    body: list[ir.Stmt] = []
    value = functions.decorated(cx, node, body, info)
    if name in METHODS and cls.flavour in (
        "int enum",
        "str enum",
    ):  # the other operand may be a member, or a float
        own = Type("instance", cls=cls)
        value.mismatches = frozenset([Mismatch(types.plain(own), own), Mismatch(types.INT, types.FLOAT)])
    return [*body, class_values.define(cx.at(function), cls, name, value)]


def _protocol_glue(cx: Context, at: Position, cls: Class, info: mp.TypeInfo) -> list[ir.Stmt]:
    """What Lua needs in order to call an instance, and the methods that a base of the library would bring."""
    glue = [class_values.define(at, cls, mark, build.const(at, True)) for mark in class_tests.marks(cx, info)]
    glue += inheritance.hidden_members(cx, at, cls) + ancestry.definitions(cx, at, cls)
    if cx.usage.has_instance_dicts and cls.flavour == "plain":
        order = attribute_order.of(cx, info)
        listed = build.const(at, False) if order is None else containers.name_list(at, order)
        glue.append(class_values.define(at, cls, "__attributes", listed))
    if enum_members.is_mixed_by_hand(cls, info):
        glue += [
            class_values.define(at, cls, name, build.helper(at, helper))
            for name, helper in _ENUM_TEXT.items()
            if not cls.has(name)
        ]
    if "__call__" in cls.members and not cls.is_protocol:
        glue.append(
            class_values.define(
                at, cls, "__call", ir.Attribute(at, types.FUNCTION, build.name(at, cls.variable), "__call__")
            )
        )
    if "__next__" in cls.members:
        glue.append(class_values.define(at, cls, "__call", build.helper(at, "call_next")))
        if not cls.has("__iter__") and info.has_base("typing.Iterator"):
            self = ir.Variable("self", cx.table.instance_of(info))
            glue.append(
                class_values.define(
                    at, cls, "__iter__", build.function(at, [self], build.name(at, self), "__iter__")
                )
            )
    if any(getattr(each, "fullname", "") == "functools.total_ordering" for each in info.defn.decorators):
        glue.append(
            build.evaluate(build.primitive(at, types.NONE, "total_ordering", build.name(at, cls.variable)))
        )
    return glue


def _is_marked_abstract(info: mp.TypeInfo, name: str) -> bool:
    function = references.function_of(info[name].node)
    return function is not None and function.abstract_status == mp.IS_ABSTRACT


def constructor(cx: Context, at: Position, cls: Class, info: mp.TypeInfo) -> ir.Expr:
    if cls.flavour == "named tuple":
        return records.named_tuple_constructor(cx, at, cls, info)
    shape = shapes.of_constructor(cx, info)
    made = ir.Function(at, types.FUNCTION, "<constructor>", [], [], cx.table.instance_of(info))
    if shape.rest or shape.keywords or any(slot.absent for slot in shape.slots) or cls.flavour == "exception":
        made.rest = ir.Variable("arguments", Type("sequence", (types.OPAQUE,)))
    else:
        made.parameters = [ir.Parameter(ir.Variable(slot.name or "value", slot.type)) for slot in shape.slots]

    def args() -> list[ir.Expr]:
        if made.rest:
            return [ir.Spread(at, types.OPAQUE, build.name(at, made.rest))]
        return [build.name(at, each.variable) for each in made.parameters]

    if info.is_abstract and info.metaclass_type and cls.flavour == "plain":
        missing = sorted(name for name, _ in info.abstract_attributes if _is_marked_abstract(info, name))
        plural = "s" * (len(missing) > 1)
        text = (
            f"Can't instantiate abstract class {cls.name} with abstract method{plural} {', '.join(missing)}"
        )
        if missing:
            made.body = [build.fail(at, "TypeError", build.const(at, text))]
            return made
    table = build.name(at, cls.variable)
    if cls.flavour == "exception":
        blank = build.primitive(at, made.result, "exception", table, *args(), pure=True)
    elif cls.is_sprite:
        native = ir.Call(at, made.result, ir.Global(at, types.FUNCTION, "playdate.graphics.sprite.new"), [])
        blank = build.primitive(at, made.result, "as_sprite", native, table)
    else:
        blank = build.primitive(at, made.result, "new_instance", table, pure=True)
    self = build.hold(blank, made.body, "self")
    holder = info.get_containing_type_info("__init__")
    if holder and cx.table.has_class(holder):
        made.body.append(build.evaluate(ir.MethodCall(at, types.NONE, self, "__init__", args())))
    made.body.append(ir.Return(at, self))
    return made
