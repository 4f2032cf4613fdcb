"""The pages of How to play."""

from typing import Final

from game_py.text.phrase import Phrase

HEADINGS: Final = [
    Phrase("Find the pairs", "Finde die Paare"),
    Phrase("Remember the rest", "Merk dir den Rest"),
    Phrase("Most pairs wins", "Mehr Paare gewinnen"),
    Phrase("Controls", "Steuerung"),
    Phrase("Look back", "Rückblick"),
]
LESSONS: Final = [
    Phrase(
        "Turn two cards. If they match,\nthe pair is yours and you go again.",
        "Dreh zwei Karten um. Sind sie gleich, gehört\ndas Paar dir und du bist noch einmal dran.",
    ),
    Phrase(
        "If they differ, they turn back and the turn passes.\nRemember where they lie!",
        "Sind sie verschieden, drehen sie sich zurück und\nder Zug ist vorbei. Merk dir, wo sie liegen!",
    ),
    Phrase(
        "Your pairs lie on white, your opponent's on black.\nAlone, play for few turns and a short time.",
        "Deine Paare liegen auf Weiß, fremde auf Schwarz.\nAllein zählen wenige Züge und kurze Zeit.",
    ),
    Phrase(
        "✛ or the crank moves. Ⓐ flips a card, or ends\nyour look. Ⓑ leaves: the game is always saved.",
        "✛ oder Kurbel wählt. Ⓐ dreht um oder kürzt das\nMerken ab. Ⓑ geht zurück, alles bleibt gesichert.",
    ),
    Phrase(
        "After a game, crank through it turn by turn\nto see what was skill and what was luck.",
        "Kurble nach dem Spiel Zug für Zug hindurch\nund sieh, was Können war und was Glück.",
    ),
]
