"""The words of the review."""

from typing import Final

from game_py.text.phrase import Phrase

REVIEW: Final = Phrase("Review", "Rückblick")
TURN_OF: Final = Phrase("Turn {0} of {1}", "Zug {0} von {1}")
MARKS: Final = ["·", "✓", "★", "?", "▼"]
VERDICTS: Final = [  # by Verdict's value, like MARKS
    Phrase("No pair", "Kein Paar"),
    Phrase("Best play", "Bester Zug"),
    Phrase("Luck", "Glück"),
    Phrase("Forgotten", "Vergessen"),
    Phrase("Weaker", "Schwächer"),
]
CHOICES: Final = [  # by Choice's value
    Phrase("The known pair", "Bekanntes Paar"),
    Phrase("New, then new", "Neu, dann neu"),
    Phrase("New, then old", "Neu, dann alt"),
    Phrase("Old, then new", "Alt, dann neu"),
    Phrase("Old, then old", "Alt, dann alt"),
    Phrase("Its partner", "Das Gegenstück"),
]
RANK: Final = Phrase("Rank {0} of {1}", "Rang {0} von {1}")

TOOK_PAIR: Final = Phrase("{0} took a pair.", "{0} hat ein Paar gefunden.")
MISSED: Final = Phrase("{0} found no pair.", "{0} hat kein Paar gefunden.")
REMEMBERED_PAIR: Final = Phrase(
    "A pair from memory. Well played!", "Ein Paar aus dem Gedächtnis. Gut gespielt!"
)
SURE_PAIR: Final = Phrase("A pair, and no luck needed.", "Ein Paar, ganz ohne Glück.")
GOOD_MISS: Final = Phrase(
    "No pair, but with what had been shown\nthere was no better way to play.",
    "Kein Paar, aber mit den bekannten Karten\ngab es keinen besseren Zug.",
)
LUCKY_PAIR: Final = Phrase(
    "A lucky pair: the second card\nhad never been shown.",
    "Ein Glückspaar: Die zweite Karte\nwar noch nie zu sehen.",
)
FORGOT_PARTNER: Final = Phrase(
    "The partner lay in the dashed frame.\nIt had been shown on turn {0}.",
    "Das Gegenstück lag im gestrichelten Rahmen.\nEs war in Zug {0} zu sehen.",
)
FORGOT_PAIR: Final = Phrase(
    "A known pair was left lying. The card in\nthe dashed frame had been shown on turn {0}.",
    "Ein bekanntes Paar blieb liegen. Die Karte im\ngestrichelten Rahmen war in Zug {0} zu sehen.",
)
WEAKER_BY: Final = Phrase(
    "Another choice was worth {0} pairs more.\nAn old card is one that had been shown before.",
    "Eine andere Wahl war {0} Paare mehr wert.\nAlt heißt: Die Karte war schon zu sehen.",
)
WEAKER_ALONE: Final = Phrase(
    "An old card shows nothing new.\nTwo new cards would have told you more.",
    "Eine alte Karte zeigt nichts Neues.\nZwei neue hätten dir mehr verraten.",
)

REMEMBERED: Final = Phrase("Remembered {0} of {1}", "Gemerkt: {0} von {1}")
NOTHING_TO_REMEMBER: Final = Phrase("No memory needed", "Nichts zu merken")
ONE_LUCKY: Final = Phrase("1 lucky pair", "1 Glückspaar")
LUCKY: Final = Phrase("{0} lucky pairs", "{0} Glückspaare")
BEST_PLAYS: Final = Phrase("Best play {0} of {1}", "Beste Züge: {0} von {1}")
PAR: Final = Phrase(
    "You took {0} turns. Perfect memory averages {1}.", "Du: {0} Züge. Perfektes Gedächtnis: im Schnitt {1}."
)
ABOUT_DOG_EARS: Final = Phrase(
    "A black corner marks an old card: one seen before.", "Schwarze Ecke: eine alte, schon gesehene Karte."
)
HOW_TO_WIND: Final = Phrase(
    "Crank or press ◀▶ to wind through the game.", "Kurble oder drück ◀▶, um durch das Spiel zu spulen."
)
