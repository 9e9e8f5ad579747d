"""Pig, a toy game in one folder. The tests add it to the games that can be played."""
