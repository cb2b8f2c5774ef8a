"""The one timer, the sweep, and downtime."""
