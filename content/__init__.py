"""What all adventures share: tags, Traits, areas, items, foes and ready-made heroes."""
