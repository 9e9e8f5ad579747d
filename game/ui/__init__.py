"""The window. It holds no rule: it shows events, and sends back the options that it was given."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.ui.display import WindowError
from game.ui.launch import run, screenshot

__all__ = ["WindowError", "run", "screenshot"]
