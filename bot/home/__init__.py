"""Where a player starts: their games, who is waiting, and what to do next."""
