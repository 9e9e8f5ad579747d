"""Counting how varied a campaign of Hero of Heroes is, and reporting it over many."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from game.engine import Decision
from game.games.heroes import events as ev
from game.games.heroes.cards.terms import STANCES
from game.games.heroes.options import MoveQuestion, Walk
from game.games.heroes.state import HeroesState
from tools.intervals import pooled_share, rate, share


@dataclass
class Tally:
    moves: int = 0
    """Those with two destinations or more."""
    look_alike_moves: int = 0
    turns: int = 0
    falls: int = 0
    bargains: int = 0
    stances: list[int] = field(default_factory=list)
    """How often each was taken."""
    turned: list[str] = field(default_factory=list)
    twists: list[str] = field(default_factory=list)
    levels_after_two: list[int] = field(default_factory=list)

    def see_answered(self, state: HeroesState, decision: Decision, choice: object) -> None:
        if len(state.results) == 2 and not self.levels_after_two:
            self.levels_after_two = [sheet.level for sheet in state.sheets]
        if isinstance(choice, Walk) and isinstance(decision.question, MoveQuestion):
            ends = [each.space for each in decision.options if isinstance(each, Walk)]
            if len(ends) > 1:
                self.moves += 1
                self.look_alike_moves += len({_look(state, space) for space in ends}) == 1

    def see_events(self, events: Iterable[object]) -> None:
        stances: Counter[str] = Counter()
        for event in events:
            match event:
                case ev.TurnBegan():
                    self.turns += 1
                case ev.Fell():
                    self.falls += 1
                case ev.FeeNamed(is_a_counter=False):
                    self.bargains += 1
                case ev.StanceTaken():
                    stances[event.stance] += 1
                case ev.MilestoneRevealed() | ev.TidingsCame():
                    self.turned.append(event.card)
                case ev.AdventureBegan():
                    self.twists.append(event.twist)
        self.stances = [stances[each] for each in STANCES]


def _look(state: HeroesState, space: str) -> object:
    """Return what a sector shows of its card."""
    sector = state.sectors[space]
    return (sector.face_down, sector.back if sector.face_down else sector.card)


def variety(tallies: Sequence[Tally]) -> Iterator[str]:
    """Each three campaigns in a row stand for one group's first three."""
    alike = pooled_share([(each.look_alike_moves, each.moves) for each in tallies])
    yield f"Moves whose destinations all look alike: {alike}"
    for place, stance in enumerate(STANCES):
        taken = pooled_share([(each.stances[place], sum(each.stances)) for each in tallies])
        yield f"Stances that are {stance}: {taken}"
    repeats = [(len(each.turned) - len(set(each.turned)), len(each.turned)) for each in tallies]
    yield f"Milestones that repeat within a campaign: {pooled_share(repeats)}"
    if threes := list(zip(tallies[::3], tallies[1::3], tallies[2::3], strict=False)):
        known = [
            (sum(card in {*one.turned, *two.turned} for card in three.turned), len(three.turned))
            for one, two, three in threes
        ]
        yield f"Milestones already known in the third campaign: {pooled_share(known)}"
    if levels := [level for each in tallies for level in each.levels_after_two]:
        yield f"Heroes at level 1 after two adventures: {share(levels.count(1), len(levels))}"
    yield f"Falls in a turn: {rate([(each.falls, each.turns) for each in tallies])}"
    yield f"Bargains in a turn: {rate([(each.bargains, each.turns) for each in tallies])}"
