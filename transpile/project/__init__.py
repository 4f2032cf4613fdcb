"""A game's folder: its settings, and the way from its Python to a bundle."""

from transpile.project.building import Built, build_project
from transpile.project.line_maps import find_line_map
from transpile.project.settings import Project, ProjectError, load_project

__all__ = ["Built", "Project", "ProjectError", "build_project", "find_line_map", "load_project"]
