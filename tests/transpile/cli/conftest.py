import pytest
from click.testing import CliRunner

from transpile.cli import main


@pytest.fixture
def py2pdx(tmp_path, monkeypatch):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PY2PDX_DEBUG", raising=False)
    return lambda *arguments, **options: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False, **options
    )
