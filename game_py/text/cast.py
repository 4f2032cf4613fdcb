"""Who plays."""

from dataclasses import dataclass
from typing import Final

from game_py.rules.setup import PLAYER, Mode, Setup
from game_py.text.phrase import Phrase


@dataclass(frozen=True)
class Character:
    name: str
    about: Phrase
    on_winning: Phrase
    on_losing: Phrase


CHARACTERS: Final = [
    Character(
        "Goldie",
        Phrase("Forgets a card\nbefore it has\nturned back.", "Vergisst eine\nKarte, ehe sie\nwieder liegt."),
        Phrase("I won? Won what?", "Gewonnen? Was denn?"),
        Phrase("Oh, were we playing?", "Ach, wir spielen schon?"),
    ),
    Character(
        "Hops",
        Phrase("Keen, quick\nand easily\ndistracted.", "Eifrig, flink\nund leicht\nabzulenken."),
        Phrase("Again! Again!", "Noch mal! Noch mal!"),
        Phrase("I blinked. Twice.", "Ich hab geblinzelt."),
    ),
    Character(
        "Miso",
        Phrase("Sees more\nthan she\nlets on.", "Sieht mehr,\nals sie\nzugibt."),
        Phrase("And I was half asleep.", "Und das im Halbschlaf."),
        Phrase("I let you win.", "Das war geschenkt."),
    ),
    Character(
        "Olga",
        Phrase("Hardly a card\nescapes\nthose eyes.", "Diesen Augen\nentgeht kaum\neine Karte."),
        Phrase("Just as I foresaw.", "Wie vorhergesehen."),
        Phrase("Who taught you that?", "Woher kannst du das?"),
    ),
    Character(
        "Tembo",
        Phrase("Never forgets,\nand gives\nnothing away.", "Vergisst nie\nund verrät\ndir nichts."),
        Phrase("It is all in the head.", "Alles Kopfsache."),
        Phrase("I shall remember this.", "Das merke ich mir."),
    ),
]

_YOU: Final = Phrase("You", "Du")
_PLAYER: Final = Phrase("Player {0}", "Spieler {0}")


def name_of(setup: Setup, seat: int) -> str:
    if setup.mode is Mode.DUO:
        return _PLAYER.of(str(seat + 1))
    return _YOU.text if seat == PLAYER else CHARACTERS[setup.level - 1].name
