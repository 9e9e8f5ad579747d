"""What a bot says of its plan, of an order's odds, and of what it needs."""

from typing import assert_never

from game.games.arkham.bots.intentions import Intention
from game.games.arkham.bots.needs import Need
from game.games.arkham.bots.opinions import WORTH_A_WORD, Opinion, Worry
from game.games.arkham.options import Pass
from game.games.arkham.text import motives, orders
from game.games.arkham.text.names import Names
from game.text.grammar import lower, sentence, sentences
from game.text.language import phrase

_VERDICTS = (
    (0.9, phrase("Consider it done.")),
    (WORTH_A_WORD, phrase("I like my chances.")),
    (0.45, phrase("It could go either way.")),
    (0.15, phrase("I don't like it, but I'll go.")),
    (0, phrase("That will be the end of me. But if you say so.")),
)
_WORRIES: dict[Worry, str] = {
    "strands": phrase("It is somebody's only way home."),
    "leaves_gate": phrase("I would have to explore this gate all over again."),
    "pulled_through": phrase("The gate there will pull me in."),
    "gathers_first": phrase("I need more clues first."),
    "needs_help": phrase("I cannot finish it in time by myself."),
    "story": phrase("It will be too late for my own affair."),
    "hurt": phrase("I am in no state for another world."),
    "monsters": phrase("There are monsters in the way."),
}
_BEYOND_ODDS = ("strands", "needs_help")


def plan(names: Names, seat: int, intention: Intention | None) -> str:
    """Return where a bot is going and what for, or nothing if it has neither plan nor order."""
    say, order = names.say, names.state.order_of(seat)
    told = [say("Order: {order}.", order=lower(orders.command(names, order.aim)))] if order else []
    if intention and intention.motive != "order":
        told.append(sentence(_errand(names, seat, intention)))
    return sentences(told)


def _errand(names: Names, seat: int, intention: Intention) -> str:
    say, goal, here = names.say, intention.goal, names.state.sheets[seat].space
    if not intention.way:
        going = say("Coming back through the gate {at}", at=names.at(goal))
    elif goal == here:
        going = say("Staying {at}", at=names.at(goal))
    else:
        going = say("Heading {to}", to=names.to(goal))
    why = motives.why(say, Pass(seat), intention.motive)
    return say("{going}, {why}", going=going, why=why) if why else going


def verdict(names: Names, thought: Opinion) -> str:
    """Return what he makes of the odds, or the one worry that no odds make up for."""
    if thought.worries and thought.worries[0] in _BEYOND_ODDS:
        return names.say(_WORRIES[thought.worries[0]])
    return names.say(next(words for least, words in _VERDICTS if thought.chance >= least))


def opinion(names: Names, thought: Opinion) -> str:
    worries = (
        names.say(_WORRIES[each]) for each in thought.worries[:2] if each not in _BEYOND_ODDS
    )
    return sentences([verdict(names, thought), *worries])


def duration(names: Names, thought: Opinion) -> str:
    if not thought.rounds:
        return ""
    return names.say.plural("{n} round", "{n} rounds", thought.rounds)


def request(names: Names, need: Need) -> str:
    say = names.say
    match need.kind:
        case "way_home":
            words = say("Don't close that gate yet. It is my only way home")
        case "claimed_gate":
            words = say("I could close the gate {at}, if you will let me", at=names.at(need.about))
        case "fare":
            words = say("I am stuck here without the fare. Can you bring me a dollar?")
        case "weapon":
            words = say(
                "I have nothing to fight with. Can you spare {card}?", card=names.card(need.about)
            )
        case "doctor":
            words = say("I am in a bad way. Can you spare $2 for the doctor?")
        case _:
            assert_never(need.kind)
    return orders.spoken(names, need.seat, words)
