"""Tournaments: entries, rounds and the organiser's decisions."""
