"""Reading and writing positions, actions and games."""
