"""What an adventure is: frozen steps, expressions and text."""
