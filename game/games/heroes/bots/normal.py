"""The `normal` bot: it scores every option, and takes the best."""

from collections.abc import Iterable
from typing import TypeVar

from game.ai import ScoringBot
from game.engine import Table
from game.games.heroes.bots import answers
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.race import distance_table
from game.games.heroes.bots.visitor import VisitorAppraisal
from game.games.heroes.position import Position
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import HeroesState

_A = TypeVar("_A", bound=Appraisal)


class NormalBot(ScoringBot):
    appraisal: type[Appraisal] = Appraisal

    def advise(self, table: Table, seat: int) -> Iterable[Advice]:
        decision = table.decision
        assert decision
        me = self.appraise_seat(table, seat)
        return answers.advise(me, decision.question, decision.options_of(seat))

    def appraise_seat(self, table: Table, seat: int) -> Appraisal:
        return appraise(
            VisitorAppraisal if state_of(table).visiting else self.appraisal, table, seat
        )

    def round_of(self, table: Table) -> int:
        return state_of(table).round


def appraise(kind: type[_A], table: Table, seat: int) -> _A:
    """Return a seat's appraisal, made from only the cards and the state, which holds no secret."""
    rules, state = table.rules, state_of(table)
    assert isinstance(rules, HeroesRules)
    position = Position(rules.box.catalogue, state)
    return kind(position, distance_table(rules, state.adventure), state.sheets[seat])


def state_of(table: Table) -> HeroesState:
    state = table.states[STATE]
    assert isinstance(state, HeroesState)
    return state
