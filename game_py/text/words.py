"""The words of the menus, the table and the result. Lines are broken here, so that drawing need not."""

from typing import Final

from game_py.text.phrase import Phrase

CONTINUE: Final = Phrase("Continue", "Weiterspielen")
CONTINUE_DAILY: Final = Phrase("Continue daily", "Tagesspiel")
LAST_RESULT: Final = Phrase("Last result", "Ergebnis")
NEW_GAME: Final = Phrase("New game", "Neues Spiel")
HOW_TO_PLAY: Final = Phrase("How to play", "Anleitung")
RECORDS: Final = Phrase("Records", "Rekorde")
SETTINGS: Final = Phrase("Settings", "Einstellungen")
TITLE: Final = Phrase("Title", "Titel")
LOADING: Final = Phrase("Setting out your game", "Dein Spiel wird aufgebaut")

ON: Final = Phrase("On", "An")
OFF: Final = Phrase("Off", "Aus")
BACK: Final = Phrase("Ⓑ Back", "Ⓑ Zurück")
CHANGE: Final = Phrase("◀▶ Change", "◀▶ Ändern")
TURN_PAGE: Final = Phrase("◀▶ Page {0} of {1}", "◀▶ Seite {0} von {1}")

# Set-up
MODE: Final = Phrase("Mode", "Modus")
OPPONENT: Final = Phrase("Opponent", "Gegner")
PREVIEW: Final = Phrase("Preview", "Vorschau")
PAIRS: Final = Phrase("Pairs", "Paare")
DECK: Final = Phrase("Deck", "Karten")
SEED: Final = Phrase("Seed", "Code")
RANDOM: Final = Phrase("Random", "Zufall")
DEAL: Final = Phrase("Deal", "Austeilen")
PRESS_TO_ENTER: Final = Phrase("Ⓐ Enter a seed", "Ⓐ Code eingeben")
LEVEL: Final = Phrase("Level {0} of 5", "Stufe {0} von 5")
CARD_COUNT: Final = Phrase("{0} cards", "{0} Karten")
MODES: Final = [  # by Mode's value
    Phrase("Computer", "Computer"),
    Phrase("Two players", "Zu zweit"),
    Phrase("Solo", "Solo"),
    Phrase("Daily", "Tagesspiel"),
]
ABOUT_MODES: Final = [
    Phrase("Five opponents,\nfrom forgetful\nto flawless.", "Fünf Gegner,\nvon schusselig\nbis fehlerlos."),
    Phrase("Pass the\nPlaydate\nto and fro.", "Reicht die\nPlaydate\nhin und her."),
    Phrase("Clear the table\nin few turns\nand little time.", "Räum ab, mit\nwenig Zügen\nund wenig Zeit."),
    Phrase(
        "One deal for\neverybody. Your\nfirst try counts.", "Ein Spiel für\nalle. Der erste\nVersuch zählt."
    ),
]
ABOUT_PREVIEW: Final = Phrase("See every card\nbefore you\nbegin.", "Sieh zu Beginn\nkurz alle\nKarten.")
ABOUT_SEED: Final = Phrase(
    "Same seed,\nsame deal,\nbut no records.", "Gleicher Code,\ngleiche Karten.\nKeine Rekorde."
)
DECKS: Final = [
    Phrase("Animals", "Tiere"),
    Phrase("Snacks", "Leckeres"),
    Phrase("Things", "Dinge"),
]
SEED_HELP: Final = Phrase(
    "The same seed always gives the same deal.\nA game on an entered seed sets no record.",
    "Derselbe Code verteilt die Karten immer gleich.\nEin Spiel mit eigenem Code zählt nicht als Rekord.",
)
USE_SEED: Final = Phrase("✛ Change   Ⓐ Done", "✛ Ändern   Ⓐ Fertig")
START_OVER: Final = Phrase("Start a new game?", "Neues Spiel beginnen?")
WILL_BE_LOST: Final = Phrase("Your unfinished game will be lost.", "Dein angefangenes Spiel geht verloren.")
KEEP_GAME: Final = Phrase("Ⓑ Keep it", "Ⓑ Behalten")
REPLACE_GAME: Final = Phrase("Ⓐ New game", "Ⓐ Neues Spiel")

# The table's panel
TURN: Final = Phrase("Turn {0}", "Zug {0}")
TURNS: Final = Phrase("Turns", "Züge")
TIME: Final = Phrase("Time", "Zeit")
HOW_TO_PICK: Final = Phrase("✛ Move\nⒶ Flip", "✛ Wählen\nⒶ Drehen")
GO_ON: Final = Phrase("Ⓐ Go on", "Ⓐ Weiter")
MEMORISE: Final = Phrase("Look well!\nⒶ Ready", "Merken!\nⒶ Fertig")
ALREADY_OPEN: Final = Phrase("That one\nis open.", "Die ist\nschon offen.")
A_PAIR: Final = Phrase("A pair!", "Ein Paar!")
GO_AGAIN: Final = Phrase("A pair!\nGo again.", "Ein Paar!\nNoch mal.")
ON_PURPOSE: Final = Phrase("Known card,\non purpose:\nno clues!", "Kenn ich!\nMit Absicht:\nkein Tipp.")
NOT_SAVED: Final = Phrase("Not saved", "Ungesichert")

# The result
WON: Final = Phrase("You win!", "Gewonnen!")
LOST: Final = Phrase("You lose", "Verloren")
DRAW: Final = Phrase("A draw", "Unentschieden")
WINS: Final = Phrase("{0} wins!", "{0} gewinnt!")
CLEARED: Final = Phrase("All pairs found!", "Alle gefunden!")
EVEN: Final = Phrase("Shall we settle it?", "Noch eine Runde?")
NEW_MOST_PAIRS: Final = Phrase("★ Your most pairs yet · Seed {0}", "★ So viele Paare wie noch nie · Code {0}")
NEW_RECORD: Final = Phrase("★ Record", "★ Rekord")
BEST: Final = Phrase("Best: {0}", "Rekord: {0}")
SEED_IS: Final = Phrase("Seed {0}", "Code {0}")
UNRANKED: Final = Phrase("Seed {0} · sets no record", "Code {0} · zählt nicht als Rekord")
DAILY_STREAK: Final = Phrase("Daily of {0} · Streak: {1}", "Tagesspiel vom {0} · Serie: {1}")
DAILY_AGAIN: Final = Phrase(
    "Daily of {0} · only the first try counts", "Tagesspiel vom {0} · nur der erste Versuch zählt"
)
NEXT_GAME: Final = Phrase("Ⓐ Next game", "Ⓐ Neues Spiel")
TO_REVIEW: Final = Phrase("↻ or ▶ Review", "↻ oder ▶ Rückblick")
TO_TITLE: Final = Phrase("Ⓑ Title", "Ⓑ Titel")

# Records
OPPONENTS: Final = Phrase("Opponents", "Gegner")
TALLIES: Final = [
    Phrase("Won", "Siege"),
    Phrase("Drawn", "Remis"),
    Phrase("Lost", "Verloren"),
]
PAIR_COUNT: Final = Phrase("{0} pairs", "{0} Paare")
ABOUT_MOST_PAIRS: Final = Phrase(
    "Your best game against the computer", "Dein bestes Spiel gegen den Computer"
)
MOST_PAIRS: Final = Phrase("Most pairs", "Meiste Paare")
WITH_PREVIEW: Final = Phrase("With preview", "Mit Vorschau")
WITHOUT_PREVIEW: Final = Phrase("Without preview", "Ohne Vorschau")
STREAK: Final = Phrase("Streak", "Serie")
BEST_STREAK: Final = Phrase("Longest streak", "Längste Serie")
LAST_PLAYED: Final = Phrase("Last finished", "Zuletzt gelöst")

# Settings
LOOK_TIME: Final = Phrase("Time to look", "Zeit zum Merken")
SECONDS: Final = Phrase("{0} s", "{0} s")
SOUND: Final = Phrase("Sound", "Ton")
LANGUAGE: Final = Phrase("Language", "Sprache")
OWN_LANGUAGE: Final = Phrase("English", "Deutsch")
INTRO: Final = Phrase("Intro", "Intro")
FRAME_TIME: Final = Phrase("Frame time", "Rechenzeit")
ABOUT_SETTINGS: Final = [
    Phrase("How long two cards stay up when they differ.", "So lange bleiben zwei ungleiche Karten offen."),
    Phrase("All that you can hear, you can also see.", "Alles, was zu hören ist, ist auch zu sehen."),
    Phrase("Auch auf Deutsch.", "Also in English."),
    Phrase("The cards that turn over as the game starts.", "Die Karten, die sich beim Start umdrehen."),
    Phrase(
        "Shows the slowest frame's work, and frames a second.",
        "Zeigt das langsamste Bild und Bilder pro Sekunde.",
    ),
]

NOTICES: Final = [  # by Notice's value
    Phrase(
        "The saved game was damaged.\nIt goes on from the last good move.",
        "Der Spielstand war beschädigt.\nEs geht beim letzten heilen Zug weiter.",
    ),
    Phrase(
        "The saved game was damaged\nand has been set aside.",
        "Der Spielstand war beschädigt\nund wurde beiseitegelegt.",
    ),
    Phrase(
        "The records were damaged.\nWhat could be read has been kept.",
        "Die Rekorde waren beschädigt.\nWas lesbar war, bleibt erhalten.",
    ),
    Phrase(
        "The settings were damaged.\nWhat could be read has been kept.",
        "Die Einstellungen waren beschädigt.\nWas lesbar war, bleibt erhalten.",
    ),
    Phrase(
        "A save from a newer version\nwas left as it is.",
        "Ein Spielstand einer neueren Version\nbleibt unverändert.",
    ),
    Phrase(
        "A save could not be read.\nRestart to try again.",
        "Ein Spielstand war nicht lesbar.\nEin Neustart versucht es noch einmal.",
    ),
    Phrase("Could not save. Play goes on.", "Sichern fehlgeschlagen. Das Spiel geht weiter."),
]
