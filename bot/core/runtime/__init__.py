"""Tasks, locks, workers, time, rate limits and metrics."""
