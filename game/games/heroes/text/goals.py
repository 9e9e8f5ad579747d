"""What wins an adventure, and how near anybody is to it."""

from typing import assert_never

from game.games.heroes.cards.adventures import Shuffled
from game.games.heroes.cards.goals import AnyGoal, Carry, Chase, Cross, Gather, OpenLocks, Slay
from game.games.heroes.cards.goals.base import GLORY_A_GREAT_STEP, GLORY_A_STEP
from game.games.heroes.cards.goals.locks import EASED_A_LOCK
from game.games.heroes.rewards import GLORY_A_WOUNDED_BOSS
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.milestones import band_text, face_needed, figures
from game.games.heroes.text.names import Names
from game.games.heroes.text.terms import term
from game.text.clauses import paragraphs
from game.text.grammar import all_of, capital, dotted, lower, sentences
from game.text.language import Language
from game.text.wording import Face, Label


def goal_label(names: Names) -> Label:
    state = names.state
    if not state.adventure:
        return Label("")
    goal = names.position.goal
    if state.results and state.results[-1].adventure == state.adventure:
        progress = names.say("won by {who}", who=names.subject(state.results[-1].winner))
    else:
        progress = _progress(names, goal)
    return Label(names.say("Goal: {task}", task=_task(names, goal)), capital(progress))


def goal_text(names: Names, goal: AnyGoal) -> str:
    return sentences([names.say("Goal: {task}", task=_task(names, goal)), *_stages(names, goal)])


def is_eased_in(names: Names, round_: int) -> bool:
    """Return whether the goal asks less from this round on."""
    goal = names.position.goal
    return isinstance(goal, Gather) and goal.eased_from == round_


def arrival(names: Names, shuffled: Shuffled | None) -> str:
    """Return a sentence on the card that is shuffled in, if there is one."""
    if not shuffled:
        return ""
    name = names.quoted(shuffled.card)
    return names.say("{card} appears once enough Milestones are turned.", card=name)


def _stages(names: Names, goal: AnyGoal) -> list[str]:
    """Return sentences on the way to a goal, and on the Glory that it pays."""
    say = names.say
    glory, more = (counted(say, "glory", n) for n in (GLORY_A_STEP, GLORY_A_GREAT_STEP))
    match goal:
        case Slay():
            blood = counted(say, "glory", GLORY_A_WOUNDED_BOSS)
            return [
                band_text(say, goal),
                say("Wounding the boss for the first time pays you {glory}.", glory=blood),
            ]
        case Gather():
            told = [say("Each pays {glory}. If you fall, your latest escapes.", glory=glory)]
            if goal.shy:
                told.append(say("One that you meet and do not beat goes back into the deck."))
            if goal.eased_from and _needed(names, goal) == goal.count:
                told.append(say("From round {round}, one fewer will do.", round=goal.eased_from))
            return told
        case Carry():
            return [
                say(
                    "The first to hold it gains {more}, and each later bearer {glory}.",
                    more=more,
                    glory=glory,
                ),
                say("Whoever falls drops it, for anyone to pick up."),
            ]
        case OpenLocks():
            others = all_of(say, [names.quoted(each) for each in goal.locks[:-1]])
            return [
                say("First these must be opened, by anyone: {locks}.", locks=others),
                say(
                    "Each pays its opener {glory}, and takes {n} off the last lock for that hero.",
                    glory=more,
                    n=EASED_A_LOCK,
                ),
            ]
        case Chase():
            return [
                say(
                    "A grab is a Speed trial in the same sector, at difficulty {n} and 1 less "
                    "for every miss.",
                    n=goal.difficulty,
                ),
                _grabs(say, goal),
            ]
        case Cross():
            return [say("The road runs one way, and nobody on it fights a duel or gains a level.")]
        case _:
            assert_never(goal)


def _grabs(say: Language, goal: Chase) -> str:
    return say.plural(
        "The first hero to make {n} grab wins. It pays {glory}.",
        "The first hero to make {n} grabs wins. Each pays {glory}.",
        goal.grabs,
        glory=counted(say, "glory", GLORY_A_STEP),
    )


def quarry_face(names: Names) -> Face:
    say, quarry = names.say, names.position.goal
    if not isinstance(quarry, Chase):
        raise KeyError(f"the adventure {names.state.adventure!r} has no quarry")
    trial = EffectWriter(names).tell((quarry.catch_trial(names.state),))
    rules = (
        *paragraphs(say, trial, say("to grab it, once a turn in its sector,")),
        _grabs(say, quarry),
        say(
            "It runs {far} each round, and after each try. Every miss lowers the difficulty by 1 "
            "for everyone.",
            far=counted(say, "sectors", quarry.pace),
        ),
        face_needed(say),
    )
    return Face(say.text(quarry.name), say("The adventure's goal"), say.text(quarry.story), rules)


def locks_open(names: Names, locks: tuple[str, ...], opened: tuple[str, ...]) -> str:
    done = sum(lock in opened for lock in locks)
    return names.say("{done} of {n} locks open", done=done, n=len(locks))


def _needed(names: Names, goal: Gather) -> int:
    """Return how many Trophies win now, or at first if this is not the goal in play."""
    is_in_play = names.state.adventure and names.position.goal is goal
    return goal.count_in(names.state.round) if is_in_play else goal.count


def _task(names: Names, goal: AnyGoal) -> str:
    say = names.say
    match goal:
        case Slay():
            return say("beat {foe}", foe=names.monster(goal.monster))
        case Gather():
            return say.plural(
                "bring {n} {type} Trophy to Start",
                "bring {n} {type} Trophies to Start",
                _needed(names, goal),
                type=lower(term(say, goal.type)),
            )
        case Carry():
            return say("bring {item} to Start", item=names.item(goal.item))
        case OpenLocks():
            return say("open every lock, and {lock} last", lock=names.quoted(goal.locks[-1]))
        case Chase():
            return say("catch {quarry}", quarry=names.quarry(goal))
        case Cross():
            return say("reach the end of the road")
        case _:
            assert_never(goal)


def _progress(names: Names, goal: AnyGoal) -> str:
    say, state, position = names.say, names.state, names.position
    match goal:
        case Slay():
            for sector in state.sectors.values():
                if sector.card == goal.monster:
                    now = figures(say, names.catalogue.monsters[goal.monster], sector.wounds)
                    return say("on the track: {figures}", figures=now)
            return say("not found yet: keep turning up Milestones")
        case Gather():
            held = {each.seat: position.tributes(each) for each in state.sheets}
            ranked, needed = sorted(held, key=lambda seat: -held[seat]), _needed(names, goal)
            tally = dotted(
                *(
                    say("{who}: {done} of {n}", who=names.bare(seat), done=held[seat], n=needed)
                    for seat in ranked
                    if held[seat]
                )
            )
            return tally or say("nobody has any yet")
        case Carry():
            return _whereabouts(names, goal.item)
        case OpenLocks():
            return locks_open(names, goal.locks, state.opened)
        case Chase():
            difficulty = goal.catch_trial(state).difficulty
            return say("a Speed trial, now at difficulty {n}", n=difficulty)
        case Cross():
            return say.plural(
                "{n} hero on the road", "{n} heroes on the road", len(state.present())
            )
        case _:
            assert_never(goal)


def _whereabouts(names: Names, item: str) -> str:
    say, state = names.say, names.state
    for sheet in state.sheets:
        if item in sheet.inventory:
            return say("{who} is carrying it", who=names.subject(sheet.seat))
    if any(item in sector.items for sector in state.sectors.values()):
        return say("it lies on the track, for anyone to pick up")
    for sector in state.sectors.values():
        if sector.card and names.position.goal.needs(names.position, sector.card):
            return say("whoever beats its keeper takes it: {name}", name=names.of(sector.card))
    return say("nobody has laid hands on it yet")
