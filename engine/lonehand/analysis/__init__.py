"""What can happen in an adventure: its traps and its odds."""
