import pytest

from playdate_stubs.bundle import pack
from playdate_stubs.bundle.output import read_files


class Folder:
    """A Source folder, and the bundle beside it."""

    def __init__(self, root):
        self.source = root / "Source"
        self.pdx = root / "Game.pdx"
        self.warnings = []
        self.write("pdxinfo", b"name=Game\nbundleID=org.example.game\nbuildNumber=1\n")
        self.write("main.lua", b"function playdate.update() end\n")

    def write(self, name, data):
        (self.source / name).parent.mkdir(parents=True, exist_ok=True)
        (self.source / name).write_bytes(data)

    def pack(self, **options):
        self.warnings.clear()
        pack(self.source, self.pdx, warn=self.warnings.append, **options)
        return read_files(self.pdx)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Folder(tmp_path)
