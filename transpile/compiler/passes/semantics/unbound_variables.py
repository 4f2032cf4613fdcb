"""Variables that may be read before they are assigned get CPython's run-time error; the rest cost nothing.

A read that can only come before the variable's first assignment is refused.
"""

import builtins

from transpile.compiler.analysis.cache import unchanged, uses_of
from transpile.compiler.analysis.calls import defined_member, symbols
from transpile.compiler.analysis.closures import Closures
from transpile.compiler.analysis.variables import Uses, reads
from transpile.compiler.builtins import effects
from transpile.compiler.ir import build
from transpile.compiler.ir import nodes as ir
from transpile.compiler.ir.walk import bound_by, children, rewrite_all, walk
from transpile.compiler.position import SourceFile
from transpile.compiler.refusals import Reason

# The variables that are certainly assigned, one bit each. Where control cannot reach, all are.
Assigned = int
UNREACHABLE: Assigned = -1
_CIRCULAR = "(most likely due to a circular import)"


def run(program: ir.Program) -> ir.Program:
    uses, is_changed = uses_of(program), False
    pending: list[tuple[ir.Function | None, list[ir.Stmt]]] = [(None, program.body)]
    while pending:
        function, body = pending.pop()
        flow = _DefiniteAssignment(function, uses, program)
        if function is None:
            stores = [target for each in body if type(each) is ir.Assign for target in each.targets]
            flow.homes = {each.variable: each.at.file for each in stores if type(each) is ir.Name}
        given = bound_by(function) if function else []
        flow.may_run(flow.block(body, sum(flow.bit(each) for each in given)))
        pending += [(each, each.body) for each in flow.functions]
        inner = {
            node
            for closure, early in flow.closures.early.items()
            for node in (reads(walk(closure.body)) if early else ())
            if flow.bit(node.variable) & early
        }
        if unsafe_reads := flow.unsafe_reads | inner:
            own, free = ("UnboundLocalError", None) if function else ("NameError", "NameError")
            errors = {node: free if node in inner else own for node in unsafe_reads}
            is_changed = True
            _guard(body, errors, flow.homes)
            ordered = sorted(unsafe_reads, key=lambda each: (each.at.line, each.at.column))
            variables = dict.fromkeys(each.variable for each in ordered)
            body[:0] = [ir.Unbind(body[0].at, each) for each in variables if each not in given]
    program.guards_unbound = True
    return unchanged(program, not is_changed)


def _guard(
    body: list[ir.Stmt], errors: dict[ir.Name, str | None], homes: dict[ir.Variable, SourceFile]
) -> None:
    """None stands for the error about a variable of an enclosing function."""

    imported = {node.read for node in walk(body) if type(node) is ir.Import}

    def guarded(node: ir.Expr) -> ir.Expr:
        if type(node) is not ir.Name or node not in errors:
            return node
        error, text = errors[node], node.variable.name
        if node.variable.module and (
            node.variable.hidden or homes.get(node.variable) not in (None, node.at.file)
        ):
            error, text = _from_another_module(node.variable, node in imported)
        elif error == "NameError" and text in vars(builtins):
            error, text = "NotImplementedError", f"`{text}` would still be the builtin here: rename yours"
        kind = build.helper(node.at, error) if error else build.const(node.at, None)
        name = build.const(node.at, text)
        return build.primitive(node.at, node.type, "bound", node, name, kind, pure=True)

    rewrite_all(body, guarded)


def _from_another_module(variable: ir.Variable, is_imported: bool) -> tuple[str, str]:
    module, name = f"module {variable.module!r}", repr(variable.name)
    if variable.hidden:
        return "AttributeError", f"cannot access submodule {name} of {module} {_CIRCULAR}"
    if is_imported:
        return "ImportError", f"cannot import name {name} from partially initialized {module} {_CIRCULAR}"
    return "AttributeError", f"partially initialized {module} has no attribute {name} {_CIRCULAR}"


class _DefiniteAssignment:
    def __init__(self, function: ir.Function | None, uses: Uses, program: ir.Program) -> None:
        self.function, self.uses, self.program = function, uses, program
        self.bits: dict[ir.Variable, int] = {}
        self.unsafe_reads: set[ir.Name] = set()
        self.functions: list[ir.Function] = []
        self.exits: dict[ir.Label | None, Assigned] = {}
        self.homes: dict[ir.Variable, SourceFile] = {}
        self.ever: Assigned = 0
        self.unbound: Assigned = 0
        self.loops = 0  # around this point
        self.closures = Closures(self.bit)

    def bit(self, variable: ir.Variable) -> int:
        """Zero for a variable that is not this function's to check."""
        if variable not in self.bits:
            owner = self.uses.owner.get(variable, ())
            ours = (owner[-1] if owner else None) is self.function and not variable.temporary
            self.bits[variable] = 1 << len(self.bits) if ours else 0
        return self.bits[variable]

    def block(self, body: list[ir.Stmt], state: Assigned) -> Assigned:
        for statement in body:
            state = self.statement(statement, state)
        return state

    def assign(self, variable: ir.Variable, state: Assigned) -> Assigned:
        self.ever |= self.bit(variable)
        return state | self.bit(variable)

    def expression(self, node: ir.Node, state: Assigned) -> Assigned:
        if type(node) is ir.Name:
            self.closures.name(node.variable)
            if self.bit(node.variable) & ~state:
                self.unsafe_reads.add(node)
                if node.variable.module and self.homes.get(node.variable) not in (None, node.at.file):
                    self._needs(node, node.variable)
                elif not (self.loops or node.variable.hidden or self.bit(node.variable) & self.unbound):
                    self._needs(node, node.variable, Reason.EARLY_NAME)
        elif type(node) is ir.Const:
            pass
        elif type(node) is ir.Function:
            self.functions.append(node)
            self.closures.define(node, None, state)
        elif type(node) is ir.Block:
            return self.expression(node.value, self.block(node.body, state))
        elif type(node) is ir.Logical or type(node) is ir.Conditional:
            true, false = self.branch(node, state)
            return true & false
        else:
            for child in children(node):
                state = self.expression(child, state)
            if self.functions:
                self._note_calls(node, state)
        return state

    def may_run(self, state: Assigned) -> None:
        """Any function that has been named may be called here."""
        self.closures.may_run(state, self.unbound)

    def _note_calls(self, node: ir.Node, state: Assigned) -> None:
        for need in symbols([node]):
            self.closures.name(need)
        if isinstance(node, ir.Return | ir.Raise) or effects.may_run_functions(node):
            self.may_run(state)

    def _needs(self, node: ir.Node, variable: ir.Variable, reason: Reason = Reason.IMPORT_CYCLE) -> None:
        if (
            self.bit(variable) & ~self.ever
            and variable not in self.uses.volatile
            and self.uses.writes[variable]
        ):
            self.program.refuse(node.at, reason, variable.name)

    def branch(self, test: ir.Expr, state: Assigned) -> tuple[Assigned, Assigned]:
        """What is assigned when the test holds, and when it fails."""
        match test:
            case ir.Const():
                return (state, UNREACHABLE) if test.value else (UNREACHABLE, state)
            case ir.Not():
                true, false = self.branch(test.operand, state)
                return false, true
            case ir.Logical():
                true, false = self.branch(test.left, state)
                after = self.branch(test.right, true if test.op == "and" else false)
                return (after[0], false & after[1]) if test.op == "and" else (true & after[0], after[1])
            case ir.Conditional():
                true, false = self.branch(test.test, state)
                state = self.expression(test.then, true) & self.expression(test.otherwise, false)
                return state, state
            case ir.Block():
                return self.branch(test.value, self.block(test.body, state))
        state = self.expression(test, state)
        if self.functions and effects.has_own_truth(test.type):
            self.may_run(state)
        return state, state

    def statement(self, node: ir.Stmt, state: Assigned) -> Assigned:
        match node:
            case ir.Assign():
                return self._assignment(node, state)
            case ir.If():
                true, false = self.branch(node.test, state)
                return self.block(node.then, true) & self.block(node.otherwise, false)
            case ir.While() | ir.For():
                self.loops += 1
                state = self._repeated(node, state)
                self.loops -= 1
                return state
            case ir.Declare():
                self.ever |= self.bit(node.variable)
            case ir.Labelled():
                return self.block(node.body, state) & self.exits.pop(node.label, UNREACHABLE)
            case ir.Break() | ir.Leave():
                label = node.label if isinstance(node, ir.Leave) else None
                self.exits[label] = self.exits.get(label, UNREACHABLE) & state
                return UNREACHABLE
            case ir.Try():
                finished = self.block(node.otherwise, self.block(node.body, state))
                return finished & self.block(node.handler, state & ~self.unbound)
            case ir.Finally():
                finished = self.block(node.body, state)
                cleaned = self.block(node.cleanup, state & ~self.unbound)
                return (finished & ~self.unbound) | cleaned
            case ir.Unbind():
                self.unbound |= self.bit(node.variable)
                return state & ~self.bit(node.variable)
            case ir.Import():
                self._needs(node, node.variable)
        state = self.expression(node, state)
        return UNREACHABLE if isinstance(node, ir.Return | ir.Raise) else state

    def _assignment(self, node: ir.Assign, state: Assigned) -> Assigned:
        for value in node.values:
            if type(value) is ir.Function and len(node.targets) == 1:
                self.functions.append(value)
                self.closures.define(value, node, state)
            else:
                state = self.expression(value, state)
        for target in node.targets:
            if type(target) is ir.Name:
                state = self.assign(target.variable, state)
            elif not (
                defined_member(node) and type(target) is ir.Attribute and self._has(target.owner, state)
            ):
                state = self.expression(target, state)
        return state

    def _has(self, node: ir.Expr, state: Assigned) -> bool:
        return type(node) is ir.Name and not self.bit(node.variable) & ~state

    def _repeated(self, loop: ir.While | ir.For, state: Assigned) -> Assigned:
        outer, unbound = self.exits.pop(None, UNREACHABLE), self.unbound
        if isinstance(loop, ir.While):
            inside, after = self.branch(loop.test, state)
        else:
            inside = after = self.expression(loop.source, state)
            for target in loop.targets:
                inside = self.assign(target, inside)
        if self.functions and isinstance(loop, ir.For) and not effects.is_plain_data(loop.source.type):
            self.may_run(after)
        self.may_run(self.block(loop.body, inside))  # by the next round
        if self.unbound != unbound:  # a `del` in the body reaches the next round
            known = len(self.functions)
            if isinstance(loop, ir.While):
                self.branch(loop.test, state & ~self.unbound)
            self.block(loop.body, inside & ~self.unbound)
            del self.functions[known:]
            after &= ~self.unbound
        after &= self.exits.get(None, UNREACHABLE)
        self.exits[None] = outer
        return after
