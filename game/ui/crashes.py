"""Recovering from an exception that no scene expects."""

from game.ui.app import App
from game.ui.scenes.question import QuestionScene


def guarded_frame(app: App, seconds: float) -> None:
    """Run one frame. After an exception, close the game as it was last saved, and say so."""
    try:
        app.frame(seconds)
    except Exception as error:
        if len(app.scenes) <= 1 or isinstance(app.scenes[-1], _CrashNotice):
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
        app.push(_CrashNotice(app, say("Something went wrong"), message))


class _CrashNotice(QuestionScene):
    """Tells of a crash. Another exception while it is shown ends the program."""
