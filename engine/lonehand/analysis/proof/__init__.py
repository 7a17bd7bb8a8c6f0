"""`check`: working back over sets of states, held in decision diagrams."""
