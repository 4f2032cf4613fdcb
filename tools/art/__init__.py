"""Draws every picture and font in Source/. Run it with `make art`."""
