"""Playing the game in real windows on Linux, under stand-ins for the desktops that players have."""
