"""The figures that cards show as icons."""

from collections.abc import Mapping
from typing import assert_never

from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.backs import Back
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster, Trap
from game.games.heroes.cards.people import Hero
from game.games.heroes.cards.terms import STATS, Stat
from game.games.heroes.text.terms import glossary
from game.text import grammar
from game.text.grammar import lower, signed
from game.text.language import Language
from game.text.wording import Figure, Label, Slot


def figure(say: Language, word: str, value: object = "", slot: Slot = "band") -> Figure:
    """Return a figure with the icon, the name and the meaning of a term."""
    return Figure(word, str(value), glossary(say).terms[word], slot)


def price_tag(say: Language, price: int, currency: str = "experience") -> Figure:
    label = Label(say("Price"), glossary(say).terms[currency].detail)
    return Figure(currency, str(price), label, "price")


def of_a_back(say: Language, back: Back) -> Figure:
    """Return a Milestone's back as an icon. A number there would look like a price."""
    omen, danger = (glossary(say).terms[word] for word in (back.omen, "danger"))
    title = f"{omen.title}, {lower(danger.title)} {back.danger}"
    return Figure(back.id, "", Label(title, f"{omen.detail} {danger.detail}"), "right")


def of_bonuses(say: Language, amounts: Mapping[Stat, int]) -> list[Figure]:
    return [figure(say, stat, signed(amounts[stat])) for stat in STATS if amounts.get(stat)]


def of_a_hero(say: Language, hero: Hero, level: int) -> list[Figure]:
    """Return a hero's level, and the figures that he has at it without any items."""
    grown = {"health": level, "mana": level}
    innate = {stat: hero.bonuses.get(stat, 0) + grown.get(stat, 0) for stat in STATS}
    shown = [figure(say, stat, grammar.figure(n)) for stat, n in innate.items() if n]
    return [figure(say, "level", level, "right"), *shown]


def of_a_milestone(say: Language, card: Milestone) -> list[Figure]:
    if isinstance(card, Monster):
        return _of_a_monster(say, card)
    terrain = [figure(say, each, slot="left") for each in card.terrain]
    match card:
        case Lock() | Trap():
            trial = Label(say("Difficulty"), glossary(say).terms["trial"].detail)
            return [*terrain, Figure("safety", str(card.difficulty), trial, "badge")]
        case Location():
            return terrain
        case _:
            assert_never(card)


def _of_a_monster(say: Language, monster: Monster) -> list[Figure]:
    fighting = ("health", "attack", "shot", "damage")
    return [figure(say, word, getattr(monster, word)) for word in fighting]


def costs(say: Language, power: pw.Power) -> tuple[Figure, ...]:
    amounts = {"mana": power.mana, "health": power.health}
    return tuple(figure(say, word, n) for word, n in amounts.items() if n)


def of_a_feat(say: Language, feat: pw.Feat) -> list[Figure]:
    """Return what a power does as a figure for a small card, if one figure can say it."""
    match feat:
        case pw.Strike():
            word, value = "damage", str(feat.amount)
        case pw.Boost():
            word, value = "damage", signed(feat.amount)
        case pw.Shield():
            word, value = "damage", signed(-feat.amount)
        case pw.Heal():
            word, value = "health", signed(feat.amount)
        case pw.Infuse():
            word, value = "mana", signed(feat.amount)
        case pw.Hex():
            word, value = "attack", signed(feat.amount)
        case pw.Nudge():
            word, value = "roll", signed(feat.amount)
        case pw.Force() | pw.Sleight() | pw.Invoke():
            return []
        case _:
            assert_never(feat)
    return [figure(say, word, value, "summary")]
