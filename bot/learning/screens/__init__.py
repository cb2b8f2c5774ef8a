"""What players see in Discord, as values."""
