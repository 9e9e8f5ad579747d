"""The figures that a choice among investigators turns on."""

from collections.abc import Iterable, Iterator
from typing import Literal

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import VITALS, Resource, Skill, Status
from game.games.arkham.state import Sheet
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.text.grammar import dotted

_RESOURCES: tuple[Resource, ...] = ("sanity", "stamina", "money", "clues")
_Stake = Resource | Skill | Status | Literal["weapons", "cards"]


def at_stake(names: Names, sheet: Sheet, effects: fx.Effects) -> str:
    """Return his figures that these effects test or change, or else how he stands."""
    touched = (each for effect in fx.every_effect(effects) for each in _touched(effect))
    figures = [_figure(names, sheet, word) for word in dict.fromkeys(touched)]
    return dotted(*figures) or holding(names, sheet, (*VITALS, "clues"))


def holding(names: Names, sheet: Sheet, resources: Iterable[Resource]) -> str:
    return dotted(*(_figure(names, sheet, each) for each in resources))


def prey_at(names: Names, space: str) -> str:
    """Return each investigator there with his Sneak, which both draws a hunter and escapes it."""
    sheets = names.state.sheets_at(space)
    return dotted(*(f"{names.bare(it.seat)}: {_figure(names, it, 'sneak')}" for it in sheets))


def _touched(effect: fx.Effect) -> Iterator[_Stake]:
    match effect:
        case fx.Gain() | fx.Lose():
            yield from (each for each in _RESOURCES if getattr(effect, each))
        case fx.Draw():
            yield "weapons" if effect.tag == "weapon" else "cards"
        case fx.ChangeMaximum():
            yield effect.vital
        case fx.Check():
            yield effect.skill
        case fx.Become(status="blessed" | "cursed") | fx.EndStatus(status="blessed" | "cursed"):
            yield from ("blessed", "cursed")


def _figure(names: Names, sheet: Sheet, word: _Stake) -> str:
    if word == "weapons":
        return names.say("Weapons: {n}", n=len(names.position.holdings(sheet, "weapon")))
    if word == "cards":
        return names.say("Cards: {n}", n=len(sheet.cards))
    name, position = term(names.say, word), names.position
    match word:
        case "sanity" | "stamina":
            return f"{name} {getattr(sheet, word)}/{position.maximum(sheet, word)}"
        case "money" | "clues":
            return f"{name} {getattr(sheet, word)}"
        case "speed" | "sneak" | "fight" | "will" | "lore" | "luck":
            return f"{name} {position.skill(sheet, word)}"
    return name if word in sheet.statuses else ""
