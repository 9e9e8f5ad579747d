"""Zones and conditions: where a card reaches, and what it asks."""

from collections.abc import Sequence
from typing import Literal, assert_never

from game.games.arkham.cards.conditions import (
    Condition,
    HasAtLeast,
    HasAtMost,
    HasStatus,
    Holding,
    InCompany,
    IsAt,
    MonstersIn,
    TownTrackReached,
    TrackReached,
    UnderMartialLaw,
)
from game.games.arkham.cards.terms import At, District, InTown, Region, Resource, Status, Zone
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import genitive
from game.text.grammar import all_of
from game.text.language import Language, phrase

Person = Literal["you", "they", "who"]
"""Of whom a condition is asked: "you have", "they have", or "who has"."""

_REGIONS: dict[Region, tuple[str, str]] = {
    "town": (phrase("in town"), phrase("in town")),
    "streets": (phrase("in the street"), phrase("in the streets")),
    "locations": (phrase("in a location"), phrase("in locations")),
    "unstable": (phrase("in an unstable location"), phrase("in unstable locations")),
    "gates": (phrase("at an open gate"), phrase("at open gates")),
    "other_worlds": (phrase("in an Other World"), phrase("in Other Worlds")),
    "sky": (phrase("in the Sky"), phrase("in the Sky")),
    "outskirts": (phrase("in the Outskirts"), phrase("in the Outskirts")),
    "here": (phrase("in the same space"), phrase("in the same space")),
}
_BEING: dict[Status, str] = {
    "blessed": phrase("blessed"),
    "cursed": phrase("cursed"),
    "retainer": phrase("on a retainer"),
    "loan": phrase("in debt to the Bank"),
    "deputy": phrase("the Deputy"),
    "member": phrase("a member of the Lodge"),
}
_IS: dict[Person, str] = {
    "you": phrase("you are {what}"),
    "they": phrase("they are {what}"),
    "who": phrase("who is {what}"),
}
_HAS: dict[Person, str] = {
    "you": phrase("you have {what}"),
    "they": phrase("they have {what}"),
    "who": phrase("who has {what}"),
}


def where(names: Names, zone: Zone, *, many: bool = False) -> str:
    """Return the words for where somebody stands, or where `many` are scattered."""
    match zone:
        case At():
            return names.at(zone.space)
        case InTown():
            return names.at(zone.town)
        case District():
            return names.say("in the {name} neighbourhood", name=names.quoted(zone.district))
        case _:
            return names.say(_REGIONS[zone][many])


def throughout(names: Names, zones: Sequence[Zone]) -> str:
    """Return the words for where many are scattered over several zones."""
    say = names.say
    districts = [names.quoted(zone.district) for zone in zones if isinstance(zone, District)]
    if len(districts) == len(zones) > 1:
        return say("in the {names} neighbourhoods", names=all_of(say, districts))
    return all_of(say, [where(names, zone, many=True) for zone in zones])


def is_personal(condition: Condition) -> bool:
    match condition:
        case IsAt() | HasStatus() | HasAtLeast() | HasAtMost() | InCompany():
            return True
        case TrackReached() | TownTrackReached() | UnderMartialLaw() | MonstersIn():
            return False
        case _:
            assert_never(condition)


def stated(names: Names, condition: Condition, person: Person = "you") -> str:
    """Return the condition as the words that follow "if"."""
    say = names.say
    match condition:
        case IsAt():
            return say(_IS[person], what=where(names, condition.zone))
        case HasStatus():
            return say(_IS[person], what=say(_BEING[condition.status]))
        case InCompany(test="company"):
            return say(_IS[person], what=say("with another investigator"))
        case InCompany():
            return say(_IS[person], what=say("with no other investigator"))
        case HasAtLeast():
            return say(_HAS[person], what=_at_least(say, condition.what, condition.at_least))
        case HasAtMost():
            return say(_HAS[person], what=_at_most(say, condition.what, condition.at_most))
        case TrackReached():
            return _reached(say, condition)
        case TownTrackReached(town=town, at_least=n):
            return say("the {track} track has reached {n}", track=names.track(town), n=n)
        case UnderMartialLaw():
            return say("there is martial law {at}", at=names.at(condition.town))
        case MonstersIn(at_least=1):
            return say("there is a monster {where}", where=where(names, condition.zone, many=True))
        case MonstersIn():
            return say.plural(
                "there is at least {n} monster {where}",
                "there are at least {n} monsters {where}",
                condition.at_least,
                where=where(names, condition.zone, many=True),
            )
        case _:
            assert_never(condition)


def _at_least(say: Language, what: Resource | Holding, n: int) -> str:
    any_at_all = {
        "money": say.within("held", "any money"),
        "clues": say.within("held", "a clue"),
        "common": say.within("held", "a common item"),
        "unique": say.within("held", "a unique item"),
        "spell": say.within("held", "a spell"),
        "skill": say.within("held", "a skill"),
        "ally": say.within("held", "an ally"),
        "deputy": say.within("held", "a Deputy's item"),
        "weapon": say.within("held", "a weapon"),
        "tome": say.within("held", "a tome"),
        "item": say.within("held", "an item or spell"),
        "monster_trophy": say.within("held", "a monster trophy"),
        "gate_trophy": say.within("held", "a gate trophy"),
    }
    if n == 1 and what in any_at_all:
        return any_at_all[what]
    return say("{amount} or more", amount=counted(say, what, n))


def _at_most(say: Language, what: Resource, n: int) -> str:
    if n == 0:
        return say("no {resource}", resource=genitive(say, what))
    if what == "clues":
        return say.plural("{n} clue or none", "{n} clues or fewer", n)
    return say("{amount} or less", amount=counted(say, what, n))


def _reached(say: Language, condition: TrackReached) -> str:
    n = condition.at_least
    match condition.track:
        case "doom":
            return say("doom has reached {n}", n=n)
        case "terror":
            return say("terror has reached {n}", n=n)
        case "gates" if n == 1:
            return say("a gate is open")
        case "gates":
            return say.plural("at least {n} gate is open", "at least {n} gates are open", n)
        case "seals":
            return say.plural("a location is sealed", "at least {n} locations are sealed", n)
        case _:
            assert_never(condition.track)
