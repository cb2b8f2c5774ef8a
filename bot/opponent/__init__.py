"""The computer's turns and reviews, and the workers that do all heavy work."""
