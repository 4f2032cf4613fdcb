"""All that the turns know of the screen."""

from game_py.rules.table import NO_CARD


class Stage:
    """Each method starts something, and the turns wait while `is_busy`. The table has already changed.

    This base shows nothing and is never busy: a replay runs on it.
    """

    def is_busy(self) -> bool:
        """Whether a card, or the computer's cursor, is still moving."""
        return False

    def deal(self) -> None:
        """The cards come onto the table."""

    def show_all(self) -> None:
        """The preview begins."""

    def hide_all(self) -> None:
        """The preview ends."""

    def begin_turn(self, seat: int) -> None:
        """A turn begins, after a pair too."""

    def chosen(self) -> int:
        """The place that a press of A means, or NO_CARD."""
        return NO_CARD

    def refuse(self, place: int) -> None:
        """That card is open already."""

    def reach(self, place: int, on_purpose: bool) -> None:
        """The computer's cursor travels; `on_purpose` if to a known card, to give nothing away."""

    def turn_up(self, place: int) -> None:
        """A card flips open. The second may be picked while the first still moves."""

    def keep(self, first: int, second: int, seat: int) -> None:
        """A pair goes to its finder."""

    def turn_back(self, first: int, second: int) -> None:
        """Two cards flip shut."""
