"""A screen, and the parts from which several features build theirs."""
