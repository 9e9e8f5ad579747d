"""The recipes of the game's sounds. `tools/make_sounds.py` turns them into files."""
