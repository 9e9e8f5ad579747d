"""The words for an option that can fell its taker."""

from game.games.heroes.perils import Peril
from game.games.heroes.text.names import Names
from game.text.grammar import sentence
from game.text.wording import Label


def warning(names: Names, peril: Peril, seat: int | None = None) -> Label:
    """Return a word of warning and a sentence: about that seat's hero, or else about "you"."""
    say, is_certain = names.say, peril == Peril.CERTAIN
    if peril == Peril.NONE:
        return Label("")
    title = say("Fatal!") if is_certain else say("Danger!")
    if seat is None:
        return Label(title, say("You will fall.") if is_certain else say("You may fall."))
    who = names.subject(seat)
    told = say("{who} will fall", who=who) if is_certain else say("{who} may fall", who=who)
    return Label(title, sentence(told))
