"""The pictures, fonts and sounds, loaded once."""

from playdate_stubs import playdate
from playdate_stubs.toolbox.assets import font, frames, picture, voice

SPACE, LOGO, HEART = picture("images/space"), picture("images/logo"), picture("images/heart")
# Turning an image is slow on the device, so these hold one for each angle.
SHIP, SHOT = frames("images/ship"), frames("images/shot")
ROCKS = [frames("images/rock1"), frames("images/rock2"), frames("images/rock3")]
DRONE, BLAST, SPARK, GEM = (
    frames("images/drone"),
    frames("images/blast"),
    frames("images/spark"),
    frames("images/gem"),
)
BOLD, TEXT = font("fonts/bold"), font("fonts/text")
PEW = voice(playdate.sound.kWaveSquare, 0.04)
BOOM = voice(playdate.sound.kWaveNoise, 0.3)
CHIME = voice(playdate.sound.kWaveTriangle, 0.25)
