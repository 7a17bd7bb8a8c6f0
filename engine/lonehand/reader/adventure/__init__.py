"""An adventure's folder to a `Story`."""
