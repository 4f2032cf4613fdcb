"""All that stands in for the Playdate SDK."""
