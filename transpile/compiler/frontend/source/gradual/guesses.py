"""Finds the types that mypy has guessed wrongly, so that its next run can be told wider ones.

mypy takes the type of a variable with no annotation from its first value. `self.x = 0` may later hold a
float, and `row = [None] * 3` a string. The program says nothing untrue there, so nothing is refused.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from mypy import nodes as mp
from mypy import types as mt
from mypy.server.subexpr import get_subexpressions
from mypy.subtypes import has_any_type, is_subtype

from transpile.compiler.frontend.source.gradual.declarations import ANY, Place
from transpile.compiler.frontend.source.gradual.looseness import (
    is_fixed_container,
    is_mutable,
    is_open,
    is_placeholder,
    parts_of,
    takes_anything,
)
from transpile.compiler.frontend.source.gradual.survey import Error, Survey, targets
from transpile.compiler.frontend.source.usage import statements

_OF_STORES = (
    "arg-type",
    "assignment",
    "call-overload",
    "dict-item",
    "index",
    "list-item",
    "misc",
    "valid-type",
)
_INSERTERS = ("heappush", "heappushpop", "heapreplace", "insort", "insort_left", "insort_right")
_FILLERS = ("add", "append", "appendleft", "extend", "insert", "setdefault", "update")
_SHIPPED = ("playdate_stubs.", "transpile.")  # they keep to the types of what they are given
_PLAIN_CONTAINERS = ("builtins.dict", "builtins.list", "builtins.set")
# What mypy makes of values that have little in common.
_JOINS = ("builtins.function", "builtins.object", "builtins.type", "typing.Collection", "typing.Sequence")


class Guess(NamedTuple):
    place: Place | None  # None in a comprehension, where nothing can be annotated
    value: mp.Expression  # that it comes from


class Guesses:
    """`declared` has the wider types so far, and `learn` adds to them."""

    def __init__(self, survey: Survey, declared: dict[Place, str]) -> None:
        self._survey, self._declared, self._before = survey, declared, dict(declared)
        self._seen: set[mp.Var] = set()

    def learn(self, errors: list[Error]) -> bool:
        """Whether there is anything new to tell mypy."""
        for error in errors:
            for node in self._survey.around(error):
                self._blame(node, error.code)
        if self._is_loose:
            for name in self._survey.trees:
                for node in (*self._survey.statements[name], *self._survey.expressions[name]):
                    self._follow_any(node)
        self._fill_placeholders()
        self._follow_fillers()
        return self._declared != self._before

    def _fill_placeholders(self) -> None:
        """What starts as None, or as a list of None, is meant for the Any that mypy lets into it."""
        waiting = {each for each in self._guesses if is_placeholder(each.type)}
        for name in self._survey.trees if waiting else ():
            for node in (*self._survey.statements[name], *self._survey.expressions[name]):
                for target, values in self._stores(node):
                    for variable in waiting.intersection(self._roots(target)):
                        if any(map(self._holds_any, values)):
                            self._widen(variable, isinstance(target, mp.RefExpr))
                if isinstance(node, mp.NameExpr | mp.MemberExpr) and node.name in ("__dict__", "setattr"):
                    for variable in (each for each in waiting if each.info):
                        self._widen(variable, True)

    def _follow_fillers(self) -> None:
        """Code may put anything into a container that it knows only as a bare `list` or `dict`, or as Any."""
        survey = self._survey
        own = [name for name in survey.trees if not name.startswith(_SHIPPED)]
        nodes = [node for name in own for node in (*survey.statements[name], *survey.expressions[name])]
        for node in nodes if any(map(self._fills_any, nodes)) else ():
            for value in filter(lambda each: is_mutable(survey.type_of(each)), self._opened(node)):
                for variable in () if isinstance(value, mp.CallExpr) else self._roots(value):
                    if is_fixed_container(variable.type):
                        self._widen(variable, False)

    def _fills_any(self, node: mp.Node) -> bool:
        places = (each.callee if isinstance(each, mp.CallExpr) else each for each, _ in self._stores(node))
        holders = (e.base if isinstance(e, mp.IndexExpr) else getattr(e, "expr", None) for e in places)
        parts = (part for each in holders if each for part in parts_of(self._survey.type_of(each)))
        return any(isinstance(each, mt.AnyType) for each in parts)

    def _opened(self, node: mp.Node) -> list[mp.Expression]:
        """The values that the node may hand to the program's own code, under a type that takes anything."""
        match node:
            case mp.CallExpr() if isinstance(callee := self._survey.type_of(node.callee), mt.CallableType):
                name = callee.definition.fullname if callee.definition else ""
                is_own = name.startswith(tuple(f"{each}." for each in self._survey.trees))
                may_fill = is_own and not name.startswith(_SHIPPED) and any(map(is_open, callee.arg_types))
                return node.args if may_fill else []
            case mp.AssignmentStmt() if any(is_open(self._declared_type(each)) for each in node.lvalues):
                return [node.rvalue]
            case mp.FuncDef(type=mt.CallableType(ret_type=result)) if is_open(result):
                body = statements([node.body], closed=(mp.FuncDef,))
                return [each.expr for each in body if isinstance(each, mp.ReturnStmt) and each.expr]
        return []

    def _declared_type(self, target: mp.Expression) -> mt.Type:
        variable = target.node if isinstance(target, mp.RefExpr) else None
        return (isinstance(variable, mp.Var) and variable.type) or self._survey.type_of(target)

    @cached_property
    def _is_loose(self) -> bool:
        """Whether some parameter has no annotation, so that Any may turn up unasked."""
        nodes = (node for each in self._survey.statements.values() for node in each)
        return any(
            argument.type_annotation is None and not (argument.variable.is_self or argument.variable.is_cls)
            for node in nodes
            if isinstance(node, mp.FuncDef) and node.name != "__exit__"
            for argument in node.arguments[bool(node.info) and not node.is_static :]
        )

    @cached_property
    def _guesses(self) -> dict[mp.Var, Guess]:
        found: dict[mp.Var, Guess] = {}
        for name in self._survey.trees:
            for node in self._survey.statements[name]:
                if isinstance(node, mp.AssignmentStmt | mp.ForStmt):
                    is_loop = isinstance(node, mp.ForStmt)
                    is_written = isinstance(node, mp.AssignmentStmt) and node.unanalyzed_type is not None
                    for target in targets(node):
                        place = Place(name, target.line, target.column)
                        if (variable := _defined_by(target)) and (not is_written or place in self._before):
                            found[variable] = Guess(place, getattr(node, "expr" if is_loop else "rvalue"))
            for part in self._survey.expressions[name]:
                if isinstance(part, mp.GeneratorExpr | mp.DictionaryComprehension):
                    for index, source in zip(part.indices, part.sequences, strict=True):
                        variables = filter(None, map(_defined_by, targets(index) or [index]))
                        found |= dict.fromkeys(variables, Guess(None, source))
        return found

    @cached_property
    def _attributes(self) -> dict[str, list[mp.Var]]:
        found = defaultdict(list)
        for variable in (each for each in self._guesses if each.info):
            found[variable.name].append(variable)
        return found

    def _roots(self, node: mp.Expression) -> list[mp.Var]:
        """The guessed variables that hold the value, or a container that it is in."""
        match node:
            case mp.IndexExpr(base=inner) | mp.CallExpr(callee=mp.MemberExpr(expr=inner)):
                return self._roots(inner)
            case mp.MemberExpr() if node.kind is None:
                owners = self._survey.classes_of(node.expr)
                is_any = isinstance(self._survey.type_of(node.expr), mt.AnyType)
                return [
                    each
                    for each in self._attributes.get(node.name, ())
                    if is_any or any(each.info in info.mro or info in each.info.mro for info in owners)
                ]
            case mp.RefExpr(node=mp.Var() as variable) if variable.info:  # in a class, it may override
                return [e for e in self._attributes.get(variable.name, ()) if e.info in variable.info.mro]
            case mp.RefExpr(node=mp.Var() as variable) if variable in self._guesses:
                return [variable]
        return []

    def _stores(self, node: mp.Node) -> Iterator[tuple[mp.Expression, list[mp.Expression]]]:
        """Each place that the node stores into, or container that it fills, with what goes there."""
        match node:
            case mp.AssignmentStmt(rvalue=value) | mp.OperatorAssignmentStmt(rvalue=value):
                for each in targets(node):
                    yield each, [value, each.index] if isinstance(each, mp.IndexExpr) else [value]
            case mp.CallExpr(callee=mp.MemberExpr(name=name, expr=owner)) if name in _FILLERS:
                if is_mutable(held := self._survey.type_of(owner)) or isinstance(held, mt.AnyType):
                    yield node, node.args
            case mp.CallExpr(
                callee=mp.NameExpr(name=name) | mp.MemberExpr(name=name), args=[owner, *values]
            ) if name in _INSERTERS:
                yield mp.IndexExpr(owner, mp.IntExpr(0)), values

    def _blame(self, node: mp.Node, code: str) -> None:
        for target, _ in self._stores(node) if code in _OF_STORES else ():
            is_whole = isinstance(target, mp.RefExpr)
            if code in ("assignment", "valid-type") or not is_whole:
                for variable in self._roots(target):
                    self._widen(variable, is_whole, may_be_float=is_whole)
        if isinstance(node, mp.RefExpr):
            for variable in self._roots(node):
                if code == "has-type" and variable.info:  # it is read above the line that assigns it
                    self._declared[self._place(variable)] = ANY
                elif code == "has-type" or self._before.get(self._place(variable)) == "float":
                    self._widen(variable, True)
                elif self._is_vague(variable):
                    self._widen(variable, False, is_changed=False)
        elif isinstance(node, mp.CallExpr) and code == "arg-type":
            for variable in (
                e for each in node.args if self._is_too_narrow(each, node) for e in self._roots(each)
            ):
                self._widen(variable, False)
        elif isinstance(node, mp.ClassDef) and code == "misc" and len(node.info.bases) > 1:
            for namesakes in self._attributes.values():
                if len(shared := [each for each in namesakes if each.info in node.info.mro]) > 1:
                    for variable in shared:
                        self._widen(variable, True, may_be_float=True)

    def _is_too_narrow(self, value: mp.Expression, call: mp.CallExpr) -> bool:
        """Whether it is like `[1, 2]` given for a `list[float]`, whose items do fit."""
        given, callee = self._survey.type_of(value), self._survey.type_of(call.callee)
        if not (isinstance(given, mt.Instance) and is_mutable(given) and isinstance(callee, mt.CallableType)):
            return False
        places = (mt.get_proper_type(each) for each in callee.arg_types)
        alike = (each for each in places if isinstance(each, mt.Instance) and each.type is given.type)
        return any(each != given and all(map(is_subtype, given.args, each.args)) for each in alike)

    def _place(self, variable: mp.Var) -> Place:
        return self._guesses[variable].place or Place("", 0, 0)

    def _is_vague(self, variable: mp.Var) -> bool:
        """Whether mypy has had to find one type for values of several."""
        parts = parts_of(variable.type)
        parts += [
            part for each in parts if isinstance(each, mt.CallableType) for part in parts_of(each.ret_type)
        ]
        if any(isinstance(each, mt.Instance) and each.type.fullname in _JOINS for each in parts):
            return not self._is_declared(self._guesses[variable].value)
        if self._is_loose and any(isinstance(each, mt.UnionType | mt.NoneType) for each in parts):
            return True
        displays = get_subexpressions(self._guesses[variable].value)
        listed = ([value for _, value in e.items] for e in displays if isinstance(e, mp.DictExpr))
        return any(len({tuple(self._survey.classes_of(each)) for each in row}) > 1 for row in listed)

    def _is_declared(self, value: mp.Expression) -> bool:
        """Whether an annotation of the program's gives the value its type."""
        if isinstance(value, mp.IndexExpr) and not isinstance(value.index, mp.SliceExpr):
            return self._is_declared(value.base)
        if isinstance(value, mp.CallExpr) and isinstance(
            callee := self._survey.type_of(value.callee), mt.CallableType
        ):
            modules = tuple(f"{name}." for name in self._survey.trees)
            is_own = callee.definition is not None and callee.definition.fullname.startswith(modules)
            return is_own and not callee.variables and not has_any_type(callee.ret_type)
        return (
            isinstance(value, mp.RefExpr)
            and not self._roots(value)
            and not has_any_type(self._survey.type_of(value))
        )

    def _holds_any(self, value: mp.Expression) -> bool:
        """mypy gives a display the type that is expected of it, whatever Any it has inside."""
        match value:
            case mp.ListExpr(items=parts) | mp.SetExpr(items=parts) | mp.TupleExpr(items=parts):
                pass
            case mp.DictExpr():
                parts = [part for pair in value.items for part in pair if part]
            case mp.AssertTypeExpr():
                parts = [value.expr]
            case mp.ListComprehension() | mp.SetComprehension():
                parts = [value.generator.left_expr]
            case mp.OpExpr() if is_mutable(self._survey.type_of(value)):
                parts = [value.left, value.right]
            case _:
                parts = []
        return has_any_type(self._survey.type_of(value)) or any(map(self._holds_any, parts))

    def _follow_any(self, node: mp.Node) -> None:
        """mypy lets Any into a variable of any type, and lets any container out as Any, to be filled."""
        type_of, escaping = self._survey.type_of, list[mp.Expression]()
        for target, values in self._stores(node):
            is_whole, given = isinstance(target, mp.RefExpr), [type_of(each) for each in values]
            is_unseen = isinstance(target, mp.MemberExpr) and isinstance(type_of(target.expr), mt.AnyType)
            for variable in self._roots(target):
                held = variable.type
                if held and (
                    any(map(self._holds_any, values)) or (is_unseen and not is_subtype(given[0], held))
                ):
                    is_alike = is_whole and type(given[0]) is mt.Instance and is_mutable(given[0])
                    if is_whole or is_fixed_container(held):
                        self._widen(variable, is_whole and not is_alike)
            place = target.callee if isinstance(target, mp.CallExpr) else target
            escaping += values if has_any_type(type_of(getattr(place, "expr", place))) else []
        match node:
            case mp.CallExpr() if takes_anything(type_of(node.callee)):
                escaping += node.args
            case mp.MemberExpr() if isinstance(type_of(node.expr), mt.AnyType):
                escaping.append(node)
            case mp.ReturnStmt(expr=mp.MemberExpr() | mp.NameExpr(kind=mp.GDEF) | mp.IndexExpr() as result):
                escaping.append(result)
        for value in escaping:
            escaping += value.items if isinstance(value, mp.ListExpr | mp.TupleExpr) else []
            escaping += [each for _, each in value.items] if isinstance(value, mp.DictExpr) else []
            is_shared = isinstance(type_of(value), mt.AnyType) or is_mutable(type_of(value))
            for variable in self._roots(value) if is_shared and not isinstance(value, mp.CallExpr) else ():
                if is_fixed_container(variable.type):
                    self._widen(variable, False)

    def _widen(
        self, variable: mp.Var, is_whole: bool, may_be_float: bool = False, is_changed: bool = True
    ) -> None:
        """If only the items are wrong and not the `whole`, a container stays one of its kind."""
        (place, value), type_ = self._guesses[variable], mt.get_proper_type(variable.type)
        is_container = any(map(is_mutable, parts_of(type_)))
        if is_changed and is_container and not is_whole and self._is_declared(value):
            return  # the container belongs to typed code too
        name = type_.type.fullname if isinstance(type_, mt.Instance) else ""
        if name == "builtins.int" and may_be_float:
            wider = "float"
        else:
            wider = name.partition(".")[2] if name in _PLAIN_CONTAINERS and not is_whole else ANY
        if (
            place
            and self._declared.get(place) != ANY
            and not (wider == ANY and isinstance(type_, mt.AnyType))
        ):
            self._declared[place] = wider
        if variable not in self._seen and (is_container or not place):  # others may hold the same container
            self._seen.add(variable)
            for other in (e for part in get_subexpressions(value) for e in self._roots(part)):
                if other is not variable and is_fixed_container(other.type):
                    self._widen(other, False)


def _defined_by(target: mp.Expression) -> mp.Var | None:
    variable = target.node if isinstance(target, mp.RefExpr) and target.is_new_def else None
    if not isinstance(variable, mp.Var) or variable.is_final:
        return None
    info = variable.info if variable.info and isinstance(target, mp.NameExpr) else None
    return None if info and (info.is_enum or "dataclass" in info.metadata or info.tuple_type) else variable
