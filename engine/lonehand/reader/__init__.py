"""YAML to stories and heroes, with positions and problems."""
