"""What can happen to a game, up to the commit. Nothing here knows of Discord."""
