"""What makes the shipped puzzles."""
