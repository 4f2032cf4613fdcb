"""What the window shows: the screen, scaled by whole pixels, above a strip with the keys and the crank."""

import os
import textwrap

import pygame
from PIL import Image

from playdate_stubs.player import NoDisplay
from playdate_stubs.player.captures import SIZE

_STRIP = 46
_INK, _PAPER, _CASE, _LABEL = (49, 47, 40), (215, 212, 204), (255, 200, 51), (60, 45, 0)
_KEYS = (
    "Arrows: d-pad     Space or Enter: A     Backspace or Z: B     Wheel: crank     D: dock",
    "Esc: system menu     L: lock     R: restart     P: save a PNG     G: record a GIF",
)


def picture(screen: bytes) -> pygame.Surface:
    """A black and white surface from `Device.screen_bytes`."""
    return pygame.image.frombytes(Image.frombytes("1", SIZE, screen).convert("RGB").tobytes(), SIZE, "RGB")


def packed(surface: pygame.Surface) -> bytes:
    """The inverse of `picture`."""
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB")).convert("1").tobytes()


class View:
    def __init__(self, title: str, scale: int) -> None:
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise NoDisplay
            pygame.display.set_mode((SIZE[0] * scale, SIZE[1] * scale + _STRIP), pygame.RESIZABLE)
        except pygame.error as error:
            raise NoDisplay from error
        pygame.display.set_caption(title)
        pygame.font.init()
        self._font = pygame.font.Font(None, 21)
        self._small_font = pygame.font.Font(None, 13)
        self._shown: object = None

    def invalidate(self) -> None:
        self._shown = None

    def show(self, screen: bytes, crank: float | None, notice: str, problem: str) -> None:
        """`crank` is its angle, or None when docked. A `problem` covers the screen."""
        window = pygame.display.get_surface()
        assert window
        state = (screen, crank, notice, problem, window.get_size())
        if state == self._shown:
            return
        self._shown = state
        stage = pygame.Rect(0, 0, window.get_width(), max(1, window.get_height() - _STRIP))
        window.fill(_INK)
        if problem:
            self._draw_problem(window, stage, problem)
        else:
            self._draw_screen(window, stage, screen)
        self._draw_strip(window, pygame.Rect(0, stage.bottom, stage.width, _STRIP), crank, notice)
        pygame.display.flip()

    def _draw_screen(self, window: pygame.Surface, stage: pygame.Rect, screen: bytes) -> None:
        surface = picture(screen)
        surface.fill(
            [paper - ink for paper, ink in zip(_PAPER, _INK, strict=True)], None, pygame.BLEND_RGB_MULT
        )
        surface.fill(_INK, None, pygame.BLEND_RGB_ADD)
        surface = pygame.transform.scale_by(
            surface, max(1, min(stage.width // SIZE[0], stage.height // SIZE[1]))
        )
        window.blit(surface, surface.get_rect(center=stage.center))

    def _draw_problem(self, window: pygame.Surface, stage: pygame.Rect, problem: str) -> None:
        """Rows of equal cells, so that a mark under a source line points at its column."""
        cell, height = self._font.size("n")[0] + 1, self._font.get_linesize() + 3
        columns = max(10, (stage.width - 24) // cell)
        rows = [row for line in problem.splitlines() for row in textwrap.wrap(line, columns) or [""]]
        for y, row in zip(range(12, stage.height - height, height), rows, strict=False):
            for column, character in enumerate(row):
                if character.isprintable():
                    glyph = self._font.render(character, True, _PAPER)
                    window.blit(glyph, glyph.get_rect(midtop=(16 + column * cell, y)))

    def _draw_strip(
        self, window: pygame.Surface, strip: pygame.Rect, crank: float | None, notice: str
    ) -> None:
        window.fill(_CASE, strip)
        font = self._font if strip.width >= 2 * SIZE[0] else self._small_font
        lines = (notice,) if notice else _KEYS
        for row, line in enumerate(lines):
            text = font.render(line, True, _LABEL)
            window.blit(text, text.get_rect(midleft=(8, strip.centery + row * 18 - (len(lines) - 1) * 9)))
        hub = pygame.Vector2(strip.right - 24, strip.centery)
        pygame.draw.aacircle(window, _LABEL, hub, 17, 1)
        pygame.draw.aacircle(window, _LABEL, hub, 3)
        if crank is not None:
            handle = hub + pygame.Vector2(0, -13).rotate(crank)
            pygame.draw.line(window, _LABEL, hub, handle, 3)
            pygame.draw.aacircle(window, _LABEL, handle, 4)
