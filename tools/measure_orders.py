"""Give bots possible orders at random in whole games, and count how each ends.

    python -m tools.measure_orders --games 60 --seed 100000

The first seat is a person's, played by a bot. At each of his moves he gives an order to every bot
that has none, and now and then claims something.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.engine import Changed, Seat, Setup, Table
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.aims import Aim
from game.games.arkham.ladder import DIFFICULTY
from game.games.arkham.options import GiveOrder, MakeClaim
from game.games.arkham.pack_use import arkham_state
from game.games.arkham.position import Position
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.aims import Prospects, claimable, conceivable
from game.games.arkham.rules.orders import may_say
from tools.intervals import share

_MODULES = ("stories", "scars", "epic-battle")
TABLES = (
    ((), 3),
    (("lurker", "bursts"), 3),
    (("dunwich", "innsmouth"), 3),
    (("kingdom", "dunwich", "innsmouth"), 3),
    (_MODULES, 1),
    ((*_MODULES, "dunwich", "innsmouth"), 6),
)
"""The options and the difficulty of each game in turn."""
LEVELS = ("easy", "normal", "hard")
MOST_DECISIONS = 6000
_CLAIMING = 0.25
_ASKED = (qs.Move, qs.Upkeep)


class Stalled(Exception):
    """A game has asked far more than any game should."""


class Fate(NamedTuple):
    kind: str
    why: str
    """How it ended, or "open" if it never did."""
    rounds: int
    """Counting the one in which it was given, and the one in which it ended."""


def play(
    seed: int, options: Sequence[str], difficulty: int, levels: Sequence[str] = LEVELS
) -> Table:
    game, luck = open_game("arkham"), Random(seed)
    seats = (Seat(), *(Seat(bot=level) for level in levels))
    setup = Setup(seats, tuple(options), {DIFFICULTY: str(difficulty)})
    table, bots = game.deal(setup, seed), game.seat_bots(setup, seed)
    player = game.bots["normal"](seed)
    for _ in range(MOST_DECISIONS):
        if table.decision is None:
            return table
        seat = table.decision.seats[0]
        if seat == 0 and isinstance(table.decision.question, _ASKED):
            _talk(table, luck)
        table.choose(bots.get(seat, player).decide(table, seat))
    raise Stalled(f"seed {seed} with {options}")


def _talk(table: Table, luck: Random) -> None:
    assert isinstance(table.rules, ArkhamRules)
    state = arkham_state(table.states)
    position = Position(table.rules.box.catalogue, state)
    for sheet in state.sheets[1:]:
        if not state.order_of(sheet.seat):
            prospects = Prospects(position, sheet, state.sheets[0])
            by_kind: dict[str, list[Aim]] = defaultdict(list)
            for aim in conceivable(position, sheet):
                if not prospects.bar_to_giving(aim):
                    by_kind[aim.kind].append(aim)
            if by_kind:
                aims = luck.choice(list(by_kind.values()))
                table.choose(GiveOrder(0, sheet.seat, luck.choice(aims)))
    ordered = {order.aim.as_a_claim() for order in state.orders}
    claims = [MakeClaim(0, aim) for aim in claimable(position) if aim not in ordered]
    if claims and luck.random() < _CLAIMING and may_say(position, claim := luck.choice(claims)):
        table.choose(claim)


def fates(table: Table) -> Iterator[Fate]:
    now, given = 0, dict[int, tuple[str, int]]()
    for record in table.records:
        match record:
            case Changed(_, ev.RoundBegan() as event):
                now = event.round
            case Changed(_, ev.OrderGiven() as event):
                given[event.seat] = event.aim.kind, now
            case Changed(_, ev.OrderEnded() as event):
                kind, then = given.pop(event.seat)
                yield Fate(kind, event.why, now - then + 1)
    yield from (Fate(kind, "open", now - then + 1) for kind, then in given.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=100_000)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    found = [each for seed in seeds for each in fates(play(seed, *TABLES[seed % len(TABLES)]))]
    print("| Order | Done | Rounds, if done | Longest | Other ends |\n|---|---|---|---|---|")
    for kind in (*sorted({each.kind for each in found}), "all"):
        own = [each for each in found if kind in (each.kind, "all")]
        done = [each.rounds for each in own if each.why == "done"]
        ends = Counter(each.why for each in own if each.why != "done").most_common()
        cells = (kind, share(len(done), len(own)), f"{fmean(done or [0]):.1f}")
        rest = (max(each.rounds for each in own), ", ".join(f"{why} {n}" for why, n in ends))
        print("| " + " | ".join(map(str, (*cells, *rest))) + " |")


if __name__ == "__main__":
    main()
