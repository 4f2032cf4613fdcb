"""Redraws Source/images, Source/fonts and Source/launcher."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.art import cards, ink, lands, launcher, lettering, logo, portraits, props, trinkets
from tools.art.decks import DECKS, emoji
from tools.art.ink import Picture
from tools.art.output import write
from tools.art.typefaces import EMOJI, JERSEY_10, JERSEY_15, JERSEY_25

SOURCE = Path(__file__).parents[2] / "Source"


def _table(name: str, cells: Sequence[Picture], columns: int) -> tuple[str, Picture]:
    return f"{name}-table-{cells[0].width}-{cells[0].height}.png", ink.sheet(cells, columns)


def files() -> Iterator[tuple[str, Picture | str]]:
    stages = len(cards.FLIP_WIDTHS)
    for size in cards.SIZES:
        yield _table(f"images/cursors-{size.name}", cards.cursor_cells(size), 5)
        yield _table(f"images/cards-{size.name}", cards.stock_cells(size, DECKS), stages)
    for size in cards.FACE_SIZES:
        for deck in DECKS:
            faces = cards.face_cells(size, [emoji(character) for character in deck.faces])
            yield _table(f"images/{deck.name}-{size.name}", faces, 12)
    yield _table("images/cards-logo", cards.stock_cells(logo.CARD, DECKS[:1]), stages)
    yield _table("images/letters-logo", cards.face_cells(logo.CARD, logo.initials()), 6)
    yield _table("images/portraits", portraits.portrait_cells(64, 2), len(portraits.Mood))
    yield _table("images/posters", portraits.portrait_cells(100, 3), len(portraits.Mood))
    yield _table("images/trinkets", trinkets.trinket_cells(), 6)
    yield _table("images/emblems", trinkets.emblem_cells(), 5)
    yield _table("images/badges", trinkets.badge_cells(), 8)
    yield _table("images/ratings", trinkets.rating_cells(), 4)
    yield _table("images/lands", lands.land_cells(), 1)
    yield _table("images/pawn", [trinkets.pawn()], 1)
    yield _table("images/paw", [props.paw()], 1)
    yield _table("images/paw-down", [props.paw_from_above()], 1)
    yield _table("images/cat", [props.sleeping_cat()], 1)
    yield _table("images/carousel", [props.carousel(1), props.carousel(2)], 1)
    yield _table("images/cloth", [logo.cloth((400, 240))], 1)
    for font in lettering.FONTS:
        description, cells = lettering.render(font)
        yield f"fonts/{font.name}.fnt", description
        yield _table(f"fonts/{font.name}", cells, 16)
    for name, picture in launcher.launcher_pictures().items():
        yield f"launcher/{name}.png", picture
    for name, text in launcher.launcher_animations().items():
        yield f"launcher/{name}", text
    yield "licences/Noto-Emoji.txt", _notice("The card faces and emblems are", EMOJI.name, EMOJI.licence())
    jersey = {typeface.licence() for typeface in (JERSEY_10, JERSEY_15, JERSEY_25)}
    yield "licences/Jersey.txt", _notice("The fonts are", "Jersey 10, 15 and 25", "\n".join(sorted(jersey)))


def _notice(what: str, typeface: str, licence: str) -> str:
    return f"{what} rendered from {typeface}.\n\n{licence}"


if __name__ == "__main__":
    write(SOURCE, ((name, e if isinstance(e, str) else e.convert("RGBA")) for name, e in files()))
