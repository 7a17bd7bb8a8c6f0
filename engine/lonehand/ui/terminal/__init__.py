"""The front end for a terminal: the story in its scrollback, and below it a live menu and bar."""
