"""Looking at games: the viewer, the analysis board, reviews and exports."""
