"""2d6: roll under, Expertise and Mastery."""
