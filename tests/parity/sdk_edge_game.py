"""A game that passes every kind of value to the SDK and back. Its launch argument names the case to run."""

import copy
from collections.abc import Callable, Iterator

from playdate_stubs import json, playdate
from playdate_stubs.playdate import geometry
from playdate_stubs.playdate import graphics as gfx


def lists() -> None:
    rows = [1 << bit for bit in range(8)]
    gfx.setPattern(rows, 0, 0)
    gfx.fillRect(0, 0, 8, 8)
    screen = gfx.getWorkingImage()
    print(screen.sample(7, 0), screen.sample(0, 0), screen.sample(0, 7), len(rows))
    level = gfx.tilemap.new()
    level.setTiles((5, 6, 7, 8), 2)
    tiles, width = level.getTiles()
    tiles.append(9)
    print(tiles, tiles[0], tiles[-1], width, level.getTileAtPosition(1, 1))
    playdate.file.mkdir("empty")
    print(playdate.file.listFiles("empty"), playdate.file.listFiles("missing"), playdate.argv[1:])


def strings() -> None:
    text = 'Grüße, "世界"\n\\'
    echo, _ = json.decode(json.encode(text))
    if isinstance(echo, str):
        print(echo == text, len(echo), echo[2], echo[-4])
    print(playdate.metadata.name, playdate.metadata.author)


def binary() -> None:
    handle, _ = playdate.file.open("data", playdate.file.kFileWrite)
    assert handle is not None
    print(handle.write(bytes([255, 0, 10, 200])))
    handle.close()
    handle, _ = playdate.file.open("data")
    assert handle is not None
    line = handle.readline()
    rest, count = handle.read(9)
    print(line, rest, count, handle.read(1), handle.readline())


def dicts() -> None:
    scores = {"zoe": [3, 1], "al": []}
    playdate.datastore.write(scores)
    saved = playdate.datastore.read()
    if isinstance(saved, dict):
        for name, value in saved.items():
            if isinstance(value, list):
                print(name, len(value), value == scores[name])
    playdate.datastore.write([None, 1.5, True, {"deep": ["x"]}], "mixed")
    mixed = playdate.datastore.read("mixed")
    if isinstance(mixed, list):
        print(len(mixed), mixed[0] is None, json.encode(mixed))
    flags = {"sound": True, "intro": False}
    playdate.datastore.write(flags, "flags")
    print(playdate.datastore.read("flags"))
    print(playdate.epochFromGMTTime({"year": 2000, "month": 1, "day": 2, "millisecond": 7}))
    bold = gfx.getSystemFont(gfx.font.kVariantBold)
    print(gfx.getTextSize("a", {gfx.font.kVariantNormal: bold})[0] == bold.getTextWidth("a"))


def records() -> None:
    now = playdate.getTime()
    print(now.year, now.weekday, playdate.epochFromTime(now) == playdate.getSecondsSinceEpoch())


def results() -> None:
    state = playdate.getButtonState()
    print(state, len(state), [mask + 1 for mask in state])
    image, error = gfx.image.new("missing")
    print(image is None, error)
    print(playdate.readAccelerometer(), playdate.display.getSize()[1])
    print(max(*gfx.image.new(3, 4).getSize()))
    gfx.fillRect(*gfx.getClipRect())
    corners = [0, 0, 9, 0, 9, 9]
    gfx.drawPolygon(5, 5, *corners)


def objects() -> None:
    table = gfx.imagetable.new(2)
    table.setImage(2, gfx.image.new(3, 4))
    images = [table.getImage(1), table.getImage(2)]
    print([0 if image is None else image.width for image in images], images[1] is table.getImage(2))
    start = geometry.point.new(1, 2)
    start.x = 2
    end = start + -geometry.vector2D.new(1, 1) * 3 / 2
    print(end.unpack(), end == geometry.point.new(0.5, 0.5), end != start, (end - start).dx)


class Listener:
    def __init__(self, name: str) -> None:
        self.name = name

    def chosen(self, option: str) -> None:
        print(self.name, option, len(option))


def callbacks() -> None:
    def finished(synth: playdate.sound.synth) -> None:
        print("finished", synth is voice)

    def cranked(change: float, accelerated: float) -> None:
        print("cranked", round(change), round(accelerated))

    menu = playdate.getSystemMenu()
    menu.addCheckmarkMenuItem("Sound", True, lambda is_on: print("sound", is_on))
    menu.addOptionsMenuItem("Size", ["klein", "groß"], "klein", Listener("size").chosen)
    print([item.title for item in menu.getMenuItems()])
    voice = playdate.sound.synth.new(playdate.sound.kWaveSine)
    voice.setFinishCallback(finished)
    voice.playNote("C4", 1, 0.05)
    playdate.cranked = cranked
    playdate.inputHandlers.push({"AButtonDown": lambda: print("A")})


sound = playdate.sound


def generic() -> None:
    box, step = geometry.rect.new(1, 2, 3, 4), geometry.vector2D.new(1, 2)
    twins = copy.deepcopy([box, box])
    twins[0].x = 50
    print(box.x, twins[1].x, copy.copy(box) == box, copy.copy(box) is box, box in [twins[0], box.copy()])
    print(sum([step, step], step).dx, (box, None))
    voice = sound.synth.new()
    is_playing = voice.isPlaying
    try:
        copy.copy(playdate.getSystemMenu())
    except TypeError as error:
        print(error, is_playing())


def waiting() -> None:
    def chapter(number: int) -> Iterator[int]:
        playdate.wait(500)
        yield number

    def story() -> Iterator[int]:
        for number in (1, 2):
            yield sum(each for each in chapter(number))

    def update() -> None:
        print(next(steps, -1), playdate.getCurrentTimeMilliseconds() // 500)

    steps = story()
    playdate.update = update


CASES: dict[str, Callable[[], None]] = {
    "lists": lists,
    "strings": strings,
    "binary": binary,
    "dicts": dicts,
    "records": records,
    "results": results,
    "objects": objects,
    "callbacks": callbacks,
    "generic": generic,
    "waiting": waiting,
}

if __name__ == "__main__":
    playdate.update = lambda: None
    CASES[playdate.argv[1]]()
