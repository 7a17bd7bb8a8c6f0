"""First play: many games by someone who does not know the story, but reads their sheet."""
