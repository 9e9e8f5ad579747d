"""What became of those who had a personal story."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.games.arkham.state import VICTORIES, Sheet
from game.games.arkham.text.names import Names
from game.text.grammar import dotted, sentences

_Outcome = Literal["gift", "grief", "deadline"]


class Epilogue(NamedTuple):
    seat: int
    who: str
    title: str
    text: str
    outcome: _Outcome
    """The term for what the story left him, or "deadline" if it was unfinished."""


def epilogues(names: Names) -> Iterator[Epilogue]:
    """Yield one for everybody with a story, seat by seat, and those who left the game first."""
    state = names.state
    for sheet in sorted([*state.departed, *state.sheets], key=lambda each: each.seat):
        if told := sheet.story_end or sheet.quest:
            title = dotted(names.in_full(sheet.who), names.of(told.card))
            text, end = _afterwards(names, sheet, told.card), sheet.story_end
            if death := _death(names, sheet):
                text = sentences([text, death])
            outcome: _Outcome = "deadline" if end is None else "gift" if end.fulfilled else "grief"
            yield Epilogue(sheet.seat, sheet.who, title, text, outcome)


def _afterwards(names: Names, sheet: Sheet, card: str) -> str:
    """Return his later life. Of one who had none, return how the story stood that night."""
    say, story, end = names.say, names.catalogue.stories[card], sheet.story_end
    is_fulfilled = bool(end and end.fulfilled)
    if names.state.ending in VICTORIES and sheet.absence != "devoured":
        return say.text(story.epilogue.fulfilled if is_fulfilled else story.epilogue.failed)
    if sheet.quest:
        so_far = say.text(story.steps[sheet.quest.step].story)
        return sentences([so_far, say("The story goes no further.")])
    mark = (
        names.catalogue.gifts[story.gift] if is_fulfilled else names.catalogue.griefs[story.grief]
    )
    return say.text(mark.story)


def _death(names: Names, sheet: Sheet) -> str:
    """Return the words for one who was devoured, if the town was saved."""
    if sheet.absence != "devoured" or names.state.ending not in VICTORIES:
        return ""
    if names.catalogue.investigators[sheet.who].gender == "f":
        return names.say("She did not live to see the town saved.")
    return names.say("He did not live to see the town saved.")
