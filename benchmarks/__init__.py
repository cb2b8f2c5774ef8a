"""Measurements of speed, memory and playing strength. `make bench` runs them."""
