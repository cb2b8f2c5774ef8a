"""Stored games and everything kept with them. All SQL is here."""
