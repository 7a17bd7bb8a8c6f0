"""The story machine and the pure engine."""
