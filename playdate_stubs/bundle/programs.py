"""Compiles a Lua file and all that it imports into one .pdz."""

import codecs
import os
import re
from pathlib import Path
from types import ModuleType

from playdate_stubs.bundle.errors import PackError, blaming, error_in, shown
from playdate_stubs.bundle.formats import FormatError, bytecode, lua_source, pdz
from playdate_stubs.bundle.imports import Imports

# Comments and strings are matched too, so that an import inside one is passed over.
_IMPORT = re.compile(
    rb"""%s | %s | (?P<call>(?<![\w.:])import\s*\(?\s*(?P<quote>["']))(?P<name>[^"'\n]+)(?P=quote)"""
    % (lua_source.COMMENT, lua_source.STRING),
    re.VERBOSE | re.DOTALL,
)
_SYNTAX_ERROR = re.compile(r".*?\.lua:(\d+): (.*)", re.DOTALL)


class Program:
    def __init__(
        self, imports: Imports, lua: ModuleType, path: Path, name: str, text: bytes | None = None
    ) -> None:
        """`text` stands in for the content of `path`."""
        self._imports, self._lua = imports, lua
        self._entries: dict[str, bytes] = {}
        self._core_libs: dict[str, None] = {}
        self._begun: set[str] = set()
        self.files: set[Path] = set()
        self._add(path, name, text)
        if self._core_libs:
            raise error_in(
                path,
                f"it imports {', '.join(self._core_libs)}, and CoreLibs come only with Panic's SDK. "
                "Install that, or give `py2pdx pack -I` the folder that holds CoreLibs.",
            )
        with blaming(path):
            self.archive = pdz.encode(self._entries)

    def _add(self, path: Path, name: str, text: bytes | None = None) -> None:
        """A module goes ahead of the one that imports it. As with pdc, each spelling of its name is one."""
        self.files.add(path)
        self._begun.add(name)
        with blaming(path):
            text = (path.read_bytes() if text is None else text).removeprefix(codecs.BOM_UTF8)
        if b"import" in text:
            text = _IMPORT.sub(lambda found: self._follow(found, path, name), text)
        try:
            self._entries[name] = self._compile(text, name)
        except FormatError as error:
            located = _SYNTAX_ERROR.fullmatch(str(error))
            if located is None:
                raise error_in(path, str(error)) from error
            raise PackError(f"{shown(path)}:{located[1]}: error: {located[2]}") from error

    def _compile(self, text: bytes, name: str) -> bytes:
        """Standard Lua, such as the compiler's, is not scanned for pdc's additions."""
        try:
            return bytecode.compile_lua(text, name, self._lua)
        except FormatError:
            return bytecode.compile_lua(lua_source.standard(text), name, self._lua)

    def _follow(self, found: re.Match[bytes], importer: Path, own_name: str) -> bytes:
        if not found["call"]:
            return found[0]
        name = re.sub(r"\\+", "/", os.fsdecode(found["name"])).removesuffix(".lua")
        with blaming(importer):
            entry, target = self._imports.resolve(name, own_name) or (name, None)
        if isinstance(target, Path):
            if entry not in self._begun:
                self._add(target, entry)
        elif target:
            with blaming(target.inputs[0]):
                self._entries[entry] = next(iter(target.convert(*target.inputs).files.values()))
        elif name.lstrip("./").lower().startswith("corelibs/"):
            self._core_libs[name] = None
        else:
            source = shown(self._imports.folders[0])
            raise error_in(importer, f"it imports {name}, and there is no {name}.lua in {source}.")
        return found["call"] + _quoted(entry, found["quote"]) + found["quote"]


def _quoted(name: str, quote: bytes) -> bytes:
    """A folder's name may hold anything, and has to stay within the string."""
    return re.sub(rb"[\\\r\n%s]" % quote, lambda odd: b"\\%03d" % odd[0][0], os.fsencode(name))
