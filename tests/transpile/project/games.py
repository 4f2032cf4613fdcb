"""The smallest project there is."""

from transpile.project import load_project


def write_game(root, code='print("hello")\n'):
    (root / "Source").mkdir(parents=True)
    (root / "Source/pdxinfo").write_text("name=Tiny\nbundleID=org.example.tiny\nbuildNumber=1\n")
    (root / "pyproject.toml").write_text('[tool.py2pdx]\nname = "Tiny"\n')
    (root / "main.py").write_text(code)
    return load_project(root)
