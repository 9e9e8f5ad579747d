"""A line of the log."""

from game.games.arkham.events import Rule
from game.games.arkham.text.names import RULES, Names
from game.text.grammar import capital, lower, with_aside
from game.text.wording import Line, Tone


def because(names: Names, cause: str) -> str:
    if cause == Rule.GATE:
        return names.say("a new gate")
    return lower(names.of(cause)) if cause in RULES else names.source(cause)


def news(names: Names, text: str, tone: Tone = "plain", cause: str = "") -> Line:
    return Line(capital(with_aside(text, cause and because(names, cause))), tone, None)


def titled(names: Names, line: Line, id: str) -> Line:
    """With the name of the card or place that it tells of."""
    return line._replace(text=f"{line.text}: {names.of(id)}")


def deed(names: Names, seat: int, does: str, tone: Tone = "plain", cause: str = "") -> Line:
    """What an investigator does or suffers. The present tense spares Russian a gender."""
    return news(names, f"{names.who(seat)} {does}", tone, cause)._replace(seat=seat)
