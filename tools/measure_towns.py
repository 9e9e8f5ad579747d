"""Measure how much the far towns matter, with a bot of one level in every seat.

python -m tools.measure_towns --options dunwich,stories,scars,epic-battle --games 200
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.engine import Changed
from game.games.arkham import events as ev
from game.games.arkham.bots.normal import state_of
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.game import arkham
from game.games.arkham.state import VICTORIES
from tools.intervals import rate, share
from tools.measure_arkham import Deal, deals_asked_for, parser_of_games, play_all, turns

MILESTONES: dict[type, str] = {
    ev.BossRose: "A boss rises",
    ev.BossDefeated: "A boss is beaten",
    ev.JailbreakTried: "A jailbreak is tried",
    ev.RaidLaunched: "A raid is launched",
    ev.MartialLawDeclared: "Martial law begins",
}
UPRISING = "An uprising wakes it"


@dataclass(frozen=True)
class Night:
    deal: Deal
    won: bool
    happened: frozenset[str]
    steps: Counter[str]
    """How far the towns' tracks rose, by the card or the rule that raised them."""
    moves: int
    moves_afar: int
    """How many of the investigators' moves began in a far town."""


def play(level: str, deal: Deal) -> Night:
    towns, afar = open_box().catalogue.towns, dict[tuple[int, int], bool]()
    for table, _ in turns(arkham().bots[level], deal):
        state = state_of(table)
        if state.phase == "movement":
            space = state.spaces.get(state.sheets[state.acting].space)
            afar.setdefault((state.round, state.acting), bool(space and space.board in towns))
    events = [record.event for record in table.records if isinstance(record, Changed)]
    happened = {MILESTONES[type(each)] for each in events if type(each) in MILESTONES}
    if state.waking == "uprising":
        happened.add(UPRISING)
    steps: Counter[str] = Counter()
    for event in events:
        if isinstance(event, ev.TownTrackMoved) and event.amount > 0:
            steps[event.cause] += event.amount
    won = state.ending in VICTORIES
    return Night(deal, won, frozenset(happened), steps, len(afar), sum(afar.values()))


def report(level: str, nights: Sequence[Night]) -> Iterator[str]:
    yield f"{level} wins {_wins(nights)}"
    for what in (*MILESTONES.values(), UPRISING):
        yield f"{what:24}{share(sum(what in each.happened for each in nights), len(nights))}"
    afar = rate([(100 * each.moves_afar, each.moves) for each in nights])
    yield f"Moves in a far town, in 100: {afar}"
    yield f"Steps of the tracks, in a game: {rate([(each.steps.total(), 1) for each in nights])}"
    steps = sum((each.steps for each in nights), Counter[str]())
    yield "  " + ", ".join(f"{cause} {count}" for cause, count in steps.most_common(8))
    yield "Wins by Ancient One"
    for name in dict.fromkeys(each.deal.ancient_one for each in nights):
        yield f"  {name:16}{_wins([each for each in nights if each.deal.ancient_one == name])}"


def _wins(nights: Sequence[Night]) -> str:
    return share(sum(each.won for each in nights), len(nights))


def main(arguments: Sequence[str] | None = None) -> None:
    parser, catalogue = parser_of_games(__doc__, seed=100_000), open_box().catalogue
    parser.add_argument("--level", choices=list(arkham().bots), default="normal")
    parser.add_argument("--ancient-ones", default="", help="only these, with commas between")
    asked = parser.parse_args(arguments)
    deals = deals_asked_for(parser, asked)
    if catalogue.towns.keys().isdisjoint(deals[0].options):
        parser.error(f"name a town in --options: {', '.join(catalogue.towns)}")
    if names := [each for each in asked.ancient_ones.split(",") if each]:
        if strangers := set(names) - {each.ancient_one for each in deals}:
            parser.error(f"not in the box with these options: {', '.join(sorted(strangers))}")
        deals = [replace(it, ancient_one=names[n % len(names)]) for n, it in enumerate(deals)]
    print("\n".join(report(asked.level, play_all(partial(play, asked.level), deals, asked.jobs))))


if __name__ == "__main__":
    main()
