"""The figures that a choice among heroes turns on."""

from collections.abc import Iterable, Iterator
from typing import Literal

from game.games.heroes.cards import effects as fx
from game.games.heroes.cards.terms import Stat
from game.games.heroes.text.names import Names
from game.games.heroes.text.terms import term
from game.text.grammar import dotted, figure

Figure = Stat | Literal["experience", "level", "inventory"]


def figures_of(names: Names, seat: int, words: Iterable[Figure]) -> str:
    return dotted(*(f"{term(names.say, each)} {_value(names, seat, each)}" for each in words))


def at_stake(names: Names, seat: int, effects: fx.Effects) -> str:
    """Return his figures that these effects test or change, or else how far on he is."""
    touched = (word for effect in fx.every_effect(effects) for word in _touched(effect))
    return figures_of(names, seat, dict.fromkeys(touched) or ("level", "experience"))


def _touched(effect: fx.Effect) -> Iterator[Figure]:
    match effect:
        case fx.LoseHealth() | fx.Recover():
            yield "health"
        case fx.ChangeMana():
            yield "mana"
        case fx.ChangeExperience():
            yield "experience"
        case fx.Trial():
            yield effect.stat
        case fx.Discard():
            yield "inventory"


def _value(names: Names, seat: int, word: Figure) -> str:
    position, sheet = names.position, names.state.sheets[seat]
    match word:
        case "health":
            return f"{position.health(sheet)}/{position.maximum(sheet, word)}"
        case "mana":
            return f"{position.mana(sheet)}/{position.maximum(sheet, word)}"
        case "experience" | "level":
            return str(getattr(sheet, word))
        case "inventory":
            return str(len(sheet.inventory))
    return figure(position.stat(sheet, word))
