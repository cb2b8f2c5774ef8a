"""A server's club: ratings, profiles, moderation and settings."""
