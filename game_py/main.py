"""Memory: hands the app to the Playdate."""

from game_py.app import App
from playdate_stubs import playdate, probe

playdate.display.setRefreshRate(50)
app = App(playdate.argv)

playdate.update = app.update
playdate.gameWillPause = app.pause
playdate.deviceWillLock = playdate.deviceWillSleep = playdate.gameWillTerminate = app.keeper.save_clock
probe.snapshot = app.snapshot
probe.click = app.click
