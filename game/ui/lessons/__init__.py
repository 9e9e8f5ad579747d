"""A playable lesson for each game, on the real engine and at the real table."""

from game.ui.app import App
from game.ui.game_cover import introductions
from game.ui.lessons.scene import LessonScene

__all__ = ["open_lesson"]


def open_lesson(app: App, game_name: str) -> None:
    """Open the lesson of a game that has one. Leaving it leads back to the title screen."""
    app.push(LessonScene(app, introductions()[game_name].load_lesson()))
