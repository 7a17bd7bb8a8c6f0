"""Every reachable state of an adventure: its traps and its odds."""
