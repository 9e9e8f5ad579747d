"""A line of the log."""

from game.games.arkham.events import Rule
from game.games.arkham.text.names import RULES, Names
from game.text.grammar import lower
from game.text.narrator import LineBuilder


def because(names: Names, cause: str) -> str:
    if cause == Rule.GATE:
        return names.say("a new gate")
    return lower(names.of(cause)) if cause in RULES else names.source(cause)


_LINES = LineBuilder[Names](subject=Names.who, cause=because)
news, deed, titled = _LINES.news, _LINES.deed, _LINES.titled
