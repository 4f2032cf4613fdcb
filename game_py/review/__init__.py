"""What a finished game says about how it was played."""
