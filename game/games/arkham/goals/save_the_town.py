"""The goal of an ordinary game."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, assert_never

from game.engine import Flow, Value
from game.engine.goals import Objective, Target, Verdict
from game.games.arkham.goals.occurrences import (
    AllDevoured,
    AncientOneBeaten,
    FinalOccurrence,
    GateShut,
    GaveUp,
    Occurrence,
    WorldEnded,
)
from game.games.arkham.state import VICTORIES, Ending

if TYPE_CHECKING:
    from game.games.arkham.position import Position


class SaveTheTown(Value):
    """Make enough seals, close every gate with a gate trophy a head, or beat the Ancient One."""

    seals: int

    def set_up(self, table: object) -> Flow[None]:
        yield from ()

    def react(self, table: object, occurrence: Occurrence) -> Flow[None]:
        yield from ()

    def verdict(self, position: "Position", occurrence: Occurrence) -> Verdict[Ending] | None:
        if isinstance(occurrence, FinalOccurrence):
            return team_verdict(position, usual_ending(occurrence))
        if isinstance(occurrence, GateShut):
            if not self._seals(position).remaining:
                return team_verdict(position, "sealed")
            if not (position.state.gates or _gate_trophies(position).remaining):
                return team_verdict(position, "closed")
        return None

    def progress(self, position: "Position", seat: int) -> Sequence[Objective]:
        """Return the counts towards the two wins by gates. They are alternatives, not stages."""
        return self._seals(position), _gate_trophies(position)

    def targets(self, position: "Position", seat: int) -> Iterator[Target]:
        """Yield every gate. None has a share, as bots price gates by themselves under any goal."""
        gates = position.state.gates
        wins = len(gates) == 1 and _gate_trophies(position).remaining <= position.trophies_on_board
        for space, marker in gates.items():
            yield Target(space, 0, wins, obstacle=marker)

    def _seals(self, position: "Position") -> Objective:
        return Objective("seals", len(position.state.seals), self.seals)


def _gate_trophies(position: "Position") -> Objective:
    return Objective("gate_trophies", position.gate_trophies, position.team_size)


def team_verdict(position: "Position", ending: Ending) -> Verdict[Ending]:
    """Return the verdict for this ending: the whole team wins or loses together."""
    return Verdict(ending, tuple(range(position.team_size)) if ending in VICTORIES else ())


def usual_ending(occurrence: FinalOccurrence) -> Ending:
    match occurrence:
        case AncientOneBeaten():
            return "banished"
        case AllDevoured():
            return "devoured"
        case WorldEnded():
            return "world_ended"
        case GaveUp():
            return "gave_up"
        case _:
            assert_never(occurrence)
