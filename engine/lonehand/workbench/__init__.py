"""Tools for authors: playthroughs, templates, maps and export."""
