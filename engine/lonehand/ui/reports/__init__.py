"""What `check` and `odds` found, for people and as data."""
