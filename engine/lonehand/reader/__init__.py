"""Trees to stories, heroes and playthroughs."""
