"""The examples load their pictures and fonts through this module, and their tests play them."""

import pytest

from playdate_stubs.emulator.device import Disk
from playdate_stubs.toolbox import assets
from tests.playdate_stubs.toolbox.bare_device import switch_on


@pytest.mark.parametrize("load", [assets.picture, assets.frames, assets.font])
def test_a_missing_file_raises_with_its_path(load):
    switch_on(Disk())
    with pytest.raises(FileNotFoundError, match="art/nothing"):
        load("art/nothing")
