"""Memory, the card game."""
