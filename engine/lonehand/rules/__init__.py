"""The tabletop rules, as pure functions. They know nothing of stories."""
