"""The home in the browser: its topics, and the questions that start games there."""
