"""The rulesets. Each is one package, with its rules, its hero sheet and its wording."""
