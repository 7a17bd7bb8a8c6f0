"""What a player is shown and asked, as data: lines, menus and prompts."""
