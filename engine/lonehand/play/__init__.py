"""The story machine, the pure engine, and the run that gives it dice."""
