"""Controls that any scene of any game can draw."""
