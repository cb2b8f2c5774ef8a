"""What measures the game and writes docs/strategy.md."""
