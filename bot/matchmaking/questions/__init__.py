"""The questions that a page asks, and the topics that it watches."""
