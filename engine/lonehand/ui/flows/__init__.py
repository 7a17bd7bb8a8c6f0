"""The game as conversations: the hall, a sitting at an adventure, and advancement. They do no I/O."""
