"""Things that are counted. Each comes in the form that it takes as the object of a verb."""

from typing import assert_never

from game.games.arkham.cards.conditions import Holding
from game.games.arkham.cards.effects import Amount, Cost
from game.games.arkham.cards.terms import RESOURCES, Resource
from game.games.arkham.rules.costs import TROPHY_WORTH
from game.games.arkham.text.terms import genitive
from game.text.language import Language, phrase

_ALL: dict[Resource, str] = {
    "sanity": phrase("all Sanity"),
    "stamina": phrase("all Stamina"),
    "money": phrase("all money"),
    "clues": phrase("all clues"),
}


def counted(say: Language, what: Resource | Holding, n: int) -> str:
    match what:
        case "sanity":
            return say.plural("{n} Sanity", "{n} Sanity", n)
        case "stamina":
            return say.plural("{n} Stamina", "{n} Stamina", n)
        case "money":
            return f"${n}"
        case "clues":
            return say.plural("{n} clue", "{n} clues", n)
        case "common":
            return say.plural("a common item", "{n} common items", n)
        case "unique":
            return say.plural("a unique item", "{n} unique items", n)
        case "spell":
            return say.plural("a spell", "{n} spells", n)
        case "skill":
            return say.plural("a skill", "{n} skills", n)
        case "ally":
            return say.plural("an ally", "{n} allies", n)
        case "deputy":
            return say.plural("a Deputy's item", "{n} Deputy's items", n)
        case "weapon":
            return say.plural("a weapon", "{n} weapons", n)
        case "tome":
            return say.plural("a tome", "{n} tomes", n)
        case "item":
            return say.plural("an item or spell", "{n} items or spells", n)
        case "monster_trophy":
            return say.plural("a monster trophy", "{n} monster trophies", n)
        case "gate_trophy":
            return say.plural("a gate trophy", "{n} gate trophies", n)
        case _:
            assert_never(what)


def measured(say: Language, resource: Resource, amount: Amount) -> str:
    match amount:
        case "die" if resource == "money":
            return say("$1–6 (roll a die)")
        case "die":
            return say("1–6 {resource} (roll a die)", resource=genitive(say, resource))
        case "half":
            return say("half your {resource}", resource=genitive(say, resource))
        case "all":
            return say(_ALL[resource])
        case _:
            return counted(say, resource, amount)


def moves(say: Language, n: int) -> str:
    return say.plural("{n} movement point", "{n} movement points", n)


def dice(say: Language, n: int) -> str:
    return say.plural("{n} more die", "{n} more dice", n)


def up_to_toughness(say: Language, monsters: str, n: int) -> str:
    if n == 1:
        return say("{monsters} of toughness 1", monsters=monsters)
    return say("{monsters} of toughness {n} or less", monsters=monsters, n=n)


def spent(say: Language, cost: Cost) -> list[str]:
    """Return the part of a cost that is counted out."""
    things = [counted(say, each, getattr(cost, each)) for each in RESOURCES if getattr(cost, each)]
    if cost.moves:
        things.append(moves(say, cost.moves))
    if cost.trophies:
        worth = say(
            "trophies worth {total} (a gate counts {gate}, a monster its toughness)",
            total=cost.trophies * TROPHY_WORTH,
            gate=TROPHY_WORTH,
        )
        things.append(worth)
    return things
