"""The words for events and decisions, and the front ends that show them."""
