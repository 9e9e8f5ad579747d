"""Turning a wish for an option into clicks on what is drawn."""

from contextlib import closing

from game.engine import Chosen
from game.games import open_game
from game.games.arkham.cards.ladder import SMALL_TEAM
from game.games.arkham.options import SetSliders
from game.session import Session
from game.ui.scenes.epilogue import EpilogueScene
from game.ui.scenes.opening import open_save
from game.ui.scenes.table import TableScene
from game.ui.table.bar import way_to, with_the_fold

EVERY_PAUSE = {
    "pause_before_rolls": True,
    "pause_at_cards": True,
    "ask_routine": True,
    "bot_turns": "full",
}
"""The settings with which nothing is done for a person, and nothing is left to the log."""


def begin(window, seed, people=1, seats=2, speed="instant", game="arkham", clicks=()):
    """From the title screen to a dealt game, of the usual level unless a click picks another."""
    window.click("settings")
    window.click(("speed", speed))
    window.click("back")
    window.click(game)
    while window.find(("seat", seats)):
        window.click(("remove", seats))
    while not window.find(("seat", seats - 1)):
        window.click("add seat")
    for seat in range(seats):
        window.click(("driver", seat))
        window.click(("player", None if seat < people else "normal"))
    if seats <= SMALL_TEAM and window.find(("level", "3")):
        window.click(("level", "3"))
    for key in clicks:
        window.click(key)
    window.click("seed")
    window.type(str(seed))
    window.click("begin")


def says(window, words):
    return any(words in text for text in window.texts)


def awaits_a_person(window):
    return window.scene.moment().decision is not None


def go_on_to_a_decision(window, look=lambda: None):
    """The decision that a person must make, or None once the ending is on the screen."""
    while isinstance(window.scene, TableScene):
        look()
        if window.find("go on"):
            window.click("go on")
        elif window.find("skip"):
            window.click("skip")
        elif awaits_a_person(window):
            return window.session.table.decision
        else:
            window.wait(0)
    return None


def take(window, option, on_the_board=True):
    records = window.session.table.records
    length = len(records)
    if isinstance(option, SetSliders):
        for slider, stop in enumerate(option.stops):
            window.click(("bar", slider, stop))
    while window.find("close"):
        window.click("close")
    if on_the_board and hasattr(option, "space") and option.wire != "use":
        window.click(("space", option.space))
    elif window.find("all pass") and option.wire == "pass":
        window.click("all pass")
    else:
        _turn_to(window, option)
        window.click(option)
    assert records[length] == Chosen(option)


def _turn_to(window, option):
    """Into each drawer that holds the option, and through the bar's pages."""
    prompt = window.scene.view.prompt(window.scene.moment())
    way = way_to(option, with_the_fold(prompt, None))
    assert way, f"the bar has no button for {option}"
    for key in way:
        for _ in range(60):
            if window.find(key):
                break
            window.click("more")
        if key != option:
            window.click(key)


def play(window, until=lambda decision: False, bot=None, look=lambda: None, on_the_board=True):
    """A bot says what a person would want, and the mouse does it."""
    bot = bot or window.session.game.bots["normal"](0)
    while (decision := go_on_to_a_decision(window, look)) and not until(decision):
        take(window, bot.decide(window.session.table, decision.seats[0]), on_the_board)
    return decision


def about(topic):
    return lambda decision: decision.question.topic == topic


def sit_down_at(window, game, setup, moment):
    """Continue the first seeded game in which a person meets such a decision.

    A search, so that editing a card does not break the tests that need a certain moment.
    """
    bot = open_game(game).bots["normal"](0)
    for seed in range(200):
        with closing(Session.start(game, setup, seed)) as session:
            while table := session.table.decision and session.table:
                if session.bot_to_move is not None:
                    session.play_bot()
                elif moment(table):
                    break
                else:
                    session.choose(bot.decide(table, table.decision.seats[0]))
        if table:
            window.app.change_settings(speed="instant")
            open_save(window.app, session.path)
            window.wait(0)
            return window.session.table.decision
    raise AssertionError("no game has such a moment")


def lasting_texts(window):
    """All but the news of the last few moves, which a game that is opened afresh does not have."""
    for news in ("put away", "recap"):
        if window.find(news):
            window.click(news)
    return [text.removeprefix("Your move: ") for text in window.texts]


def past_the_epilogue(window):
    """Return the scene that ends a game, turning the page of its stories if it has one."""
    while isinstance(window.scene, EpilogueScene):
        window.click("onwards")
    return window.scene
