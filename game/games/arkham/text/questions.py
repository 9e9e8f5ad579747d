"""What a decision is about, in a few words."""

from typing import assert_never

from game.games.arkham import questions as qs
from game.games.arkham.foes import size_up
from game.games.arkham.text import acts, moving, stories
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.lines import because
from game.games.arkham.text.names import Names
from game.text.grammar import capital, in_turn


def question(names: Names, asked: qs.Question) -> str:
    say, state = names.say, names.state
    sheet = state.sheets[asked.seat]

    def of_cause(cause: str, text: str) -> str:
        return capital(f"{because(names, cause)}: {text}")

    match asked:
        case qs.Prepare():
            return say("Choose your skills, or take them as they are")
        case qs.Upkeep(focus=n) if n:
            return say.plural("Shift a slider? {n} step", "Shift the sliders? Up to {n} steps", n)
        case qs.Upkeep():
            return say("Anything to do before moving on?")
        case qs.Reappear():
            return say("Where to reappear?")
        case qs.Move():
            return moving.move_question(names, asked, sheet)
        case qs.Journey():
            return say("Anything to do before moving on?")
        case qs.Linger():
            return moving.linger_question(names, sheet)
        case qs.WayBack():
            return say("Which gate to return by?")
        case qs.Trade():
            return say("Trading with {partner}", partner=names.who(asked.partner))
        case qs.Monsters() if asked.may_pass:
            return say("Fight, or leave the monsters alone this turn?")
        case qs.Monsters() if asked.is_leaving:
            return say("Slip past, or fight and end your move?")
        case qs.Monsters():
            return say("Fight or evade?")
        case qs.Combat() if state.showdown:
            return acts.question(names, sheet)
        case qs.Combat(foe=cause):
            needed = size_up(names.position, cause, sheet).toughness
            if state.waking:
                return of_cause(cause, say.plural("{n} more hit wins", "{n} more hits win", needed))
            return of_cause(cause, say.plural("{n} success needed", "{n} successes needed", needed))
        case qs.Check():
            return _falling_short(names)
        case qs.Ward(cause=cause):
            loss = counted(say, asked.vital, asked.amount)
            return of_cause(cause, say("you are about to lose {loss}. Ward it off?", loss=loss))
        case qs.Task(rumor=cause):
            return of_cause(cause, say("try to stop the Rumor?"))
        case qs.Scar() | qs.Pursue():
            return stories.question(names, asked)
        case qs.Visit(cause=cause):
            return of_cause(cause, say("what brings you here?"))
        case qs.Gate():
            return say("Close the gate {to}?", to=names.through(state.gates[asked.space]))
        case qs.Seal(clues=n):
            return say("Seal the gate for {clues}?", clues=counted(say, "clues", n))
        case qs.Choose(cause=cause):
            return of_cause(cause, say("what will you do?"))
        case qs.Keep(count=1):
            return say("Which card to keep?")
        case qs.Keep(count=n):
            return say.plural("Which {n} card to keep?", "Which {n} cards to keep?", n)
        case qs.Shop():
            return say("What to buy? You have ${n}", n=sheet.money)
        case qs.Discard(cause=cause, count=1):
            return of_cause(cause, say("what to give up?"))
        case qs.Discard(cause=cause, count=n):
            return of_cause(cause, say("what to give up? {n} to go", n=n))
        case qs.Trophy(owed=n):
            return say("Pay with which trophy? {n} still owed", n=n)
        case qs.Destination(cause=cause):
            return of_cause(cause, say("where to?"))
        case qs.Target(cause=cause):
            return of_cause(cause, _who_gains(names, asked))
        case qs.ClueTaker():
            return say("Who takes the clues {at}?", at=names.at(asked.space))
        case qs.Banish(cause=cause):
            return of_cause(cause, say("which monster returns to the cup?"))
        case qs.CloseGate(cause=cause):
            return of_cause(cause, say("which gate closes?"))
        case qs.Surge():
            return say("Monster surge: which gate gets an extra monster?")
        case qs.Prey(kind=cause):
            return of_cause(cause, say("where does the monster go?"))
        case qs.Fork():
            return say("The gate forks. Into which world?")
        case qs.GateOrder():
            return say("Which gate moves first?")
        case qs.MakeRoom():
            return say("The town is full. Which monster goes to the Outskirts?")
        case _:
            assert_never(asked)


def _who_gains(names: Names, asked: qs.Target) -> str:
    """Return "Who is blessed?", if what happens is simple enough to be asked."""
    say, who = names.say, names.say("who")
    clauses = Voice(names, who).tell(asked.effects)
    if all(clause.subject == who and (clause.aside or not clause.outcomes) for clause in clauses):
        return f"{who} {in_turn(say, [clause.text for clause in clauses])}?"
    return say("which investigator?")


def _falling_short(names: Names) -> str:
    say, state = names.say, names.state
    check = state.check
    assert check
    if state.waking and check.kind == "combat":
        if not (hits := check.successes):
            return say("No hits so far. Try again?")
        return say.plural("{n} hit so far. Try for more?", "{n} hits so far. Try for more?", hits)
    short = check.difficulty - check.successes
    return say.plural("{n} success short. Try for it?", "{n} successes short. Try for them?", short)
