"""The computer's turns."""
