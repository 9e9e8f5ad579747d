"""Hero of Heroes: a race along a track, in which everyone meddles in everyone's fights."""
