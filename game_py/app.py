"""The frame loop, the routes between screens, and the system menu."""

from typing import Final

from game_py.achievements import export_trophies
from game_py.music import Music
from game_py.rules.setup import NO_STOP, Mode
from game_py.rules.table import NOBODY
from game_py.saves.launch import read_launch
from game_py.screens.confirm import start_or_ask
from game_py.screens.intro import Intro
from game_py.screens.map import MapScreen
from game_py.screens.perks import PerksScreen
from game_py.screens.results.classic import ClassicResult
from game_py.screens.results.daily import DailyResult
from game_py.screens.results.endless import RunResult
from game_py.screens.results.journey import JourneyResult
from game_py.screens.screen import Kind, Screen, Shell
from game_py.screens.setup import SetupScreen
from game_py.screens.table import TableScreen
from game_py.screens.title import Title
from game_py.text import words
from game_py.text.phrase import use_language
from game_py.turns.modes.daily import Daily
from game_py.turns.modes.endless import Run
from game_py.turns.modes.journey import Visit
from game_py.turns.modes.series import Series
from game_py.views.damage import HEIGHT, WIDTH, Area
from game_py.views.frame_meter import FrameMeter
from game_py.views.notice_bar import NoticeBar
from game_py.views.pause_image import pause_image
from game_py.views.pen import BLACK, WHITE, fill
from playdate_stubs import int32, playdate
from playdate_stubs.playdate import graphics as gfx
from playdate_stubs.toolbox.tween import Easing, Tween

_MIDDLE: Final = WIDTH // 2
_OPENING_MS: Final = 160


class App(Shell):
    def __init__(self, argv: list[str]) -> None:
        super().__init__()
        settings = self.keeper.settings
        launch = read_launch(argv, settings.deck)
        self.notice_bar = NoticeBar(self.keeper.ledger.notices, self.damage, self.speaker)
        self.opening = Tween(0, _MIDDLE, _OPENING_MS, Easing.OUT)  # a new screen opens from the middle
        self.is_opening = False
        self._request = launch.request
        self._wants_setup = False
        self._next_screen: Screen | None = None
        self._next_series: Series | None = None
        self._click: tuple[int, int] | None = None
        self._must_export = True
        self._music = Music(settings)
        self._meter = FrameMeter(self.damage)
        self.screen: Screen = Intro(self, launch.has_intro and settings.has_intro, self._begin)
        self._take_up_settings()

    def update(self) -> None:
        self.controls.sample()
        if self.keeper.settings.shows_frame_time:
            began = playdate.getCurrentTimeMilliseconds()
            self._play_frame()
            self._meter.note(int32.sub(playdate.getCurrentTimeMilliseconds(), began), self.controls.delta)
        else:
            self._play_frame()

    def show(self, screen: Screen) -> None:
        self._next_screen = screen
        self._next_series = None

    def show_title(self) -> None:
        self.show(Title(self))

    def play(self, series: Series) -> None:
        # Its screen is made in the next frame, since this one may have dealt and saved the game.
        self._next_series = series

    def apply_settings(self) -> None:
        self.keeper.save_settings()
        self._take_up_settings()

    def pause(self) -> None:
        self.keeper.save_clock()
        series = self.screen.series
        playdate.setMenuImage(None if series is None else pause_image(series))

    def click(self, x: int, y: int) -> None:
        """From a mouse or a finger, on a computer. The next frame takes it as input."""
        self._click = (x, y)

    def snapshot(self) -> list[int]:
        """Screen, notice, selection, count of cards; per card, whether it shows and its width; the series."""
        screen = self.screen
        notice = self.notice_bar.notice
        cards = screen.cards()
        numbers = [screen.kind.value, -1 if notice is None else notice.value, screen.selection(), len(cards)]
        for card in cards:
            numbers.append(int(card.is_up or card.owner != NOBODY))
            numbers.append(card.width)
        if screen.series is not None:
            numbers.extend(screen.series.snapshot())
        return numbers

    def _play_frame(self) -> None:
        delta = self.controls.delta
        self.speaker.update(delta)
        if self._next_series is not None:
            self.show(self._screen_for(self._next_series))
        if self._next_screen is not None:
            self._change_screen(self._next_screen)
        if self._click is not None:
            self._take_click(self._click)
        self.screen.update()
        if self.screen.tune != self._music.tune:
            self._music.play(self.screen.tune)
        if self.screen.kind is not Kind.INTRO:
            self.notice_bar.update(delta)
            if self.notice_bar.notice is not None:
                top, bottom = self.screen.focus()
                self.notice_bar.keep_clear_of(top, bottom)
        if self.is_opening:
            self._paint_opening(delta)
        elif self.damage.count > 0:
            for index in range(self.damage.count):
                self._paint(self.damage.areas[index])
            self.damage.count = 0
        elif self._must_export and self.controls.repeated == 0 and self.screen.kind is not Kind.INTRO:
            self._must_export = False  # in a frame with little else to do
            export_trophies(self.keeper.ledger)

    def _screen_for(self, series: Series) -> Screen:
        if not series.game.is_over:
            return TableScreen(self, series)
        self._must_export = True
        if isinstance(series, Visit):
            return JourneyResult(self, series)
        if isinstance(series, Run):
            return RunResult(self, series) if series.is_over else PerksScreen(self, series)
        return DailyResult(self, series) if isinstance(series, Daily) else ClassicResult(self, series)

    def _take_click(self, pixel: tuple[int, int]) -> None:
        self._click = None
        buttons = self.screen.click(pixel[0], pixel[1])
        self.controls.pressed |= buttons
        self.controls.repeated |= buttons

    def _change_screen(self, screen: Screen) -> None:
        self._next_screen = None
        self.screen.close()
        self.screen = screen
        screen.open()
        self._meter.dock(screen.kind is Kind.TABLE or screen.kind is Kind.REVIEW)
        self.damage.add_all()
        self.opening.restart()
        self.is_opening = not playdate.getReduceFlashing()

    def _paint(self, area: Area) -> None:
        gfx.setClipRect(area.left, area.top, area.right - area.left, area.bottom - area.top)
        self.screen.paint(area)
        if self.keeper.settings.shows_frame_time:
            self._meter.paint(area)
        self.notice_bar.paint(area)
        gfx.clearClipRect()

    def _paint_opening(self, delta: int) -> None:
        """Like a card's face. What lies outside it is the old screen, still in the frame buffer."""
        self.opening.update(delta)
        self.is_opening = not self.opening.is_done
        half = self.opening.value
        fill(_MIDDLE - half - 6, 0, 2 * half + 12, HEIGHT, WHITE)
        fill(_MIDDLE - half - 3, 0, 2 * half + 6, HEIGHT, BLACK)
        self.damage.count = 0
        self.damage.add(_MIDDLE - half, 0, 2 * half, HEIGHT)
        self._paint(self.damage.areas[0])
        self.damage.count = 0

    def _begin(self) -> None:
        """Once the intro is over and the saves are loaded."""
        request = self._request
        if self._wants_setup:
            self.show(SetupScreen(self))
        elif request is None:
            self.show_title()
        elif request.mode is Mode.JOURNEY and request.stop == NO_STOP:
            self.show(MapScreen(self))
        else:
            series = self.keeper.launched(request)
            if series is None:
                start_or_ask(self, request, None)
            else:
                self.keeper.resume(series)
                self.play(series)

    def _take_up_settings(self) -> None:
        settings = self.keeper.settings
        use_language(settings.language)
        self._music.take_up_settings()
        menu = playdate.getSystemMenu()
        menu.removeAllMenuItems()
        menu.addMenuItem(words.NEW_GAME.text, self._choose_new_game)
        menu.addMenuItem(words.TITLE.text, self._choose_title)
        menu.addCheckmarkMenuItem(words.SOUND.text, settings.has_sound, self._choose_sound)
        self.damage.add_all()

    def _choose_new_game(self) -> None:
        self._wants_setup = True
        if self.keeper.is_loaded:
            self.show(SetupScreen(self))

    def _choose_title(self) -> None:
        self._wants_setup = False
        self._request = None
        if self.keeper.is_loaded:
            self.show_title()

    def _choose_sound(self, is_on: bool) -> None:
        self.keeper.settings.has_sound = is_on
        self.keeper.save_settings()
        self._music.take_up_settings()
        self.damage.add_all()
