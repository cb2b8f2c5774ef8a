"""Tournaments, pure: who meets whom, when a round is due, and who leads."""
