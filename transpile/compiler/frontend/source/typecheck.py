"""Runs mypy over a program, and turns its errors into refusals."""

import gc
import io
import json
import os
import sys
import tokenize
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from mypy import build
from mypy import nodes as mp
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.nodes import Expression, MypyFile
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.types import Type

from playdate_stubs.corelibs_names import PACKAGE as CORELIBS
from transpile.compiler.frontend.source import causes, newer_syntax
from transpile.compiler.frontend.source.corrections import Corrections, forget_aliases
from transpile.compiler.frontend.source.files import STUBS_ROOT, Module, Sources
from transpile.compiler.frontend.source.gradual.declarations import Declarations, Place
from transpile.compiler.frontend.source.gradual.guesses import Guesses
from transpile.compiler.frontend.source.gradual.survey import Error, Survey
from transpile.compiler.frontend.source.gradual.tolerance import is_tolerated
from transpile.compiler.frontend.source.standard import gaps
from transpile.compiler.frontend.source.standard.redirection import Redirection
from transpile.compiler.position import Position, SourceFile
from transpile.compiler.refusals import Reason, Report


@dataclass
class Checked:
    trees: dict[str, MypyFile]
    types: dict[Expression, Type]


def typecheck(sources: Sources, report: Report) -> Checked | None:
    """None if mypy could not get as far as types."""
    files = {Path(_for_mypy(each.path)).resolve(): each for each in sources.modules.values()}
    declared: dict[Place, str] = {}
    while True:
        checked, messages = _run(sources, declared, check_unreachable=True)
        survey, errors = _errors(sources, files, checked, messages)
        if not (checked and Guesses(survey, declared).learn([*filter(None, errors.values())])):
            break
    if checked and errors:
        # What mypy takes for unreachable may still run, and needs types. Errors there are mypy's own.
        errors = _errors(sources, files, *_run(sources, declared, check_unreachable=False))[1]
    for message in errors:
        _refuse(message, files, sources.modules[sources.entry].file, checked, report)
    forget_aliases(checked.trees[name] for name in sources.modules if checked)
    return checked


def _errors(
    sources: Sources, files: dict[Path, Module], checked: Checked | None, messages: list[str]
) -> tuple[Survey, dict[str, Error | None]]:
    """The messages that count. One that is about no file of the program has None beside it."""
    trees = {name: checked.trees[name] for name in sources.modules} if checked else {}
    survey = Survey(trees, checked.types if checked else {})
    errors: dict[str, Error | None] = {}
    for message in messages:
        fields = json.loads(message if message.startswith("{") else '{"severity": "error", "file": ""}')
        module, error = files.get(Path(fields["file"]).resolve()), None
        if module:
            error = Error(
                module.name, fields["code"], fields["line"], fields["column"], fields["end_line"] or 0
            )
        if fields["severity"] == "error" and not (error and is_tolerated(survey, error)):
            errors[message] = error
    return survey, errors


def _run(
    sources: Sources, declared: dict[Place, str], check_unreachable: bool
) -> tuple[Checked | None, list[str]]:
    # Sources go in as text: given by path, with a warm cache, they come back with no types.
    given = [
        BuildSource(_for_mypy(each.path), each.name, _without_pragmas(each.file.text))
        for each in sources.modules.values()
    ]
    options = _options()
    if sources.newer:
        options.python_version, options.native_parser = newer_syntax.VERSION, True
    if sources.packages:
        options.mypy_path += [str(each) for each in sources.roots]
    # Only the library's types are worth caching, since the program's own are worked out each time.
    own: dict[str, object] = {"cache_dir": os.devnull, "check_unreachable": check_unreachable}
    own |= {"implicit_optional": True, "warn_no_return": False}  # `name: str = None`; falling off the end
    options.per_module_options = {name: dict(own) for name in sources.modules}
    for name in sources.modules:
        if name.startswith(CORELIBS):  # each of its overloads has a body of its own
            options.per_module_options[name]["disable_error_code"] = ["no-overload-impl"]
    messages: list[str] = []
    is_collecting = gc.isenabled()
    library = Redirection(options, {each.name: wanted for each, wanted in sources.from_library.items()})
    try:
        result = build.build(
            given,
            options,
            flush_errors=lambda _, lines, __: messages.extend(lines),
            extra_plugins=[
                library,
                Declarations(options, list(sources.modules), declared),
                Corrections(options, sources.modules),
            ],
        )
    except CompileError as problem:
        return None, messages + problem.messages
    finally:
        if not is_collecting:
            gc.disable()  # mypy has turned it on
    return Checked(result.files, result.types), messages


def _for_mypy(path: Path) -> str:
    """mypy fails on the bytes of a name that the locale cannot decode. It is given each file's text."""
    return str(path).encode(errors="backslashreplace").decode()


def _without_pragmas(text: str) -> str:
    """Leaves out the comments that would make mypy look away, such as `# type: ignore`."""
    if "type:" not in text and "mypy:" not in text:  # only to save time
        return text
    lines = text.split("\n")
    with suppress(tokenize.TokenError):  # at an f-string that is newer than this Python
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type == tokenize.COMMENT and token.string.lstrip("# \t").startswith(("type:", "mypy:")):
                line, column = token.start
                lines[line - 1] = lines[line - 1][:column]
    return "\n".join(lines)


def _options() -> Options:
    options = Options()
    cache = os.environ.get("PY2PDX_CACHE") or platformdirs.user_cache_dir("py2pdx")
    # Two copies of py2pdx that ran at once would read each other's half-written entries.
    options.cache_dir = os.path.join(cache, "mypy", f"{zlib.crc32(os.fsencode(STUBS_ROOT)):08x}")
    options.python_version = sys.version_info[:2]
    # site-packages may not be on mypy's path, so an installed copy is found as any typed package is.
    is_checkout = (STUBS_ROOT / "pyproject.toml").is_file()
    options.mypy_path = [str(STUBS_ROOT)] if is_checkout else []
    options.python_executable = None if is_checkout else sys.executable
    options.follow_imports = "silent"
    options.output = "json"
    options.export_types = True
    options.preserve_asts = True
    options.native_parser = False
    options.sqlite_cache = False  # separate files let several builds run at once
    options.check_untyped_defs = True
    options.allow_redefinition = True
    # These flag code that is well typed, and compiles right. `unbound_variables` does the job of
    # `used-before-def`, for which mypy takes quadratic time.
    options.disable_error_code = [
        "assert-type",
        "func-returns-value",
        "str-bytes-safe",
        "str-unpack",
        "truthy-function",
        "used-before-def",
        "var-annotated",
    ]
    options.process_error_codes(error_callback=lambda _: None)
    return options


def _refuse(
    message: str, files: dict[Path, Module], entry: SourceFile, checked: Checked | None, report: Report
) -> None:
    try:
        error = json.loads(message)
    except ValueError:
        report.refuse(Position(entry, 1, 0), Reason.TYPE, message)
        return
    module = files.get(Path(error["file"]).resolve())
    at = Position(module.file if module else SourceFile(error["file"], ""), error["line"], error["column"])
    tree = checked.trees[module.name] if checked and module else MypyFile([], [])
    gap = gaps.refusal(error["message"], tree, at, checked.types if checked else {})
    error["message"] = gaps.worded(error["message"])
    if gap:
        report.refuse(at, *gap)
    elif error["code"] in ("import-not-found", "import-untyped"):
        report.refuse(at, Reason.IMPORT, [*error["message"].split('"'), "?"][1])
    elif error["code"] == "attr-defined" and _names_the_sdk(tree, at):
        report.refuse(at, Reason.CORE_LIBS, error["message"])
    else:
        reason, subject = causes.of(error["code"], at, tree, checked.types if checked else {})
        report.refuse(at, reason, error["message"], subject=subject)


def _names_the_sdk(tree: MypyFile, at: Position) -> bool:
    """Whether what starts there names something that a module of the SDK lacks."""
    there = (each for each in get_subexpressions(tree) if (each.line, each.column) == at[1:])
    owners = (each.expr for each in there if isinstance(each, mp.MemberExpr) and each.node is None)
    modules = (each.node for each in owners if isinstance(each, mp.RefExpr))
    return any(isinstance(each, MypyFile) and each.fullname.startswith("playdate_stubs.") for each in modules)
