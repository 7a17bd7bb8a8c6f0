"""The bundled adventures, each with its playthroughs."""
