"""What the window does about things that no scene expects: a dropped file, and an exception.

The games are imported only then, since the title screen does without them.
"""

from pathlib import Path

from game.file_names import name_key
from game.pack_format import MANIFEST
from game.saves import SaveError
from game.ui.app import App
from game.ui.scenes.question import QuestionScene

_ARCHIVES = (".zip", ".rar", ".7z")
"""Only a zip can be installed, but the Packs screen is the one to say so."""


def take_in(app: App, path: Path) -> None:
    """A dropped save goes on the shelf, which is then shown, unless a game is being played."""
    from game.session import import_save
    from game.ui.scenes.load import LoadScene
    from game.ui.scenes.packs import take_in_pack
    from game.ui.scenes.table import TableScene

    is_playing = any(isinstance(scene, TableScene) for scene in app.scenes)
    if path.suffix.lower() in _ARCHIVES or name_key(path.name) == MANIFEST or path.is_dir():
        take_in_pack(app, path, is_playing)
        return
    try:
        imported = import_save(path)
    except SaveError as trouble:
        app.warn(trouble)
        return
    if is_playing:
        app.push(QuestionScene(app, app.say("Imported"), app.say("It is among the saved games.")))
    else:
        app.pop_to_title()
        app.push(shelf := LoadScene(app))
        shelf.show_imported(imported)


def guarded_frame(app: App, seconds: float) -> None:
    """After an exception the game is closed as it was last saved, and the title screen says so."""
    try:
        app.frame(seconds)
    except Exception as error:
        if len(app.scenes) <= 1 or isinstance(app.scenes[-1], _Apology):
            raise  # there is no sound scene to fall back to
        from game.session import write_report
        from game.ui.scenes.table import TableScene

        table = next((scene for scene in app.scenes if isinstance(scene, TableScene)), None)
        report = write_report(error, table.session if table else None)
        app.pop_to_title()
        say = app.say
        message = say(
            "The game has run into a fault of its own. Your save is safe, up to your last answer."
        )
        if table and not table.session.saved:
            message = say(
                "The game has run into a fault of its own, and could not save your last moves."
            )
        if report:
            message += "\n\n" + say(
                "A report that will help to mend it is here: {path}", path=report
            )
        app.push(_Apology(app, say("Something went wrong"), message))


class _Apology(QuestionScene):
    pass
