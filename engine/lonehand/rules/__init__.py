"""What all rulesets have in common, as pure functions. It knows nothing of stories."""
