"""The pictures, fonts and sounds, loaded once."""

from playdate_stubs import playdate
from playdate_stubs.toolbox.assets import font, frames, picture, voice

SKY, HILLS, LOGO = picture("images/sky"), picture("images/hills"), picture("images/logo")
PIP, STAR, BEETLE = frames("images/pip"), frames("images/star"), frames("images/beetle")
TOADSTOOL, FLAG, PUFF = frames("images/toadstool"), frames("images/flag"), frames("images/puff")
BOLD, TEXT = font("fonts/bold"), font("fonts/text")
HOP = voice(playdate.sound.kWaveSquare, 0.08)
CHIME = voice(playdate.sound.kWaveTriangle, 0.3)
THUD = voice(playdate.sound.kWaveNoise, 0.15)
