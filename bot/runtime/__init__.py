"""Tasks, locks, time, rate limits and metrics. Nothing here knows of games."""
