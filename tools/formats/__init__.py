"""Self-play that chooses the large format, and measures the formats and their handicaps."""
