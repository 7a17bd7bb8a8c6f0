"""Solo text adventures played by real tabletop rules."""
