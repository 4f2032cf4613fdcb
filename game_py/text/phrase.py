"""A piece of text in both languages."""

from game_py.saves.settings import Language

_is_german = False


def use_language(language: Language) -> None:
    global _is_german
    _is_german = language is Language.GERMAN


class Phrase:
    def __init__(self, english: str, german: str) -> None:
        self.english = english
        self.german = german

    @property
    def text(self) -> str:
        return self.german if _is_german else self.english

    def of(self, first: str, second: str = "") -> str:
        """The text with {0} and {1} filled in."""
        return self.text.replace("{0}", first).replace("{1}", second)
