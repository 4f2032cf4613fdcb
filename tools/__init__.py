"""Scripts that draw the art, and measure and soak the project."""
