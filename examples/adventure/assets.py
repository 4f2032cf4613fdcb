"""The pictures, fonts and sounds, loaded once."""

from playdate_stubs import playdate
from playdate_stubs.playdate import graphics as gfx
from playdate_stubs.toolbox.assets import font, frames, picture, voice

TITLE, PLACES, ITEMS = picture("images/title"), frames("images/places"), frames("images/items")
FRAME = gfx.nineSlice.new("images/frame", 6, 6, 4, 4)
BOLD, TEXT = font("fonts/bold"), font("fonts/text")
TICK = voice(playdate.sound.kWaveTriangle, 0.05)
CHIME = voice(playdate.sound.kWaveSine, 0.6)
