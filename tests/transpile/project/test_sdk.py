import os

import pytest

from tests.transpile.project.fake_sdk import call_of, executable, fake_sdk
from transpile.project.sdk import Sdk, SdkError, find_sdk


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PLAYDATE_SDK_PATH", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("platform", "folder", "pdc"),
    [
        ("linux", "PlaydateSDK", "pdc"),
        ("linux", "PlaydateSDK-3.0.3", "pdc"),
        ("darwin", "Developer/PlaydateSDK", "pdc"),
        ("win32", "Documents/PlaydateSDK", "pdc.exe"),
    ],
)
def test_the_sdk_is_found_in_its_usual_folder(home, platform, folder, pdc):
    assert find_sdk(platform) is None
    executable(home / folder / "bin" / pdc)
    find_sdk(platform).compile(home / "My Source", home / "My Game.pdx")
    expected = [str(home / name) for name in (folder, "My Source", "My Game.pdx")]
    assert call_of(home / folder / "bin" / pdc) == expected


def test_the_newest_of_several_is_taken(home):
    for version in ("2.9.0", "2.10.0"):
        fake_sdk(home / f"PlaydateSDK-{version}")
    assert find_sdk("linux").root.name == "PlaydateSDK-2.10.0"


def test_the_variable_wins_if_its_folder_exists(home, monkeypatch, capsys):
    usual = fake_sdk(home / "PlaydateSDK")
    monkeypatch.setenv("PLAYDATE_SDK_PATH", str(home / "elsewhere"))
    assert find_sdk("linux") == usual
    assert "PLAYDATE_SDK_PATH" in capsys.readouterr().err
    named = fake_sdk(home / "elsewhere")
    assert find_sdk("linux") == named


@pytest.mark.parametrize(
    ("platform", "name"), [("linux", "PlaydateSimulator"), ("win32", "PlaydateSimulator.exe")]
)
def test_the_simulator_gets_the_bundle_and_the_games_arguments(home, platform, name):
    executable(home / "sdk/bin" / name)
    Sdk(home / "sdk", platform).launch(home / "A b.pdx", ["seed=1", "name=$HOME; x"]).wait()
    assert call_of(home / "sdk/bin" / name)[1:] == [str(home / "A b.pdx"), "seed=1", "name=$HOME; x"]


def test_on_macos_the_simulator_is_opened_by_its_path(home, monkeypatch):
    app = home / "sdk/bin/Playdate Simulator.app"
    app.mkdir(parents=True)
    executable(home / "tools/open")
    monkeypatch.setenv("PATH", f"{home / 'tools'}{os.pathsep}{os.environ['PATH']}")
    Sdk(home / "sdk", "darwin").launch((home / "A.pdx").relative_to(home), ["seed=1"]).wait()
    assert call_of(home / "tools/open")[1:] == [str(app), "--args", str(home / "A.pdx"), "seed=1"]


def test_a_failing_pdc_is_quoted(home):
    with pytest.raises(SdkError, match=r"exit code 3.\nmain.lua:1: no good"):
        fake_sdk(home / "sdk", "echo 'main.lua:1: no good' >&2; exit 3").compile(home, home / "A.pdx")


def test_an_incomplete_sdk_suggests_doing_without(home):
    with pytest.raises(SdkError, match=r"PlaydateSimulator: error: .*--no-sdk"):
        Sdk(home, "linux").launch(home / "A.pdx")
