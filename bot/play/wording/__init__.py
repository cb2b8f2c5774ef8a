"""The sentences that both front ends use."""
