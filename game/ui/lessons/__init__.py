"""A playable lesson for each game, on the real engine and at the real table."""

from game.games.arkham.ui.lesson import ARKHAM
from game.games.heroes.ui.lesson import HEROES
from game.ui.app import App
from game.ui.lessons.scene import LessonScene

__all__ = ["LESSONS", "open_lesson"]

LESSONS = {script.game: script for script in (ARKHAM, HEROES)}


def open_lesson(app: App, game_name: str) -> None:
    """For one of the games in LESSONS. Leaving it leads back to the title screen."""
    app.push(LessonScene(app, LESSONS[game_name]))
