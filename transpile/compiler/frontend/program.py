"""A program's files, as one IR."""

from pathlib import Path

from transpile.compiler.frontend.context import Context
from transpile.compiler.frontend.definitions import completion, sprites
from transpile.compiler.frontend.source import made_classes, scoping
from transpile.compiler.frontend.source.corelibs import rewriting as corelibs
from transpile.compiler.frontend.source.files import Sources
from transpile.compiler.frontend.source.standard import pruning
from transpile.compiler.frontend.source.typecheck import typecheck
from transpile.compiler.frontend.statements import imports
from transpile.compiler.frontend.values import stringify
from transpile.compiler.frontend.visitors import VISITORS
from transpile.compiler.ir import nodes as ir
from transpile.compiler.refusals import Reason, Report


def read_program(entry: Path, root: Path | None, report: Report) -> tuple[ir.Program, list[Path]]:
    """The program, and the files that it came from. Stops at refusals only where it cannot go on."""
    sources = Sources(entry, root, report)
    report.stop_if_refused()
    checked = typecheck(sources, report)
    if checked is None:
        report.stop_if_refused()
    assert checked
    ill_typed = {(each.at.file, each.at.line) for each in report.refusals}
    own = Report()
    for at, name in sources.early:
        own.refuse(at, Reason.EARLY_ANNOTATION, name)
    for name, module in sources.modules.items():
        scoping.check(checked.trees[name], module.file, own)
    pruning.prune([checked.trees[name] for name in sources.modules], checked.trees)
    corelibs.rewrite(sources, checked, own)
    for name in sources.modules:
        made_classes.rewrite(checked.trees[name])
    cx = Context(sources, checked, own, VISITORS)
    try:
        body = imports.load_program(cx)
        body = completion.complete(cx, [*sprites.base_class(cx, body[0].at), *body])
    except Exception:
        # Where mypy has found errors its tree may not make sense, and those errors are the report.
        report.stop_if_refused()
        raise
    if cx.introspection.shows_instances:
        body.insert(0, stringify.keep_modules(body[0].at))
    report.refusals += [each for each in own.refusals if (each.at.file, each.at.line) not in ill_typed]
    report.refusals = report.refusals or own.fallback
    classes, file = list(cx.table.classes.values()), sources.modules[sources.entry].file
    for each in classes:
        each.root = each.root  # now that all are known, so that no analysis has to change a class
    refused = {(each.at.file, each.at.line) for each in report.refusals + own.fallback}
    program = ir.Program(body, classes, file, report, cx.notes, refused)
    return program, [each.path for each in sources.modules.values()]
