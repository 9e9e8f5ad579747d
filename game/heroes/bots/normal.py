"""The `normal` bot: it scores every option, and takes the best."""

from collections.abc import Iterator

from game.ai import ScoringBot
from game.engine import Table
from game.heroes import options as op
from game.heroes.bots.advice import Advice, Motive
from game.heroes.rules.table import STATE
from game.heroes.state import HeroesState


class NormalBot(ScoringBot[Motive]):
    def advise(self, table: Table, seat: int) -> Iterator[Advice]:
        assert table.decision
        for option in table.decision.options_of(seat):
            match option:
                case op.Equip(replaces=()) | op.PickUp():
                    yield Advice(option, 2, "arm")
                case op.Catch() | op.PickLock() | op.AttackMonster() | op.Accept():
                    yield Advice(option, 1, "reward")
                case op.Pass() | op.RollDie() | op.Walk():
                    yield Advice(option, 0, "hurry")
                case op.Equip() | op.Unequip() | op.Drop():
                    yield Advice(option, -2, "thrift")
                case _:
                    yield Advice(option, -1, "thrift")

    def round_of(self, table: Table) -> int:
        state = table.states[STATE]
        assert isinstance(state, HeroesState)
        return state.round
