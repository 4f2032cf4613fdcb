"""Loads what a game cannot do without. A file that is missing raises `FileNotFoundError`."""

from playdate_stubs.playdate import graphics as gfx
from playdate_stubs.playdate import sound


def picture(path: str) -> gfx.image:
    image, problem = gfx.image.new(path)
    if image is None:
        raise FileNotFoundError(f"{path}: {problem}")
    return image


def frames(path: str) -> list[gfx.image]:
    """The pictures of an image table, counted from 0."""
    table, problem = gfx.imagetable.new(path)
    if table is None:
        raise FileNotFoundError(f"{path}: {problem}")
    return [image for n in range(table.getLength()) if (image := table.getImage(n + 1))]


def font(path: str) -> gfx.font:
    face, problem = gfx.font.new(path)
    if face is None:
        raise FileNotFoundError(f"{path}: {problem}")
    return face


def voice(waveform: int, decay: float) -> sound.synth:
    """A synth for blips, whose notes start at once and fade in `decay` seconds."""
    synth = sound.synth.new(waveform)
    synth.setADSR(0, decay, 0, 0)
    return synth
