"""Whether players can play right now, and the timer that rings only then."""
