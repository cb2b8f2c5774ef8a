"""What belongs to one user: preferences, signing in, and being forgotten."""
