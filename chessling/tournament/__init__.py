"""The rules of tournaments: who meets whom, when a round is due, and who leads."""
