"""What a decision is about, in a few words."""

from typing import assert_never

from game.games.arkham.foes import size_up
from game.games.arkham.options import Question
from game.games.arkham.text import moving
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.lines import because
from game.games.arkham.text.names import Names
from game.text.grammar import capital, in_turn


def question(names: Names, asked: Question) -> str:
    say, state, cause, n = names.say, names.state, asked.cause, asked.amount
    sheet = state.sheets[asked.seat]

    def of_cause(text: str) -> str:
        return capital(f"{because(names, cause)}: {text}")

    match asked.topic:
        case "prepare":
            return say("Choose your skills, or take them as they are")
        case "upkeep" if n:
            return say.plural("Shift a slider? {n} step", "Shift the sliders? Up to {n} steps", n)
        case "upkeep":
            return say("Anything to do before moving on?")
        case "reappear":
            return say("Where to reappear?")
        case "move":
            return moving.move_question(names, asked, sheet)
        case "journey":
            return say("Anything to do before moving on?")
        case "linger":
            return moving.linger_question(names, sheet)
        case "way_back":
            return say("Which gate to return by?")
        case "trade":
            return say("Trading with the {partner}", partner=names.of(cause))
        case "monsters" if sheet.returned and cause in state.spaces:
            return say("Fight, or leave the monsters alone this turn?")
        case "monsters" if asked.is_leaving:
            return say("Slip past, or fight and end your move?")
        case "monsters":
            return say("Fight or evade?")
        case "combat":
            needed = size_up(names.position, cause, sheet).toughness
            if state.waking:
                return of_cause(say.plural("{n} more hit wins", "{n} more hits win", needed))
            return of_cause(say.plural("{n} success needed", "{n} successes needed", needed))
        case "check":
            return _falling_short(names)
        case "ward":
            assert asked.vital
            loss = counted(say, asked.vital, n)
            return of_cause(say("you are about to lose {loss}. Ward it off?", loss=loss))
        case "task":
            return of_cause(say("try to stop the Rumor?"))
        case "visit":
            return of_cause(say("what brings you here?"))
        case "gate":
            return say("Close the gate {to}?", to=names.through(state.gates[cause]))
        case "seal":
            return say("Seal the gate for {clues}?", clues=counted(say, "clues", n))
        case "choose":
            return of_cause(say("what will you do?"))
        case "keep" if n == 1:
            return say("Which card to keep?")
        case "keep":
            return say.plural("Which {n} card to keep?", "Which {n} cards to keep?", n)
        case "shop":
            return say("What to buy? You have ${n}", n=sheet.money)
        case "discard" if n == 1:
            return of_cause(say("what to give up?"))
        case "discard":
            return of_cause(say("what to give up? {n} to go", n=n))
        case "trophy":
            return say("Pay with which trophy? {n} still owed", n=n)
        case "destination":
            return of_cause(say("where to?"))
        case "target":
            return of_cause(_who_gains(names, asked))
        case "clue_taker":
            return say("Who takes the clues {at}?", at=names.at(cause))
        case "banish":
            return of_cause(say("which monster returns to the cup?"))
        case "close_gate":
            return of_cause(say("which gate closes?"))
        case "surge":
            return say("Monster surge: which gate gets an extra monster?")
        case "prey":
            return of_cause(say("where does the monster go?"))
        case "fork":
            return say("The gate forks. Into which world?")
        case "gate_order":
            return say("Which gate moves first?")
        case "make_room":
            return say("The town is full. Which monster goes to the Outskirts?")
        case _:
            assert_never(asked.topic)


def _who_gains(names: Names, asked: Question) -> str:
    """ "Who is blessed?", if what happens is simple enough to be asked."""
    say, who = names.say, names.say("who")
    clauses = Voice(names, who).tell(asked.gains)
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
