"""Words that several kinds of button share."""

from game.games.arkham.cards.effects import Cost
from game.games.arkham.rules.costs import sanity_cost
from game.games.arkham.state import Sheet
from game.games.arkham.text.faces import face
from game.games.arkham.text.names import Names
from game.text.summaries import in_words


def costly_title(names: Names, card: str, cost: Cost | None) -> str:
    """Return a card's title for a button, which says so if using the card loses it."""
    name = names.source(card)
    return names.say("Use up: {card}", card=name) if cost and cost.discard else name


def cost_as_due(names: Names, sheet: Sheet, cost: Cost) -> Cost:
    return cost.model_copy(update={"sanity": sanity_cost(names.position, sheet, cost)})


def rules_of(names: Names, id: str | None, sheet: Sheet | None = None) -> str:
    return in_words(face(names, id, sheet)) if id else ""
