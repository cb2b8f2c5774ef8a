"""A game in progress: turns, clocks, downtime, the computer's turns and the board."""
