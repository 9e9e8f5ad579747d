"""A build of the game that needs no Python."""
