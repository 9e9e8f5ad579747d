"""What the window tells and asks about the file of a game in play."""

from game.games.game import Game, States
from game.session import LongerVersion, Session
from game.text import Language
from game.ui.app import App
from game.ui.game_uis import ui_of
from game.ui.scenes import navigation
from game.ui.scenes.question import QuestionScene
from game.ui.widgets.buttons import Action


class _UnsavedWarning(QuestionScene):
    is_risky = True


def may_leave(app: App, session: Session, leave: Action) -> bool:
    """Return whether all moves are saved.

    If not, ask the player, and call `leave` if he insists.
    """
    session.save_again()
    if not session.saved and not isinstance(app.scenes[-1], _UnsavedWarning):
        say = app.say
        message = say(
            "Your last moves could not be saved. To keep them, go back and export the game "
            "to another disk, or make room on this one."
        )
        action = (say("Leave all the same"), lambda _: leave())
        app.push(_UnsavedWarning(app, say("Leave without saving?"), message, action))
    return session.saved


def report_on_saving(app: App, session: Session, at_once: bool = False) -> None:
    """Show the session's notices, and offer a longer version of its game if one has arrived.

    It may be called at every frame. Only `at_once` does it always look in the folder.
    """
    notices = session.take_notices()
    longer = session.take_longer_version(at_once or bool(notices))
    for notice in notices:
        if not (longer and notice.problem == "replaced"):
            app.warn(notice)
    if longer:
        _offer(app, session, longer)


def _offer(app: App, session: Session, longer: LongerVersion) -> None:
    say, there = app.say, longer.saved

    def open_it() -> None:
        app.pop_to_title()  # first, since the file may be the very one that this window holds
        navigation.resume(app, longer.path)

    def switch(_: str) -> None:
        if may_leave(app, session, open_it):
            open_it()

    message = say(
        "This game has been played further somewhere else. "
        "Whichever you go on with, no move of either is lost.\n\n"
        "There: {theirs}\nHere: {ours}",
        theirs=_progress(say, there.game, there.states),
        ours=_progress(say, session.game, session.table.states),
    )
    action = (say("Open the longer game"), switch)
    app.push(QuestionScene(app, say("A longer game has arrived"), message, action))


def _progress(say: Language, game: Game, states: States) -> str:
    return ui_of(game).label(say, game.progress(states)).progress
