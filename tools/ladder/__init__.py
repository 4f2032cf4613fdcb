"""Plays the opponents against each other, and compares the rates with an independent simulation's."""
