"""What wins an adventure, and how near anybody is to it."""

from typing import assert_never

from game.games.heroes.cards.goals import AnyGoal, Carry, Chase, Cross, Gather, OpenLocks, Slay
from game.games.heroes.odds import trial_to_catch
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.milestones import figures
from game.games.heroes.text.names import Names
from game.games.heroes.text.terms import term
from game.text.clauses import paragraphs
from game.text.grammar import all_of, capital, dotted, lower, sentences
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
    say = names.say
    match goal:
        case Slay():
            how = say("The first hero to do so wins the adventure.")
        case Gather():
            how = say("No card can take those Trophies from you.")
        case Carry():
            how = say("Whoever falls drops it, for anyone to pick up.")
        case OpenLocks():
            others = all_of(say, [names.quoted(each) for each in goal.locks[:-1]])
            how = say("First these must be opened, by anyone: {locks}.", locks=others)
        case Chase():
            how = say(
                "It takes a Speed trial in the same sector, at difficulty {n} and 1 less for "
                "every miss.",
                n=goal.difficulty,
            )
        case Cross():
            how = say("The road runs one way, and nobody on it fights a duel or gains a level.")
        case _:
            assert_never(goal)
    return sentences([say("Goal: {task}", task=_task(names, goal)), how])


def quarry_face(names: Names) -> Face:
    say, quarry = names.say, names.position.goal.quarry
    if quarry is None:
        raise KeyError(f"the adventure {names.state.adventure!r} has no quarry")
    trial = EffectWriter(names).tell((trial_to_catch(names.position),))
    rules = (
        say("Catch it to win the adventure."),
        *paragraphs(say, trial, say("once a turn, in its sector,")),
        say(
            "It runs {far} each round, and after each miss. Every miss lowers the difficulty by 1 "
            "for everyone.",
            far=counted(say, "sectors", quarry.pace),
        ),
    )
    return Face(say.text(quarry.name), say("The adventure's goal"), say.text(quarry.story), rules)


def locks_open(names: Names, locks: tuple[str, ...], opened: tuple[str, ...]) -> str:
    done = sum(lock in opened for lock in locks)
    return names.say("{done} of {n} locks open", done=done, n=len(locks))


def _task(names: Names, goal: AnyGoal) -> str:
    say = names.say
    match goal:
        case Slay():
            return say("beat {foe}", foe=names.monster(goal.monster))
        case Gather():
            return say.plural(
                "bring {n} {type} Trophy to Start",
                "bring {n} {type} Trophies to Start",
                goal.count,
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
            return say("still face down: keep turning up Milestones")
        case Gather():
            held = {each.seat: position.tributes(each) for each in state.sheets}
            ranked = sorted(held, key=lambda seat: -held[seat])
            tally = dotted(
                *(
                    say("{who}: {done} of {n}", who=names.bare(seat), done=held[seat], n=goal.count)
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
            difficulty = trial_to_catch(position).difficulty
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
