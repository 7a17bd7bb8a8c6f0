"""The words for what happens in play, for the hero's sheet and journal, and for errors."""
