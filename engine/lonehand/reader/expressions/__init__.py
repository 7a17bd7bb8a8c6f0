"""Expressions and the names that they can use."""
