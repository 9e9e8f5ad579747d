"""What a level of difficulty deals, and which level a setup asks for."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine import Setup, SetupError
from game.games.arkham.cards.catalogue import Box
from game.games.arkham.cards.ladder import (
    FEWEST_PATRONS_ALONE,
    LEVELS,
    PATRONS_AT,
    SMALL_TEAM,
    USUAL_LEVEL,
    LadderCard,
)

DIFFICULTY = "difficulty"
PICKS = (DIFFICULTY, "patron", "harbinger")


class Draw(NamedTuple):
    """So many cards, to be dealt from among these."""

    number: int
    cards: tuple[str, ...]


def level_of(setup: Setup) -> int:
    """Return the level that a setup asks for. Raises SetupError."""
    asked = setup.picks.get(DIFFICULTY, str(USUAL_LEVEL))
    if asked not in map(str, LEVELS):
        raise SetupError(
            f"there is no difficulty {asked!r}; choose a number from {LEVELS[0]} (the easiest) "
            f"to {LEVELS[-1]} (the hardest)"
        )
    return int(asked)


def suggested_level(seats: int) -> int:
    """Return the level at which so many investigators have a fair fight."""
    return USUAL_LEVEL - 1 if seats <= SMALL_TEAM else USUAL_LEVEL


def draws_at(box: Box, level: int, options: Collection[str], is_alone: bool = False) -> list[Draw]:
    """Return the draw of a level's Patrons, or one draw for each of its Harbingers."""

    def dealable(cards: dict[str, LadderCard]) -> tuple[str, ...]:
        usable = (name for name, card in cards.items() if card.needs in (None, *options))
        return tuple(sorted(name for name in usable if name not in box.pack.retired))

    if level in PATRONS_AT:
        number = max(PATRONS_AT[level], FEWEST_PATRONS_ALONE * is_alone)
        return [Draw(number, dealable(dict(box.catalogue.patrons)))]
    harbingers = box.catalogue.harbingers.items()
    return [
        Draw(1, dealable({name: card for name, card in harbingers if card.level == step}))
        for step in range(USUAL_LEVEL + 1, level + 1)
    ]


def picked_cards(box: Box, setup: Setup) -> list[str]:
    """Return the cards that a setup insists on. Raises SetupError if its level has none such."""
    level, catalogue = level_of(setup), box.catalogue
    dealt = [card for draw in draws_at(box, level, setup.options) for card in draw.cards]
    picked = []
    for pick, section in (("patron", catalogue.patrons), ("harbinger", catalogue.harbingers)):
        if card := setup.picks.get(pick):
            known = [each for each in dealt if each in section]
            if card not in known:
                advice = f"choose from {', '.join(known)}" if known else "it has none"
                raise SetupError(f"difficulty {level} has no {pick.title()} {card!r}; {advice}")
            picked.append(card)
    return picked
