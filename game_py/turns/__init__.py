"""A game in progress. `play.py` is the rules, as coroutines; the rest is what they talk to."""
