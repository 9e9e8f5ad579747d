"""Who has been given, or has claimed, each gate, monster and heap of clues."""

from collections.abc import Container

from game.games.arkham.aims import Aim
from game.games.arkham.position import Position


class Agreements:
    """The bots' orders and the people's claims. Each lapses while its seat has changed hands."""

    def __init__(self, position: Position, people: Container[int]) -> None:
        self._state = state = position.state
        orders = [(each.seat, each.aim) for each in state.orders if each.seat not in people]
        claims = [(each.seat, each.aim) for each in state.claims if each.seat in people]
        self._all = orders + claims
        self.gates = {aim.space: seat for seat, aim in self._all if aim.is_at_a_gate}
        self.clues = {aim.space: seat for seat, aim in self._all if aim.kind == "gather"}
        self.claimed_gates = {aim.space: seat for seat, aim in claims if aim.is_at_a_gate}

    def hunters(self, kind: str, space: str) -> list[int]:
        """Return the seats that are to deal with a monster of this kind in this space."""
        return [seat for seat, aim in self._all if self._covers(aim, kind, space)]

    def _covers(self, aim: Aim, kind: str, space: str) -> bool:
        monster = None if aim.monster is None else self._state.monsters.get(aim.monster)
        if monster:
            return (monster.kind, monster.space) == (kind, space)
        return aim.kind == "clear" and aim.space == space
