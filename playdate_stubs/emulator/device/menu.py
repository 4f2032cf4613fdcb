"""The game's part of the system menu."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from playdate_stubs.emulator.device.arguments import text
from playdate_stubs.emulator.device.graphics.picture import Picture
from playdate_stubs.playdate._binding.values import Callback, SdkError, Userdata, Value

if TYPE_CHECKING:
    from PIL import Image

MAX_ITEMS = 3
_SWITCH = {"on": True, "true": True, "off": False, "false": False}


@dataclass(eq=False)
class MenuItem:
    title: str
    kind: Literal["action", "checkmark", "options"]
    callback: Callback | None
    options: list[str] = field(default_factory=list)
    value: int = 0
    """A bool for a checkmark; for options, the number of the chosen one, from 1."""

    def lua_value(self) -> Value:
        return self.options[self.value - 1].encode() if self.kind == "options" else self.value

    def set_value(self, value: Value) -> None:
        if self.kind == "checkmark":
            self.value = bool(value)
        elif self.kind == "action":
            self.value = value if isinstance(value, int) else 0
        elif isinstance(value, bytes) and text(value) in self.options:
            self.value = self.options.index(text(value)) + 1
        else:
            self.value = value if type(value) is int and 1 <= value <= len(self.options) else 1


class Menu:
    def __init__(self) -> None:
        self.items: list[MenuItem] = []
        self.picture: Picture | None = None
        self.picture_offset = 0

    @property
    def image(self) -> Image.Image | None:
        """The picture beside the menu, slid as the game asked."""
        if self.picture is None:
            return None
        return self.picture.cropped(self.picture_offset, 0, 400, 240).to_image()

    def has(self, title: str) -> bool:
        """One item's callback may take away another that the player has just changed."""
        return any(item.title == title for item in self.items)

    def choose(self, title: str, option: str | None = None) -> tuple[Callback | None, tuple[Value, ...]]:
        """Uses an item as a player would. Gives its callback and that callback's arguments."""
        item = next((item for item in self.items if item.title == title), None)
        if item is None:
            titles = ", ".join(repr(item.title) for item in self.items) or "none of the game's"
            raise ValueError(f"the system menu has no item {title!r}; it has {titles}")
        choices = {"action": [], "checkmark": list(_SWITCH), "options": item.options}[item.kind]
        if option is not None and option not in choices:
            offered = ", ".join(map(repr, choices)) or "none"
            raise ValueError(f"the menu item {title!r} has no option {option!r}; it has {offered}")
        if item.kind == "action":
            return item.callback, ()
        if item.kind == "checkmark":
            item.value = not item.value if option is None else _SWITCH[option]
        else:
            item.value = (item.value % len(choices) if option is None else choices.index(option)) + 1
        return item.callback, (item.lua_value(),)


class MenuHandle(Userdata):
    lua_type = "playdate.menu"


class ItemHandle(Userdata):
    """The SDK makes a new one each time it hands an item to the game."""

    lua_type = "playdate.menu.item"

    def __init__(self, serials: Iterator[int], item: MenuItem) -> None:
        super().__init__(serials)
        self.item = item

    def get(self, key: Value) -> Value:
        if key == b"title":
            return self.item.title.encode()
        return self.item.lua_value() if key == b"value" else None

    def set(self, key: Value, value: Value) -> None:
        if key == b"title":
            self.item.title = text(value)
        elif key == b"value":
            self.item.set_value(value)
        else:
            raise SdkError(f"Could not set value for '{text(key)}' on {self.lua_type}")
