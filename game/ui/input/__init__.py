"""The mouse and the keyboard: what was pressed, whether it counts, and what it goes to."""
