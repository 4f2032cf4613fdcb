"""Values cross between a game and the SDK alike on CPython, in the emitted Lua and in the bytecode."""

import shutil
from pathlib import Path

import pytest

from transpile.testing import Project

PRINTED = {
    "lists": ["1 0 1 8", "[5, 6, 7, 8, 9] 5 9 2 5", "[] None ['lists']"],
    "strings": ["True 13 ü 界", "Éclair None"],
    "binary": ["(4, None)", r"b'\xff\x00' b'\xc8' 1 (None, 0) None"],
    "dicts": [
        "al 0 True",
        "zoe 2 True",
        '4 True [null,1.5,true,{"deep":["x"]}]',
        "{'intro': False, 'sound': True}",
        "(86400, 7)",
        "True",
    ],
    "records": ["2026 4 True"],
    "results": [
        "(0, 0, 0) 3 [1, 1, 1]",
        "True file missing not found: No such file",
        "(None, None, None) 240",
        "4",
    ],
    "objects": ["[0, 3] True", "(0.5, 0.5) True True -1.5"],
    "generic": [
        "1.0 50.0 True False True",
        "3.0 (<object of the SDK>, None)",
        "this object of the SDK cannot be copied False",
    ],
}


@pytest.fixture(scope="module")
def edge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edge")
    (folder / "Source").mkdir()
    (folder / "Source/pdxinfo").write_text("name=Éclair\nbundleID=org.example.edge\nbuildNumber=1\n", "utf-8")
    (folder / "pyproject.toml").write_text(
        '[tool.py2pdx]\nname = "Edge"\nentry = "main.py"\nsource = "Source"\n'
    )
    shutil.copy(Path(__file__).with_name("sdk_edge_game.py"), folder / "main.py")
    return Project(folder)


@pytest.mark.parametrize("case", PRINTED)
def test_values_cross_both_ways(edge, case):
    game = edge.parity(case)
    game.wait()
    assert game.console == PRINTED[case]


def test_callbacks_get_their_arguments(edge):
    game = edge.parity("callbacks")
    game.run("menu Sound\nmenu Size = groß\nwait 5\ncrank 45\nwait 1\ntap a")
    assert game.console == [
        "['Sound', 'Size']",
        "sound False",
        "size groß 4",
        "finished True",
        "cranked 45 78",
        "A",
    ]


def test_a_generator_can_wait(edge):
    game = edge.parity("waiting")
    game.wait(40)
    assert game.console[:3] == ["1 1", "2 2", "-1 2"]
