"""What is posted in Discord after a commit."""
