"""Pool: ten-sided dice and Traits."""
