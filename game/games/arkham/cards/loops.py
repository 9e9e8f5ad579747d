"""Effects that could go on for ever: cards that set each other off, and a battle with no end."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, assert_never

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.acts import Attack
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.people import Card
from game.games.arkham.cards.sections import Cards
from game.games.arkham.cards.traits import Action, Traits
from game.pack_format import Fault, Model, Pack, cycles

_ENDLESS_BATTLE = "the battle could last for ever: take Sanity or Stamina, or devour, and give none"
_OF_A_FIGHT = ("horror_passed", "evaded", "monster_defeated", "combat_ended", "fight", "fell")


class _Cause(NamedTuple):
    """A trigger moment, or, given a section and a name, one entry's trigger for that moment."""

    moment: str
    section: str = ""
    name: str = ""


def endless_effects(pack: Pack, cards: Cards) -> Iterator[Fault]:
    sets_off: defaultdict[_Cause, list[_Cause]] = defaultdict(list)
    for section, name, entry in cards.named():
        for moment, effects in _answers(entry):
            answer = _Cause(moment, section, name)
            sets_off[_Cause(moment)].append(answer)
            for effect in fx.every_effect(effects):
                sets_off[answer] += _consequences(effect, cards)
    added = {each for each in sets_off if pack.addition_with(each.section, each.name)}
    for ring in cycles(sets_off, added or {each for each in sets_off if each.name}):
        steps = " sets off ".join(each.name or f'"{each.moment}"' for each in (*ring, ring[0]))
        yield (ring[0].section, ring[0].name), f"could loop for ever: {steps}"
    for name, ancient_one in cards.ancient_ones.items():
        for field, attack in _attacks(ancient_one):
            if not _wears_down(attack.failure):
                yield ("ancient_ones", name, *field, "failure"), _ENDLESS_BATTLE


def _attacks(ancient_one: AncientOne) -> Iterator[tuple[tuple[str | int, ...], Attack]]:
    if ancient_one.attack:
        yield ("attack",), ancient_one.attack
    for number, act in enumerate(ancient_one.acts):
        yield from ((("acts", number, "attacks", n), each) for n, each in enumerate(act.attacks))


def _answers(entry: Model) -> Iterator[tuple[str, fx.Effects]]:
    if isinstance(entry, Traits):
        yield from ((trigger.on, trigger.then) for trigger in entry.triggers)
        if isinstance(entry.power, Action) and _uses_up(entry.power):
            yield "used", entry.power.then
    if isinstance(entry, Card) and entry.weapon:
        yield "fight", entry.weapon.on_win
    if isinstance(entry, Monster):
        yield "fight", entry.on_hit + entry.on_defeat


def _uses_up(action: Action) -> bool:
    """Return whether the action loses its card, which a fresh copy could then replace."""
    deeds = {each.do for each in fx.every_effect(action.then)}
    return action.cost.discard or {"discard_this", "take"} <= deeds


def _consequences(effect: fx.Effect, cards: Cards) -> list[_Cause]:
    """Return the moments and the cards that the effect may set off."""
    match effect.do:
        case "take":
            return [_Cause(moment, "cards", effect.card) for moment in ("gained", "used")]
        case "draw" | "shop":
            # Whoever looks through a whole deck finds the card that he has just discarded.
            moments = ("gained", "used") if effect.look == "all" else ("gained",)
            deck = (name for name, card in cards.cards.items() if card.deck == effect.deck)
            return [_Cause(moment, "cards", name) for name in deck for moment in moments]
        case "lose":
            return [_Cause("fell")] if effect.sanity or effect.stamina else []
        case "choose":
            casts = any(offer.cost.cast is not None for offer in effect.options)
            return [_Cause("fell")] if casts else []
        case "change_maximum":
            return [_Cause("fell")]
        case "gate":
            return list(map(_Cause, ("gate_opened", "surge", "seal_held", "entered_world", "fell")))
        case "return_home":
            return [_Cause("returned")]
        case "monster":
            return list(map(_Cause, _OF_A_FIGHT))
        case "evidence":
            raid = cards.towns[effect.town].raid if effect.town in cards.towns else None
            spoils = fx.every_effect(raid.spoils if raid else ())
            return [cause for each in spoils for cause in _consequences(each, cards)]
        case "terror":
            return []  # it only rises, and stops at the top of its track
        case (
            "gain"
            | "gain_moves"
            | "discard"
            | "discard_this"
            | "become"
            | "end_status"
            | "suffer"
            | "move"
            | "check"
            | "roll"
            | "branch"
            | "investigators"
            | "doom"
            | "town_track"
            | "release"
            | "banish"
            | "place_clues"
            | "close_gate"
            | "later"
        ):
            return []
        case _:
            assert_never(effect)


def _wears_down(effects: fx.Effects) -> bool:
    harms = False
    for effect in fx.every_effect(effects):
        match effect:
            case fx.Gain() if effect.sanity or effect.stamina:
                return False
            case fx.Lose():
                harms |= any(each not in (0, "half") for each in (effect.sanity, effect.stamina))
            case fx.ChangeMaximum():
                harms |= effect.amount < 0
            case fx.Suffer(fate="devoured"):
                harms = True
    return harms
