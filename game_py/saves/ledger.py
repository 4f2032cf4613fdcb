"""The records and the settings on disk, and the news of how saving goes."""

from game_py.saves.notices import Notice
from game_py.saves.records import Records, are_records
from game_py.saves.settings import Settings, are_settings
from playdate_stubs.toolbox.log import Health
from playdate_stubs.toolbox.store import Store


class Ledger:
    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self.settings = Settings()
        self.records = Records()
        self._settings_store = Store("settings", b"settings", 1, are_settings)
        self._records_store = Store("records", b"records", 1, are_records)
        if self._settings_store.numbers is not None:
            self.settings.take(self._settings_store.numbers)
        if self._records_store.numbers is not None:
            self.records.take(self._records_store.numbers)
        self.report(self._settings_store.health, self._settings_store.found_newer, Notice.SETTINGS_DAMAGED)
        self.report(self._records_store.health, self._records_store.found_newer, Notice.RECORDS_DAMAGED)

    def save_settings(self) -> None:
        numbers = self.settings.to_numbers()
        if numbers != self._settings_store.numbers:
            self._settings_store.save(numbers)

    def save_records(self) -> None:
        self._records_store.save(self.records.to_numbers())

    @property
    def is_saved(self) -> bool:
        return self._records_store.is_saved and self._settings_store.is_saved

    def flush(self) -> None:
        self._records_store.flush()
        self._settings_store.flush()

    def report(self, health: Health, found_newer: bool, if_damaged: Notice) -> None:
        """Tells the player what was wrong with a file, if anything."""
        if found_newer:
            self.tell(Notice.NEWER)
        if health is Health.DAMAGED:
            self.tell(if_damaged)
        elif health is Health.UNREADABLE:
            self.tell(Notice.UNREADABLE)

    def tell(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
