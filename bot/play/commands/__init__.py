"""The slash commands, and the answers to controls."""
