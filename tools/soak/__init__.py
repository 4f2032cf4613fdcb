"""Long, seeded trials of the finished game: whole games in parity, a monkey, and injected faults."""
