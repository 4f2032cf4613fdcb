"""The system menu: the game's own items, under the player's control until the menu closes."""

from dataclasses import dataclass
from functools import cache

import pygame

from playdate_stubs.emulator.hosts import Session

_PANEL = pygame.Rect(200, 0, 200, 240)
_ROW_HEIGHT = 34


@dataclass
class _Row:
    title: str
    kind: str = "action"
    options: tuple[str, ...] = ()
    value: int = 0
    """Whether a checkmark is set, or an option's zero-based place."""


@cache
def _veil() -> pygame.Surface:
    veil = pygame.Surface((200, 240), pygame.SRCALPHA)
    for y in range(240):
        for x in range(y % 2, 200, 2):
            veil.set_at((x, y), "black")
    return veil


class SystemMenu:
    """Opening it pauses the game. As on the device, the items' callbacks run when it closes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        session.event("pause")
        self._items = [
            _Row(
                item.title,
                item.kind,
                tuple(item.options or ()),
                int(item.value or 0) - (item.kind == "options"),
            )
            for item in session.device.menu.items
        ]
        self._values_before = [row.value for row in self._items]
        self._rows = [_Row("Resume"), *self._items, _Row("Quit")]
        self._selected = 0
        self._font = pygame.font.Font(None, 25)
        self.is_open = True
        self.wants_quit = False

    def press(self, button: str) -> None:
        row = self._rows[self._selected]
        if button in ("up", "down"):
            self._selected = (self._selected + (1 if button == "down" else -1)) % len(self._rows)
        elif button == "b":
            self.close()
        elif row.kind == "checkmark":
            row.value = int(not row.value)
        elif row.kind == "options":
            row.value = (row.value + (-1 if button == "left" else 1)) % len(row.options)
        elif button == "a" and row is self._rows[-1]:
            self.wants_quit = True
        elif button == "a":
            self.close(row)

    def close(self, chosen: _Row | None = None, resume: bool = True) -> None:
        self.is_open = False
        changed = [row for row, was in zip(self._items, self._values_before, strict=True) if row.value != was]
        for row in changed + [row for row in self._items if row is chosen]:
            if self._session.device.menu.has(row.title):
                self._session.menu(row.title, row.options[row.value] if row.kind == "options" else None)
        if resume:
            self._session.event("resume")

    def draw(self, screen: pygame.Surface) -> None:
        """Over the game's 400 by 240 picture."""
        if picture := self._session.device.menu.image:
            colours = picture.convert("RGBA")
            screen.blit(pygame.image.frombytes(colours.tobytes(), colours.size, "RGBA"))
        else:
            screen.blit(_veil())
        screen.fill("white", _PANEL)
        screen.fill("black", (_PANEL.left, 0, 2, 240))
        top = (240 - _ROW_HEIGHT * len(self._rows)) // 2
        for place, row in enumerate(self._rows):
            box = pygame.Rect(_PANEL.left + 8, top + place * _ROW_HEIGHT, 186, _ROW_HEIGHT - 4)
            self._draw_row(screen, row, box, place == self._selected)

    def _draw_row(self, screen: pygame.Surface, row: _Row, box: pygame.Rect, selected: bool) -> None:
        ink, paper = ("white", "black") if selected else ("black", "white")
        pygame.draw.rect(screen, paper, box, border_radius=4)
        room = box.inflate(-14, 0)
        if row.kind == "checkmark":
            square = pygame.Rect(room.right - 16, room.centery - 8, 16, 16)
            pygame.draw.rect(screen, ink, square, 2)
            if row.value:
                screen.fill(ink, square.inflate(-8, -8))
            room.width -= 22
        elif row.kind == "options":
            option = self._text(row.options[row.value], ink, room.width // 2)
            screen.blit(option, option.get_rect(midright=room.midright))
            room.width -= option.get_width() + 8
        title = self._text(row.title, ink, room.width)
        screen.blit(title, title.get_rect(midleft=room.midleft))

    def _text(self, text: str, ink: str, width: int) -> pygame.Surface:
        shown = text = "".join(character for character in text if character.isprintable())
        while text and self._font.size(shown)[0] > width:
            text = text[:-1]
            shown = f"{text}…"
        return self._font.render(shown, False, ink)
