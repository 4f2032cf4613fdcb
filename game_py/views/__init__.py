"""The parts that screens are drawn from. Each reports what it changed, and paints when asked."""
