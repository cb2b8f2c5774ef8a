"""What every feature builds on: a request and its pipeline, access, the store and commits."""
