"""How hard a game is, going by how often `normal` bots have won it."""

from game.engine import Setup
from game.games.arkham.ladder import DIFFICULTY, level_of
from game.games.arkham.ui.cover import COVER
from game.games.arkham.win_rates import WinRate, win_rate
from game.text import Language
from game.text.language import phrase
from game.text.wording import Label
from game.ui.table.choice_button import percent

_GRADES = (
    (0.75, phrase("Gentle")),
    (0.5, phrase("A fair fight")),
    (0.25, phrase("Hard going")),
    (0, phrase("Brutal")),
)
_USUAL_SEATS = 4


def for_table(say: Language, setup: Setup, has_packs: bool) -> Label:
    """Return the grade of exactly this table, or say that it has not been measured."""
    seats, level = len(setup.seats), level_of(setup)
    rate = win_rate(seats, setup.options, setup.picks.get("ancient_one"), level)
    picks_cards = setup.picks.keys() - {"ancient_one", DIFFICULTY}
    if rate and not (has_packs or picks_cards or any(seat.picks for seat in setup.seats)):
        grade = next(words for least, words in _GRADES if rate.wins / rate.games >= least)
        title = say("{grade}: normal bots win {share}", grade=say(grade), share=_share(rate))
        method = say("Measured at this very table, with a normal bot in every seat.")
        return Label(title, f"{method} {_count(say, rate)}")
    return Label(say("Not measured for this table"), _nearest(say, setup))


def _nearest(say: Language, setup: Setup) -> str:
    """Return the figure for its seats and level: with the usual options if it has them, or none."""
    seats, level = len(setup.seats), level_of(setup)
    usual = win_rate(seats, COVER.usual_options, None, level)
    if usual and set(usual.options) <= set(setup.options):
        rate, title = usual, phrase("With only the usual options: normal bots win {share}")
    elif plain := win_rate(seats, (), None, level):
        rate, title = plain, phrase("The plain game: normal bots win {share}")
    else:
        return ""
    method = say("Measured at this level with this many seats, no packs, and all else by chance.")
    return f"{say(title, share=_share(rate))}. {method} {_count(say, rate)}"


def for_ancient_one(say: Language, name: str) -> Label | None:
    """Return a figure to compare Ancient Ones by, which names the table that it is true of."""
    rate = win_rate(_USUAL_SEATS, (), name)
    if rate is None:
        return None
    title = say("Plain game for four: normal bots win {share}", share=_share(rate))
    method = say("Measured with four random investigators, and no options or packs.")
    return Label(title, f"{method} {_count(say, rate)}")


def _share(rate: WinRate) -> str:
    return percent(rate.wins / rate.games)


def _count(say: Language, rate: WinRate) -> str:
    return say("Games won: {wins} of {games}.", wins=rate.wins, games=rate.games)
