"""The function that translates each kind of mypy's nodes. A visitor recurses through its context."""

from mypy import nodes as mp

from transpile.compiler.frontend.calls import dispatch
from transpile.compiler.frontend.context import Visitors
from transpile.compiler.frontend.definitions import classes, functions
from transpile.compiler.frontend.expressions import (
    attributes,
    comprehensions,
    displays,
    generators,
    inherited,
    names,
    operators,
    subscripts,
    targets,
)
from transpile.compiler.frontend.statements import assignments, handlers, imports, loops, patterns, simple

VISITORS: Visitors = {
    **dict.fromkeys((mp.IntExpr, mp.FloatExpr, mp.StrExpr), names.literal),
    mp.BytesExpr: names.bytes_,
    mp.NameExpr: names.name,
    mp.MemberExpr: attributes.attribute,
    mp.SuperExpr: inherited.read,
    mp.IndexExpr: subscripts.read,
    mp.CallExpr: dispatch.translate,
    mp.OpExpr: operators.operation,
    mp.UnaryExpr: operators.unary,
    mp.ComparisonExpr: operators.chain,
    mp.ConditionalExpr: operators.conditional,
    mp.AssignmentExpr: targets.walrus,
    mp.AssertTypeExpr: lambda cx, node: cx.expression(node.expr),  # as `source.corrections` writes a swap
    **dict.fromkeys((mp.ListExpr, mp.TupleExpr), displays.sequence),
    mp.SetExpr: displays.set_,
    mp.DictExpr: displays.dict_,
    **dict.fromkeys((mp.ListComprehension, mp.SetComprehension), comprehensions.translate),
    **dict.fromkeys((mp.DictionaryComprehension, mp.GeneratorExpr), comprehensions.translate),
    mp.YieldExpr: generators.yield_,
    mp.YieldFromExpr: generators.yield_from,
    mp.LambdaExpr: functions.anonymous,
    mp.ExpressionStmt: simple.expression,
    mp.IfStmt: simple.if_,
    mp.ReturnStmt: simple.return_,
    mp.AssertStmt: simple.assert_,
    mp.AssignmentStmt: assignments.assignment,
    mp.OperatorAssignmentStmt: assignments.augmented,
    mp.DelStmt: assignments.delete,
    mp.ForStmt: loops.for_,
    mp.WhileStmt: loops.while_,
    **dict.fromkeys((mp.BreakStmt, mp.ContinueStmt), loops.jump),
    mp.MatchStmt: patterns.match,
    mp.TryStmt: handlers.try_,
    mp.WithStmt: handlers.with_,
    mp.RaiseStmt: handlers.raise_,
    **dict.fromkeys((mp.Import, mp.ImportFrom, mp.ImportAll), imports.import_),
    **dict.fromkeys((mp.FuncDef, mp.Decorator, mp.OverloadedFuncDef), functions.definition),
    mp.ClassDef: classes.definition,
    **dict.fromkeys((mp.PassStmt, mp.GlobalDecl, mp.TypeAliasStmt), lambda cx, node: []),
    mp.NonlocalDecl: simple.nonlocal_,
}
