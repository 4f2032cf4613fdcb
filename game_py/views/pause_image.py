"""What shows beside the system menu. It covers the table, so that a pause is no way to study it."""

from typing import Final

from game_py.rules.setup import Mode
from game_py.text import numbers, words
from game_py.text.cast import name_of
from game_py.turns.game import Game
from game_py.views.damage import HEIGHT, WIDTH
from game_py.views.pen import BLACK, BOLD, HEADLINE, TEXT, WHITE, fill, framed_plate
from game_py.views.pictures import Emblem, Mood, draw_cloth, draw_emblem, draw_portrait
from playdate_stubs.playdate import graphics as gfx

_LEFT: Final = 24
_WIDTH: Final = 152


def pause_image(game: Game) -> gfx.image:
    setup = game.setup
    image = gfx.image.new(WIDTH, HEIGHT, BLACK)
    gfx.pushContext(image)
    draw_cloth()
    framed_plate(10, 10, 180, 220, WHITE)
    if setup.mode is Mode.COMPUTER:
        draw_portrait(setup.level, Mood.CALM, 68, 18)
    else:
        draw_emblem(Emblem(setup.mode.value), 68, 18)
    if setup.is_two_sided:
        _paint_line(name_of(setup, 0), str(game.table.scores[0]), 90)
        _paint_line(name_of(setup, 1), str(game.table.scores[1]), 126)
        TEXT.centre(f"{words.TURNS.text}: {game.table.turns}", _LEFT, 178, _WIDTH)
    else:
        _paint_line(words.PAIRS.text, str(game.table.scores[0]), 90)
        _paint_line(words.TURNS.text, str(game.table.turns), 126)
        TEXT.centre(f"{words.TIME.text}: {numbers.duration(game.clock)}", _LEFT, 178, _WIDTH)
    fill(_LEFT, 169, _WIDTH, 1, BLACK)
    if setup.mode is Mode.DAILY:
        TEXT.centre(f"{words.MODES[setup.mode.value].text}: {numbers.date(setup.day)}", _LEFT, 200, _WIDTH)
    else:
        TEXT.centre(words.SEED_IS.of(str(setup.seed)), _LEFT, 200, _WIDTH)
    gfx.popContext()
    return image


def _paint_line(label: str, figure: str, y: int) -> None:
    BOLD.left(label, _LEFT, y + 8, 100)
    HEADLINE.right(figure, _LEFT + 100, y, _WIDTH - 100)
