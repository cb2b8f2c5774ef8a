"""What an operator can watch."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.turn_seconds = Histogram(
            "chessling_turn_seconds",
            "From the arrival of an accepted turn to its answer",
            buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
            registry=registry,
        )
        self.errors = Counter(
            "chessling_errors", "Failures, by where they came from", ["source"], registry=registry
        )
        for source in ("bug", "database", "discord"):
            self.errors.labels(source)
        self.ongoing_games = Gauge(
            "chessling_ongoing_games", "Games in progress, on all shards", registry=registry
        )
        self.overloaded = Gauge(
            "chessling_overloaded", "1 while boards follow their turns late", registry=registry
        )
        self.computer_queue = Gauge(
            "chessling_computer_queue", "Jobs with the workers or waiting", registry=registry
        )

    def count_error(self, source: str) -> None:
        self.errors.labels(source).inc()
