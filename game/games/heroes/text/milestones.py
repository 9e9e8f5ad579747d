"""The printed text of the cards that lie on the track."""

from collections.abc import Iterator
from typing import assert_never

from game.games.heroes.cards.effects import Effects
from game.games.heroes.cards.goals.occurrences import MonsterDefeated
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster, Trap
from game.games.heroes.odds import trial_of
from game.games.heroes.text import promises
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.names import Names
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import bonuses
from game.text.clauses import Clause, inline, paragraphs
from game.text.grammar import all_of, dotted, lower
from game.text.language import Language, phrase

_KINDS = {
    "monster": phrase("Monster"),
    "location": phrase("Location"),
    "quest": phrase("Quest"),
    "lock": phrase("Lock"),
    "trap": phrase("Trap"),
}


def kind(say: Language, card: Milestone) -> str:
    types = card.types if isinstance(card, Monster) else card.terrain
    return dotted(say(_KINDS[card.kind]), ", ".join(lower(term(say, each)) for each in types))


def rules(names: Names, id: str, card: Milestone) -> list[str]:
    say = names.say
    match card:
        case Monster():
            told = list(_monster(names, id, card))
        case Location():
            told = list(_location(names, card))
        case Lock():
            told = list(_lock(names, id, card))
        case Trap():
            told = _told(names, (trial_of(card),))
        case _:
            assert_never(card)
    if card.blocks and isinstance(card, Monster):
        told.append(say("Bars the way: no hero passes without having beaten it."))
    elif card.blocks:
        told.append(say("Bars the way: whoever would pass stops here."))
    if card.permanent and isinstance(card, Monster):
        told.append(say("Permanent: beaten, it heals and stays. It pays each hero once."))
    elif card.permanent:
        told.append(say("Permanent: it stays for the whole adventure."))
    return told


def figures(say: Language, monster: Monster, wounds: int = 0) -> str:
    health = say("{left} of {n}", left=monster.health - wounds, n=monster.health)
    return dotted(
        f"{term(say, 'health')} {health if wounds else monster.health}",
        f"{term(say, 'attack')} {monster.attack}",
        f"{term(say, 'shot')} {monster.shot}" if monster.shot else "",
        f"{term(say, 'damage')} {monster.damage}" if monster.damage > 1 else "",
    )


def _told(names: Names, effects: Effects, lead: str = "") -> list[str]:
    return paragraphs(names.say, EffectWriter(names).tell(effects), lead) if effects else []


def _monster(names: Names, id: str, monster: Monster) -> Iterator[str]:
    say = names.say
    if monster.neutral:
        yield say("Neutral: it fights only if you attack it.")
    if monster.hide:
        yield say("Every hit on it deals {n} less, though at least 1.", n=monster.hide)
    yield from _told(names, monster.on_hit, say("whenever it wounds you in a round,"))
    pay = [counted(say, "experience", monster.experience)] if monster.experience else []
    pay += [promises.cards(names, "loot", monster.loot)] if monster.loot else []
    if pay:
        yield say("Pays {reward}.", reward=all_of(say, pay))
    goal = names.catalogue.tales[monster.adventure].goal
    if goal.verdict(names.position, MonsterDefeated(0, id)):
        yield say("Beat it to win the adventure.")
    else:
        yield from _told(names, monster.on_defeat, say("when you beat it,"))
    if lent := all_of(say, bonuses(say, monster.trophy_bonuses)):
        yield say("Trophy: the winner keeps this card, and it gives {bonuses}.", bonuses=lent)
    elif monster.trophy:
        yield say("Trophy: the winner keeps this card.")


def _location(names: Names, card: Location) -> Iterator[str]:
    say = names.say
    yield from _told(names, card.on_arrival)
    if len(card.offers) > 1:
        yield (
            say("Then you may do one of these:")
            if card.on_arrival
            else say("You may do one of these:")
        )
    elif card.offers:
        yield say("Then, if you wish:") if card.on_arrival else say("If you wish:")
    for offer in card.offers:
        yield inline(say, [Clause("", outcomes=[EffectWriter(names).bullet(offer)])])


def _lock(names: Names, id: str, lock: Lock) -> Iterator[str]:
    say, trial = names.say, trial_of(lock)
    series = names.catalogue.tales[lock.adventure].goal.lock_series
    is_last = series[-1:] == (id,)
    if is_last:
        trial = trial.model_copy(update={"success": ()})
    yield from _told(names, (trial,), say("to pick the lock,"))
    if is_last:
        others = all_of(say, [names.quoted(each) for each in series[:-1]])
        yield say("Open it to win the adventure. First these must be open: {locks}.", locks=others)
    elif id in series:
        yield say("It must be opened before the adventure's last lock can be tried.")
