"""Opening the scenes that the title screen leads to.

Each imports its scene when it is used, so that the window opens before any game's rules are read.
"""

from pathlib import Path

from game.ui.app import App


def resume(app: App, path: Path) -> None:
    app.show_loading()
    from game.ui.scenes.opening import open_save

    open_save(app, path)


def quick_start(app: App, game: str) -> None:
    app.show_loading()
    from game.ui.scenes.first_game import deal_a_first_game

    deal_a_first_game(app, game)


def lesson(app: App, game: str) -> None:
    app.show_loading()
    from game.ui.lessons import open_lesson

    open_lesson(app, game)


def reference(app: App) -> None:
    app.show_loading()
    from game.ui.reference import open_reference

    open_reference(app)


def new_game(app: App, game: str) -> None:
    app.show_loading()
    from game.ui.scenes.new_game import NewGameScene

    app.push(NewGameScene(app, game))


def load(app: App) -> None:
    app.show_loading()
    from game.ui.scenes.load import LoadScene

    app.push(LoadScene(app))


def packs(app: App) -> None:
    app.show_loading()
    from game.ui.scenes.packs import PacksScene

    app.push(PacksScene(app))


def settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))
