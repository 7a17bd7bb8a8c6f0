"""YAML to trees with positions, typed values from those, and the problems found on the way."""
