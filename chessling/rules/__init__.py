"""The board, the pieces, and which actions are legal."""
