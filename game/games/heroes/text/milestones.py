"""The printed text of the cards that lie on the track."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from game.games.heroes.cards.effects import Choose, every_effect
from game.games.heroes.cards.goals import AnyGoal, Slay
from game.games.heroes.cards.goals.base import GLORY_A_GREAT_STEP, GLORY_A_STEP
from game.games.heroes.cards.goals.locks import EASED_A_LOCK
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster, Trap
from game.games.heroes.odds import GOAL_FACES, trial_of
from game.games.heroes.rewards import GLORY_A_QUEST
from game.games.heroes.text import promises
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter, told
from game.games.heroes.text.names import Names
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import bonus, bonuses
from game.text.clauses import Clause, inline, paragraphs
from game.text.grammar import all_of, cited, dotted, lower, span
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
    words = (*types, *(() if card.adventure else ("common",)))
    return dotted(say(_KINDS[card.kind]), ", ".join(lower(term(say, each)) for each in words))


def rules(names: Names, id: str, card: Milestone) -> list[str]:
    say = names.say
    match card:
        case Monster():
            lines = list(_monster(names, id, card))
        case Location():
            lines = list(_location(names, card))
        case Lock():
            lines = list(_lock(names, id, card))
        case Trap():
            lines = told(names, (trial_of(card),))
        case _:
            assert_never(card)
    if card.kind == "quest" and not (card.permanent or _is_on_a_crossing(names, card)):
        glory = counted(say, "glory", GLORY_A_QUEST)
        lines.append(say("Completing the quest also pays {glory}.", glory=glory))
    if card.follows:
        earlier = cited(say, names.of(card.follows))
        lines.append(say("A sequel to {earlier}.", earlier=earlier))
    if card.blocks and isinstance(card, Monster):
        lines.append(say("Bars the way: no hero passes without having beaten it."))
    elif card.blocks:
        lines.append(say("Bars the way: whoever would pass stops here."))
    if card.permanent and isinstance(card, Monster):
        lines.append(say("Permanent: beaten, it heals and stays. It pays each hero once."))
    elif card.permanent:
        lines.append(say("Permanent: it stays for the whole adventure."))
    return [part for line in lines for part in _with_options_apart(line)]


def figures(say: Language, monster: Monster, wounds: int = 0) -> str:
    health = say("{left} of {n}", left=monster.health - wounds, n=monster.health)
    return dotted(
        f"{term(say, 'health')} {health if wounds else monster.health}",
        f"{term(say, 'attack')} {monster.attack}",
        f"{term(say, 'shot')} {monster.shot}" if monster.shot else "",
        f"{term(say, 'damage')} {monster.damage}" if monster.damage > 1 else "",
    )


def band_text(say: Language, goal: Slay) -> str:
    """Return what a boss's band does, and what thinning it pays."""
    if not goal.band:
        return ""
    return say(
        "The band gives the boss {bonus} against you. Each {type} that you beat takes 1 off, "
        "and pays {glory}.",
        bonus=bonus(say, "attack", goal.band_size),
        type=lower(term(say, goal.band)),
        glory=counted(say, "glory", GLORY_A_STEP),
    )


def face_needed(say: Language) -> str:
    """Return the bounds that hold for every trial of a goal."""
    least, most = GOAL_FACES
    return say(
        "Unless somebody meddles, a die of {most} always passes, and one of {low} fails.",
        most=most,
        low=span(1, least - 1),
    )


def _with_options_apart(paragraph: str) -> list[str]:
    """Give each option of a choice its own paragraph, unless the choice is within an option."""
    return [paragraph] if paragraph.startswith("•") else re.split(r"(?<=[.:]) (?=• )", paragraph)


def _is_on_a_crossing(names: Names, card: Milestone) -> bool:
    return bool(card.adventure and names.catalogue.tales[card.adventure].goal.is_crossing)


def _goal_needing(names: Names, id: str, card: Milestone) -> AnyGoal | None:
    """Return the goal that needs a card: the one in play, or else any of its adventure's."""
    if not card.adventure:
        return None
    catalogue, goals = names.catalogue, [names.adventure(card.adventure).goal]
    if card.adventure != names.state.adventure:
        twists = (it for it in catalogue.twists.values() if it.adventure == card.adventure)
        goals += [twist.goal for twist in twists if twist.goal]
    return next((goal for goal in goals if goal.needs(names.position, id)), None)


def _moves(say: Language, monster: Monster) -> str:
    shares = Counter(monster.repertoire).items()
    named = [term(say, move) + (f"\N{NO-BREAK SPACE}×{n}" if n > 1 else "") for move, n in shares]
    return say("Moves: {moves}.", moves=", ".join(named))


def _monster(names: Names, id: str, monster: Monster) -> Iterator[str]:
    say = names.say
    yield _moves(say, monster)
    if monster.neutral:
        yield say("Neutral: it fights only if you attack it.")
    if monster.hide:
        yield say("Every hit on it deals {n} less, though at least 1.", n=monster.hide)
    yield from told(names, monster.on_hit, say("whenever it wounds you in a round,"))
    pay = [counted(say, "experience", monster.experience)] if monster.experience else []
    pay += [promises.cards(names, "loot", monster.loot)] if monster.loot else []
    if pay:
        yield say("Pays {reward}.", reward=all_of(say, pay))
    goal = _goal_needing(names, id, monster)
    if isinstance(goal, Slay):
        yield from filter(None, (say("Beat it to win the adventure."), band_text(say, goal)))
    else:
        yield from told(names, monster.on_defeat, say("when you beat it,"))
    if goal and goal.is_the_boss(names.position, id):
        yield say("Boss: between fights it rallies to half its Health.")
    if lent := all_of(say, bonuses(say, monster.trophy_bonuses)):
        yield say("Trophy: the winner keeps this card, and it gives {bonuses}.", bonuses=lent)
    elif monster.trophy:
        yield say("Trophy: the winner keeps this card.")


def _location(names: Names, card: Location) -> Iterator[str]:
    say = names.say
    yield from told(names, card.on_arrival)
    if _is_one_long_offer(card):
        yield from paragraphs(say, EffectWriter(names).offer(card.offers[0]), say("if you wish,"))
        return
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


def _is_one_long_offer(card: Location) -> bool:
    """Return whether its only offer holds a further choice, and so is too deep for a bullet."""
    if len(card.offers) != 1 or card.offers[0].when or card.on_arrival:
        return False
    return any(isinstance(each, Choose) for each in every_effect(card.offers[0].then))


def _lock(names: Names, id: str, lock: Lock) -> Iterator[str]:
    say, trial = names.say, trial_of(lock)
    goal = _goal_needing(names, id, lock)
    series = goal.lock_series if goal else ()
    is_last = series[-1:] == (id,)
    if is_last:
        trial = trial.model_copy(update={"success": ()})
    yield from told(names, (trial,), say("to pick the lock,"))
    if series:
        yield face_needed(say)
    if is_last:
        others = all_of(say, [names.quoted(each) for each in series[:-1]])
        yield say("Open it to win the adventure. First these must be open: {locks}.", locks=others)
    elif id in series:
        yield say(
            "A stage of the goal: open it to gain {glory}, and the last lock is {n} easier "
            "for you.",
            glory=counted(say, "glory", GLORY_A_GREAT_STEP),
            n=EASED_A_LOCK,
        )
