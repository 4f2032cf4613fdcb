"""One game on a page. The page sends its input as the lines of a script, and is told what to show."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from playdate_stubs.bundle.formats import FormatError, mp3
from playdate_stubs.emulator.device import Listener
from playdate_stubs.emulator.hosts import GameCrashed, ScriptError, Session
from playdate_stubs.player.web.packages import open_game
from playdate_stubs.player.web.saves import BrowserFolder, Storage


class Page(Protocol):
    def show(self, screen: bytes) -> None: ...

    def play(self, sound: bytes) -> None: ...

    def log(self, line: str) -> None: ...

    def stop(self, problem: str) -> None:
        """The game has ended; by itself if `problem` is empty."""


class Handheld:
    """`folder` holds an unpacked game.zip."""

    def __init__(self, folder: str, page: Page) -> None:
        self._page = page
        self._program, self.waits = open_game(Path(folder))
        self._session = Session(self._program)
        self._shown = b""
        self._sound = bytearray()
        self._listeners: list[Listener] = []

    def music(self) -> str:
        """The MP3 files, which the browser has to decode, as JSON."""
        found = []
        for path in self._program.bundle.rglob("*.[mM][pP]3"):
            try:
                stream = mp3.describe(path.read_bytes())
            except FormatError:
                continue
            found.append({"path": str(path), "rate": stream.rate, "channels": stream.channels})
        return json.dumps(found)

    def take_music(self, path: str, samples_path: str) -> None:
        samples = Path(samples_path)
        mp3.DECODED_BY_HOST[Path(path).read_bytes()] = samples.read_bytes()
        samples.unlink()

    def switch_on(self, arguments: str, storage: Storage | None = None, keeps: bool = True) -> None:
        """`arguments` is a JSON list. Unless it `keeps` them, the game plays on a copy of the saves."""
        folder = BrowserFolder(storage) if storage else None
        self._session = Session(
            self._program, json.loads(arguments), data=folder if keeps else None, echo=self._page.log
        )
        if folder and not keeps:
            for name, data in folder.contents():
                if data is None:
                    self._session.disk.make_folder(name)
                else:
                    self._session.disk.put(name, data)
        self._session.listeners = self._listeners

    def listen(self, rate: int) -> None:
        """Sound is rendered only while someone can hear it: a `rate` of 0 stops that."""
        self._listeners[:] = [Listener(self._sound.extend, rate)] if rate else []

    def run(self, script: str) -> int:
        """Gives the length of the next frame, in milliseconds."""
        session = self._session
        with self._reporting():
            session.run(script)
            if not session.running:
                self._page.stop("")
        # A page may stay open for hours.
        session.steps.clear()
        session.console.clear()
        if self._sound:
            self._page.play(bytes(self._sound))
            self._sound.clear()
        if session.host is None:
            return 0
        if (screen := session.device.screen_bytes()) != self._shown:
            self._shown = screen
            self._page.show(screen)
        return session.device.frame_ms

    def menu(self) -> str:
        """The game's items in the system menu, as JSON. The screen shows the game's picture for it."""
        menu = self._session.device.menu
        if menu.picture:
            self._shown = menu.picture.cropped(menu.picture_offset, 0, 400, 240).packed()
            self._page.show(self._shown)
        items = [
            {"title": item.title, "kind": item.kind, "options": item.options, "value": int(item.value)}
            for item in menu.items
        ]
        return json.dumps({"items": items, "hasPicture": menu.picture is not None})

    def choose(self, title: str, option: str | None = None) -> None:
        if self._session.device.menu.has(title):
            with self._reporting():
                self._session.menu(title, option)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (GameCrashed, ScriptError, OSError) as error:
            self._page.stop(str(error))
