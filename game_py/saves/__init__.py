"""What outlasts a launch: the games in progress, the records and the settings. See docs/saves.md."""
