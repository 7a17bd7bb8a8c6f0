"""The save format: what is stored, how it is found again after edits, and where it is kept."""
