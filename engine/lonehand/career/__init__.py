"""A hero's life: the adventure under way, growth, and the hall."""
