"""Hunts for a last piece: the exact solver, and the self-play that sets the other counts."""
