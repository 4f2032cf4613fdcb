import pytest
from PIL import Image

from playdate_stubs.bundle import PackError
from playdate_stubs.bundle.cache import AssetCache
from playdate_stubs.bundle.formats import bytecode, pdi, pdt, pdz, pictures
from playdate_stubs.bundle.output import read_files
from tests.playdate_stubs.bundle.formats.pictures import drawn, riff, saved
from tests.portable import on_disk

INFO = b"bundleID=org.example.game\nbuildNumber=1\n"


def blank(width, height, colour="white"):
    return saved(Image.new("RGBA", (width, height), colour))


def test_each_kind_of_file_gets_its_place(folder):
    for name in (
        on_disk("a b/é.v2.PNG"),
        "cards-table-2-2.png",
        "walk-table-1.png",
        "ui-table-2-2.png",
        ".hidden/x.png",
    ):
        folder.write(name, blank(4, 2))
    folder.write("ui.fnt", b"A 2")
    folder.write("beep.wav", riff(bytes(4)))
    folder.write("en.strings", b'"a" = "b"')
    for name in ("levels.json", ".DS_Store", "Thumbs.db", "pdxinfo~"):
        folder.write(name, b"[1]")
    files = folder.pack()
    assert set(files) == {
        *("pdxinfo", "main.pdz", on_disk("a b/é.v2.pdi"), "cards.pdt", "walk.pdt"),
        *("ui.pft", "beep.pda", "en.pds", "levels.json"),
    }
    assert files["levels.json"] == b"[1]"
    assert folder.warnings == []


def test_numbered_pictures_go_by_number_and_a_gap_is_pointed_out(folder):
    for number in (10, 9, 12):
        folder.write(f"walk-table-{number}.png", blank(number, 1))
    assert [cell.width for cell in pdt.decode(folder.pack()["walk.pdt"]).cells] == [9, 10, 12]
    assert folder.warnings == [
        "Source/walk-table-12.png: warning: number 11 is missing, so this picture takes its place."
    ]


def test_an_animated_gif_becomes_a_table(folder):
    first, second = drawn("#o"), drawn("o#")
    folder.write(
        "blink.gif", saved(first.to_image(), "GIF", save_all=True, append_images=[second.to_image()])
    )
    assert pdt.decode(folder.pack()["blink.pdt"]).cells == (first, second)


@pytest.mark.parametrize(
    ("files", "report"),
    [
        ({"hero.png": blank(4, 4)[:50]}, "Source/hero.png: error: .*Export it again"),
        (
            {"a-table-1.png": blank(1, 1), "a-table-2.png": b""},
            "Source/a-table-2.png: error: .*Export it again",
        ),
        ({"a-table-3-2.png": blank(4, 4)}, "Source/a-table-3-2.png: error: .*4x4.*3x2.*Resize"),
        ({"a-table-0-2.png": blank(4, 4)}, "Source/a-table-0-2.png: error: .*do not divide"),
        ({"beep.aiff": b"FORM"}, "Source/beep.aiff: error: .*16-bit PCM"),
        ({"ui.fnt": b"A 1"}, "Source/ui.fnt: error: .*sheet"),
        ({"main.lua": b"local a = 1\na += 1\na = = 2"}, "Source/main.lua:3: error: unexpected symbol"),
        (
            {"main.lua": b"import 'CoreLibs/timer' import 'a'", "a.lua": b"import 'CoreLibs/ui'"},
            "Source/main.lua: error: it imports CoreLibs/timer, CoreLibs/ui, .* Panic's SDK",
        ),
        ({"main.lua": b"import 'absent'"}, "Source/main.lua: error: .*no absent.lua"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_file_is_named_with_its_fix_and_the_last_bundle_stays(folder, files, report):
    good = folder.pack()
    for name, data in files.items():
        folder.write(name, data)
    with pytest.raises(PackError, match=report):
        folder.pack()
    assert read_files(folder.pdx) == good


def test_one_run_reports_every_problem(folder):
    folder.write("pdxinfo", b"\xff")
    (folder.source / "main.lua").unlink()
    folder.write("a.png", b"")
    folder.write("b.wav", b"")
    with pytest.raises(PackError) as raised:
        folder.pack()
    named = [line.split(":")[0] for line in str(raised.value).splitlines()]
    assert named == ["Source/pdxinfo", "Source/main.lua", "Source/a.png", "Source/b.wav"]


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"pdxinfo": b"bundleID=a.b"}, "buildNumber"),
        ({"pdxinfo": b"bundleID=\nbuildNumber=1"}, "no bundleID"),
        ({"pdxinfo": b"bundleID=../up\nbuildNumber=1"}, "cannot name a folder"),
        ({"pdxinfo": b"bundleID=a.b\nbuildNumber=1.0"}, "whole number"),
        ({"pdxinfo": INFO + b"name: Game"}, "line 3 is 'name: Game'"),
        ({"pdxinfo": INFO + b"buildNumber=2"}, "line 3 gives buildNumber a second value"),
        ({"pdxinfo": INFO + b"imagepath=a"}, "mean imagePath"),
        ({"pdxinfo": INFO + b"imagePath=a"}, "no such"),
        ({"pdxinfo": INFO + b"imagePath=art/", "art/card.png": blank(350, 150)}, "350x155"),
        ({"pdxinfo": INFO + b"imagePath=art", "art/icon-highlighted/1.png": blank(3, 3)}, "32x32"),
        ({"pdxinfo": INFO + b"imagePath=.", "launchImage.png": blank(400, 240, "#0000")}, "transparent"),
        ({"a-table-1.png": blank(1, 1), "a-table-01.png": blank(1, 1)}, "has the same number"),
        ({"song.ogg": b"OggS"}, "cannot load it. Save it as a WAV"),
        ({"old.lua": b"x = = 1"}, "left out: Source/old.lua:1: unexpected symbol"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_doubtful_is_packed_with_a_warning(folder, files, warning):
    for name, data in files.items():
        folder.write(name, data)
    folder.pack()
    assert [warning in line for line in folder.warnings] == [True]


def test_a_source_needs_no_pdxinfo(folder):
    (folder.source / "pdxinfo").unlink()
    assert folder.pack()["pdxinfo"].startswith(b"pdxversion=")


@pytest.mark.parametrize(
    ("unused", "used", "made"),
    [
        ("a.gif", "a.png", "a.pdi"),
        ("A.png", "a.png", "a.pdi"),
        ("a-table-1-1.png", "a-table-2-1.png", "a.pdt"),
    ],
)
def test_of_two_files_for_one_asset_the_later_name_is_used(folder, unused, used, made):
    folder.write(used, blank(2, 1))
    alone = folder.pack()[made]
    folder.write(unused, blank(2, 1, "black"))
    files = folder.pack()
    assert (files[made], len(files)) == (alone, 3)
    assert folder.warnings == [
        f"Source/{unused}: warning: this is left out, since Source/{used} becomes {made} too."
    ]


def test_imports_are_found_in_any_case_above_the_folder_and_in_libraries(folder):
    folder.write("main.lua", b'import "Lib/A" import "lib/a" import "../shared/b" import "CoreLibs/ui"')
    for name in ("lib/a.LUA", "../shared/b.lua", "../sdk/CoreLibs/object.lua"):
        folder.write(name, b"")
    folder.write("../sdk/CoreLibs/ui.lua", b'import "object"')
    files = folder.pack(libraries=[folder.source.parent / "sdk"])
    assert list(pdz.decode(files["main.pdz"])) == [
        "Lib/A",
        "lib/a",  # as in the bundles that pdc builds, where such a file runs twice
        "../shared/b",
        "CoreLibs/object",
        "CoreLibs/ui",
        "main",
    ]
    assert set(files) == {"pdxinfo", "main.pdz"}


def test_an_imported_asset_goes_into_the_archive(folder):
    folder.write("main.lua", b'import "art/tiles" import "beep"')
    folder.write("art/tiles-table-2-1.png", blank(4, 1))
    folder.write("beep.wav", riff(b"abcd"))
    files = folder.pack()
    held = pdz.assets(files["main.pdz"])
    assert (pdt.decode(held["art/tiles.pdt"]), held["beep.pda"]) == (
        pdt.decode(files["art/tiles.pdt"]),
        files["beep.pda"],
    )


def test_imports_become_entries_ahead_of_main(folder):
    folder.write("main.lua", b'import "lib/a"\n-- import "no"\nprint("import \'no\'") --[[\nimport "no" ]]')
    folder.write("lib/a.lua", b"\xef\xbb\xbfimport('b.lua') import 'main'")
    folder.write("lib/b.lua", b"return 1")
    folder.write("level.lua", b"return 2")
    files = folder.pack()
    chunks = pdz.decode(files["main.pdz"])
    assert list(chunks) == ["lib/b", "lib/a", "main"]
    assert chunks["lib/a"] == bytecode.compile_lua(b"import('lib/b') import 'main'", "lib/a")
    assert set(files) == {"pdxinfo", "main.pdz", "level.pdz"}


def test_the_cache_converts_only_what_changed_and_repeats_its_warnings(folder, monkeypatch):
    cache = folder.pdx.with_name("cache.json")
    folder.write("grey.png", blank(2, 1, "grey"))
    folder.write("hero.png", blank(2, 1))
    folder.pack(cache=AssetCache(cache))
    decoded = []
    decode_frames = pictures.decode_frames
    monkeypatch.setattr(pictures, "decode_frames", lambda data: decoded.append(data) or decode_frames(data))
    folder.write("hero.png", blank(2, 1, "black"))
    assert pdi.decode(folder.pack(cache=AssetCache(cache))["hero.pdi"]) == drawn("##")
    assert decoded == [blank(2, 1, "black")]
    assert [line.split(" the picture")[0] for line in folder.warnings] == ["Source/grey.png: warning:"]


def test_a_damaged_cache_is_ignored(folder):
    cache = folder.pdx.with_name("cache.json")
    cache.write_text('{"cut')
    folder.write("hero.png", blank(2, 1))
    assert pdi.decode(folder.pack(cache=AssetCache(cache))["hero.pdi"]) == drawn("oo")
