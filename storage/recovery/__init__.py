"""Restoring a backup, and erasing so that no restore undoes it."""
