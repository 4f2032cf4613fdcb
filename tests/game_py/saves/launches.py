"""The saves, launched with no screens."""

from game_py.saves.keeper import Keeper
from playdate_stubs.toolbox.entries import FIRST_CHAIN, encode
from tests.playdate_stubs.toolbox.bare_device import switch_on


def loaded():
    keeper = Keeper()
    while not keeper.is_loaded:
        keeper.load_more()
    return keeper


def launch(disk, date=None):
    switch_on(disk, date)
    return loaded()


def log_of(*lines):
    """A file with the right checksums, whatever the lines say."""
    data, chain = b"", FIRST_CHAIN
    for text in lines:
        word, *numbers = text.split()
        line, chain = encode(word.encode(), [int(number) for number in numbers], chain)
        data += line
    return data
