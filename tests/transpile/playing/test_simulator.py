"""`play` where Panic's SDK is installed, with shell scripts in place of its programs."""

import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the fake SDK is laid out as on Linux")


@pytest.fixture
def sdk(tmp_path, monkeypatch, py2pdx):
    folder = tmp_path / "Playdate SDK/bin"
    folder.mkdir(parents=True)
    scripts = {
        "pdc": 'mkdir -p "$2" && cp "$1/main.lua" "$2/main.pdz" && '
        '(cat "$1/pdxinfo"; echo pdxversion=30003) > "$2/pdxinfo"',
        "PlaydateSimulator": 'printf "%s\\n" "$@" > opened',
    }
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PLAYDATE_SDK_PATH", str(folder.parent))
    return folder


def test_pdc_packs_and_the_simulator_gets_the_arguments(py2pdx, sample, sdk):
    assert py2pdx("play", sample, "name=a b; c").exit_code == 0
    assert Path("opened").read_text().splitlines() == [str(sample / "build/Sample.pdx"), "name=a b; c"]
    assert (sample / "build/Sample.pdx/main.pdz").read_bytes() == (sample / "Source/main.lua").read_bytes()


@pytest.mark.parametrize("options", [("--no-sdk",), ("--record", "run.txt")])
def test_the_stand_in_is_used_when_asked_for_or_needed(py2pdx, sample, sdk, options):
    assert "no display" in py2pdx("play", sample, *options).stdout
    assert not Path("opened").exists()


def test_a_simulator_that_fails_fails_the_command(py2pdx, sample, sdk):
    (sdk / "PlaydateSimulator").write_text("#!/bin/sh\nexit 3\n")
    result = py2pdx("play", sample)
    assert result.exit_code == 1
    assert "exit code 3" in result.stderr
