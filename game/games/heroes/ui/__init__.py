"""Hero of Heroes on the screen."""
