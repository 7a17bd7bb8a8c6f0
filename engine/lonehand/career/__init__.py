"""A hero through time: the run, saves and the hall."""
