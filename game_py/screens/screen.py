"""What a screen is, and what it is given."""

from abc import ABC, abstractmethod
from enum import Enum

from game_py import sounds
from game_py.saves.keeper import Keeper
from game_py.sounds import Sounds
from game_py.turns.game import Game
from game_py.views.card import Card
from game_py.views.damage import HEIGHT, Area, Damage
from playdate_stubs.toolbox.controls import Controls


class Kind(Enum):
    """Names a screen in the parity snapshot."""

    INTRO = 0
    TITLE = 1
    SETUP = 2
    SEED = 3
    CONFIRM = 4
    TABLE = 5
    RESULT = 6
    REVIEW = 7
    HOW_TO_PLAY = 8
    RECORDS = 9
    SETTINGS = 10


class Shell(ABC):
    """What the screens share. Routes that lead in a circle are here, so that imports run one way."""

    def __init__(self) -> None:
        self.keeper = Keeper()
        self.controls = Controls()
        self.damage = Damage()
        self.speaker = Sounds(self.keeper.settings)

    @abstractmethod
    def show(self, screen: "Screen") -> None:
        """From the next frame on."""

    @abstractmethod
    def show_title(self) -> None: ...

    @abstractmethod
    def play(self, game: Game) -> None:
        """Shows its table, or its result if it is over."""

    @abstractmethod
    def apply_settings(self) -> None:
        """Saves them, and lets them take effect."""


class Screen(ABC):
    def __init__(self, shell: Shell, kind: Kind) -> None:
        self.shell = shell
        self.controls = shell.controls
        self.kind = kind
        self.game: Game | None = None  # for the pause image

    @abstractmethod
    def update(self) -> None:
        """Reads the controls, and adds what changed to the shell's damage."""

    @abstractmethod
    def paint(self, area: Area) -> None:
        """Covers `area`, to which drawing is clipped. It changes no state."""

    def open(self) -> None:  # noqa: B027
        """Before its first update, and again on coming back to it."""

    def close(self) -> None:  # noqa: B027
        """After its last update."""

    def selection(self) -> int:
        """The row, page, digit, place or turn that the player is on."""
        return 0

    def focus(self) -> tuple[int, int]:
        """From the top of the highest card that has to stay in sight to the bottom of the lowest."""
        return HEIGHT, 0

    def cards(self) -> list[Card]:
        """The cards in play."""
        return []

    def go_to(self, screen: "Screen") -> None:
        self.shell.speaker.play(sounds.CONFIRM)
        self.shell.show(screen)

    def go_back(self, screen: "Screen | None") -> None:
        """To the title, if `screen` is None."""
        self.shell.speaker.play(sounds.BACK)
        if screen is None:
            self.shell.show_title()
        else:
            self.shell.show(screen)
