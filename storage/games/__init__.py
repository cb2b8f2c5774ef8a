"""The tables of games: their state, turns, clocks and postings."""
