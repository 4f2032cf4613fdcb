"""A project in each of the forms that the stand-in can run."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from playdate_stubs.bundle import pack
from playdate_stubs.hosts import BundleProgram, LuaProgram, Program, PythonProgram, SourceMap
from transpile.project import Project, build_project, find_line_map

if TYPE_CHECKING:
    from transpile.line_map import LineMap
    from transpile.project.building import Built


def source_map(line_map: LineMap | None) -> SourceMap:
    if line_map is None:
        return SourceMap()
    from transpile.tracebacks import to_python

    functions = {line: f"{origin.file}: {origin.function}" for line, origin in line_map.origins.items()}
    return SourceMap(partial(to_python, line_map=line_map), functions)


def built_bundle(pdx: Path, bits: int) -> BundleProgram:
    """Any bundle; its errors lead home if `build` made it here."""
    return BundleProgram(pdx, bits, source_map(find_line_map(pdx)))


class Programs:
    """Builds into `folder`, once, and only what is asked for."""

    def __init__(self, project: Project, checked: bool, folder: Path) -> None:
        self.project = project
        self._checked = checked
        self._folder = folder
        self._bundles: dict[int, BundleProgram] = {}

    @cached_property
    def built(self) -> Built:
        output = self._folder / self.project.pdx.name
        return build_project(self.project, checked=self._checked, output=output, update_source=False)

    @cached_property
    def source_map(self) -> SourceMap:
        return source_map(self.built.line_map)

    @cached_property
    def uncompiled(self) -> PythonProgram:
        """The Python source with the assets alone, which runs even if the compiler would refuse it."""
        assets = self._folder / "assets" / self.project.pdx.name
        pack(self.project.source, assets, main_lua=b"")
        return PythonProgram(self.project.entry, self.project.root, assets)

    @cached_property
    def python(self) -> PythonProgram:
        return PythonProgram(self.project.entry, self.project.root, self.built.pdx)

    @cached_property
    def lua(self) -> LuaProgram:
        return LuaProgram(self.built.lua, self.built.pdx, 64, self.source_map)

    def bundle(self, bits: int) -> BundleProgram:
        if bits not in self._bundles:
            self._bundles[bits] = BundleProgram(self.built.pdx, bits, self.source_map)
        return self._bundles[bits]

    def all_three(self) -> list[Program]:
        return [self.python, self.lua, self.bundle(32)]
