"""What the review says beside and below the board."""

from typing import Final

from game_py.review.review import Review
from game_py.review.verdicts import Summary, Turn, Verdict
from game_py.rules.setup import Mode
from game_py.text import commentary, numbers, words
from game_py.text.cast import name_of
from game_py.turns.game import Game
from game_py.views.damage import WIDTH
from game_py.views.deck import MEDIUM, load_deck
from game_py.views.pen import BLACK, BOLD, INVERT, SMALL, TEXT, WHITE, fill, plate
from game_py.views.pictures import Emblem, Mood, draw_emblem, draw_portrait

BOARD_WIDTH: Final = 232
BOARD_HEIGHT: Final = 174

_LEFT: Final = BOARD_WIDTH + 8
_WIDTH: Final = WIDTH - _LEFT - 6
_PICTURE_LEFT: Final = _LEFT + (_WIDTH - 64) // 2


def paint_turn(game: Game, turn: Turn, index: int, scores: list[int]) -> None:
    setup = game.setup
    _paint_ground(_explanation(game, turn))
    TEXT.centre(commentary.TURN_OF.of(str(index + 1), str(game.table.turns)), _LEFT, 4, _WIDTH, WHITE)
    if setup.is_two_sided:
        TEXT.centre(f"{name_of(setup, turn.seat)}  ·  {scores[0]} : {scores[1]}", _LEFT, 22, _WIDTH, WHITE)
    else:
        TEXT.centre(f"{words.PAIRS.text} {scores[0]}/{setup.pairs}", _LEFT, 22, _WIDTH, WHITE)
    plate(_LEFT - 2, 43, _WIDTH + 4, 28, WHITE)
    verdict = commentary.VERDICTS[turn.verdict.value].text
    if turn.verdict is Verdict.NONE:
        BOLD.centre(words.A_PAIR.text if turn.is_pair else verdict, _LEFT, 44, _WIDTH)
        draw_portrait(setup.level, Mood.GLAD if turn.is_pair else Mood.CALM, _PICTURE_LEFT, 90)
        return
    BOLD.centre(f"{commentary.MARKS[turn.verdict.value]} {verdict}", _LEFT, 44, _WIDTH)
    if setup.is_two_sided:
        _paint_options(turn)
    else:
        deck = load_deck(setup.deck, MEDIUM)
        deck.draw_front(game.table.faces[turn.first], _LEFT + 20, 85)
        deck.draw_front(game.table.faces[turn.second], _LEFT + 80, 85)
        TEXT.centre(commentary.CHOICES[turn.choice.value].text, _LEFT, 146, _WIDTH, WHITE)


def paint_summary(game: Game, review: Review) -> None:
    setup = game.setup
    caption = commentary.HOW_TO_WIND.text
    if setup.is_two_sided:
        caption = f"{caption}\n{commentary.ABOUT_DOG_EARS.text}"
    else:
        caption = f"{commentary.PAR.of(str(review.length), numbers.hundredths(review.par))}\n{caption}"
    _paint_ground(caption)
    if setup.mode is Mode.DUO:
        _paint_tally(name_of(setup, 0), review.summaries[0], 3)
        _paint_tally(name_of(setup, 1), review.summaries[1], 89)
    else:
        draw_emblem(Emblem.LENS, _PICTURE_LEFT, 10)
        _paint_tally(commentary.REVIEW.text, review.summaries[0], 82)


def _paint_ground(caption: str) -> None:
    fill(BOARD_WIDTH, 0, WIDTH - BOARD_WIDTH, BOARD_HEIGHT, BLACK)
    fill(0, BOARD_HEIGHT, WIDTH, 1, BLACK)
    TEXT.paragraph(caption, 4, BOARD_HEIGHT + 21, WIDTH - 8)


def _paint_options(turn: Turn) -> None:
    """Each with the pairs that it can be expected to bring."""
    SMALL.left(commentary.RANK.of(str(turn.rank), str(len(turn.options))), _LEFT, 74, 104, WHITE)
    SMALL.right(words.PAIRS.text, _LEFT + 104, 74, _WIDTH - 104, WHITE)
    fill(_LEFT, 90, _WIDTH, 1, WHITE)
    y = 92
    for option in turn.options:
        SMALL.left(commentary.CHOICES[option.choice.value].text, _LEFT, y, 118, WHITE)
        SMALL.right(numbers.hundredths(option.expected), _LEFT + 118, y, _WIDTH - 118, WHITE)
        if option.choice is turn.choice:
            plate(_LEFT - 3, y, _WIDTH + 6, 16, INVERT, 3)
        y += 16


def _paint_tally(heading: str, summary: Summary, y: int) -> None:
    BOLD.centre(heading, _LEFT, y, _WIDTH, WHITE)
    remembered = commentary.REMEMBERED.of(str(summary.remembered), str(summary.chances))
    if summary.chances == 0:
        remembered = commentary.NOTHING_TO_REMEMBER.text
    best = commentary.BEST_PLAYS.of(str(summary.best), str(summary.turns))
    lucky = commentary.ONE_LUCKY.text if summary.lucky == 1 else commentary.LUCKY.of(str(summary.lucky))
    TEXT.paragraph(f"{remembered}\n{best}\n{lucky}", BOARD_WIDTH + 2, y + 53, WIDTH - BOARD_WIDTH - 4, WHITE)


def _explanation(game: Game, turn: Turn) -> str:
    if turn.verdict is Verdict.NONE:
        return (commentary.TOOK_PAIR if turn.is_pair else commentary.MISSED).of(
            name_of(game.setup, turn.seat)
        )
    if turn.verdict is Verdict.FORGOT:
        is_partner = game.table.faces[turn.forgotten] == game.table.faces[turn.first]
        return (commentary.FORGOT_PARTNER if is_partner else commentary.FORGOT_PAIR).of(str(turn.seen_on + 1))
    if turn.verdict is Verdict.LUCKY:
        return commentary.LUCKY_PAIR.text
    if turn.verdict is Verdict.WEAKER:
        for option in turn.options:
            if option.choice is turn.choice:
                return commentary.WEAKER_BY.of(
                    numbers.hundredths(max(turn.options[0].expected - option.expected, 1))
                )
        return commentary.WEAKER_ALONE.text
    if not turn.is_pair:
        return commentary.GOOD_MISS.text
    return commentary.REMEMBERED_PAIR.text if turn.is_remembered else commentary.SURE_PAIR.text
