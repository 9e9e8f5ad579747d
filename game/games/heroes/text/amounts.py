"""So much of something, as the object of a verb."""

from typing import Literal, assert_never

from game.games.heroes.cards.effects import Cost
from game.games.heroes.cards.terms import Creature, ItemDeck, ItemType
from game.games.heroes.text.terms import term
from game.text.grammar import lower
from game.text.language import Language, phrase

Countable = Literal[
    "health", "mana", "experience", "glory", "tricks", "damage", "sectors", ItemDeck
]

_ITEMS: dict[ItemType | Literal["any"], str] = {
    "any": phrase("any one item"),
    "weapon": phrase("one weapon"),
    "armour": phrase("one piece of armour"),
    "artifact": phrase("one artifact"),
    "potion": phrase("one potion"),
    "legendary": phrase("one legendary item"),
}


def counted(say: Language, what: Countable, n: int) -> str:
    match what:
        case "health":
            return say.plural("{n} Health", "{n} Health", n)
        case "mana":
            return say.plural("{n} Mana", "{n} Mana", n)
        case "experience":
            return say.plural("{n} Experience", "{n} Experience", n)
        case "glory":
            return say.plural("{n} Glory", "{n} Glory", n)
        case "tricks":
            return say.plural("{n} Trick", "{n} Tricks", n)
        case "damage":
            return say.plural("{n} damage", "{n} damage", n)
        case "sectors":
            return say.plural("{n} sector", "{n} sectors", n)
        case "loot":
            return say.plural("{n} Loot card", "{n} Loot cards", n)
        case "curio":
            return say.plural("{n} Curio", "{n} Curios", n)
        case _:
            assert_never(what)


def tagged(say: Language, what: Literal["mana", "glory"], n: int) -> str:
    """Return an amount that stands alone, as on a button. Russian declines these two at 1."""
    if n != 1:
        return counted(say, what, n)
    if what == "mana":
        return say.within("standing alone", "1 Mana")
    return say.within("standing alone", "1 Glory")


def points(say: Language, cost: Cost) -> list[str]:
    """Return the part of a cost that is no card."""
    amounts: dict[Countable, int] = {
        "mana": cost.mana,
        "health": cost.health,
        "experience": cost.experience,
        "glory": cost.glory,
    }
    return [counted(say, what, n) for what, n in amounts.items() if n]


def an_item(say: Language, kind: ItemType | Literal["any"]) -> str:
    return say(_ITEMS[kind])


def a_trophy(say: Language, kind: Creature | Literal["any"]) -> str:
    if kind == "any":
        return say("any one Trophy")
    return say("one {type} Trophy", type=lower(term(say, kind)))
