"""The parts of the table that every game shares: board, playback, log and decision bar."""
