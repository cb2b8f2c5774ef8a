"""Courses, exercises, puzzles and the review of a game."""
