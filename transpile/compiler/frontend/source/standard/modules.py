"""Which of the library's modules a file's imports mean. Their sources have to be read before mypy runs."""

import ast
from functools import cache

from transpile import stdlib

PACKAGE = stdlib.__name__
NATIVE = f"{PACKAGE}._native"

MODULES = frozenset(each.stem for each in stdlib.FOLDER.iterdir() if not each.name.startswith("_"))
# The library's classes that `typing` has names for, with their modules.
FROM_TYPING = {"BinaryIO": "io", "IO": "io", "TextIO": "io", "Match": "re", "Pattern": "re"}


@cache
def _of_math() -> set[str]:
    """The rest of `math` is built in, so only a file that names one of these needs the library's."""
    body = ast.parse((stdlib.FOLDER / "math.py").read_bytes()).body
    return {each.name for each in body if isinstance(each, ast.FunctionDef) and not each.name.startswith("_")}


def is_library(module: str) -> bool:
    return f"{module}.".startswith(f"{PACKAGE}.")


def public_name(module: str) -> str:
    """What CPython calls the module: `datetime` for `transpile.stdlib.datetime._dates`."""
    return module.removeprefix(f"{PACKAGE}.").partition("._")[0]


def wanted_by(tree: ast.Module) -> set[str]:
    """What the file may take from the library: modules, `open`, and names such as `typing.TextIO`."""
    wanted, words = set[str](), set[str]()
    for node in ast.walk(tree):
        match node:
            case ast.Import(aliases):
                wanted |= {each.name.partition(".")[0] for each in aliases} & MODULES
            case ast.ImportFrom("typing", aliases, 0):
                wanted |= {f"typing.{each.name}" for each in aliases if each.name in FROM_TYPING}
            case ast.ImportFrom(str(module), _, 0):
                wanted |= {module.partition(".")[0]} & MODULES
            case ast.Call(ast.Name("open")) if not any(map(_binds_open, tree.body)):
                wanted.add("open")
            case ast.Name(word) | ast.Attribute(_, word) | ast.alias(word):
                words.add(word)
    return wanted - {"math"} if "math" in wanted and words.isdisjoint(_of_math()) else wanted


def _binds_open(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef("open") | ast.Assign([ast.Name("open")]) | ast.AnnAssign(ast.Name("open")):
            return True
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return any((each.asname or each.name) == "open" for each in aliases)
    return False


def module_for(name: str) -> str:
    """The library's module that holds what `wanted_by` has named."""
    return f"{PACKAGE}.{'io' if name == 'open' else FROM_TYPING.get(name.removeprefix('typing.'), name)}"
