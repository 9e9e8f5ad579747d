"""Scoring the options of every question that the rules can ask."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from game.engine import Option
from game.games.arkham import questions as qs
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.answers import choices, dice, marks, monsters, moves, trades
from game.games.arkham.bots.appraisal import Appraisal


def score_options(
    me: Appraisal, question: qs.Question, options: Sequence[Option]
) -> Iterable[Advice]:
    """Return a score and a motive for each option."""
    match question:
        case qs.Prepare() | qs.Upkeep():
            return moves.upkeep(me, question.narrow(options))
        case qs.Move():
            return moves.move(me, question.narrow(options))
        case qs.Journey() | qs.Linger():
            return moves.pause(me, question.narrow(options))
        case qs.Reappear() | qs.Destination():
            return moves.destination(me, question.narrow(options))
        case qs.WayBack():
            return moves.way_back(me, question.narrow(options))
        case qs.Fork():
            return moves.fork(me, question.narrow(options))
        case qs.GateOrder():
            return moves.gate_order(me, question.narrow(options))
        case qs.Trade():
            return trades.trade(me, question.partner, question.narrow(options))
        case qs.Monsters():
            return monsters.meet(me, question.narrow(options))
        case qs.Combat():
            return monsters.combat(me, question, question.narrow(options))
        case qs.Ward():
            return monsters.ward(me, question, question.narrow(options))
        case qs.Banish():
            return monsters.banish(me, question.narrow(options))
        case qs.MakeRoom():
            return monsters.make_room(me, question.narrow(options))
        case qs.Surge():
            return monsters.surge(me, question.narrow(options))
        case qs.Prey():
            return monsters.prey(me, question.kind, question.narrow(options))
        case qs.Check():
            return dice.check(me, question, question.narrow(options))
        case qs.Gate():
            return choices.gate(me, question.narrow(options))
        case qs.Seal():
            return choices.seal(me, question.space, question.narrow(options))
        case qs.CloseGate():
            return choices.close_gate(me, question.narrow(options))
        case qs.Pursue():
            return marks.pursue(me, question.narrow(options))
        case qs.Scar():
            return marks.scar(me, question, question.narrow(options))
        case qs.Task():
            return choices.task(me, question.narrow(options))
        case qs.Visit() | qs.Choose():
            return choices.offers(me, question, question.narrow(options))
        case qs.Keep() | qs.Shop():
            return choices.keep(me, question.narrow(options))
        case qs.Discard():
            return choices.part_with(me, question.narrow(options))
        case qs.Trophy():
            return choices.part_with(me, question.narrow(options), question.owed)
        case qs.Target():
            return choices.target(me, question.effects, question.narrow(options))
        case qs.ClueTaker():
            return choices.clue_taker(me, question.space, question.narrow(options))
        case _:
            assert_never(question)
