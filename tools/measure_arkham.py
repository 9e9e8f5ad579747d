"""Measure a level of Arkham Gates' bots, with that level in every seat.

docs/balance.md has the current figures, each with its command.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice, product
from typing import Any, TypeVar

from game.ai import Bot
from game.ai.batch import MAX_DECISIONS
from game.engine import Option, Seat, Setup, SetupError, Table
from game.games.arkham.bots import HardBot
from game.games.arkham.bots.normal import question_of, state_of
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.ladder import USUAL_LEVEL
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.game import arkham
from game.games.arkham.ladder import DIFFICULTY
from game.games.arkham.options import (
    Accept,
    BreakJail,
    Drive,
    Fetch,
    GiveEvidence,
    RepayLoan,
    Use,
    Wield,
)
from game.games.arkham.questions import Visit
from game.games.arkham.rules.selection import Selection, in_the_box
from game.games.arkham.rules.setup import check_setup
from game.games.arkham.state import VICTORIES
from game.games.arkham.win_rates import WinRate, record
from tools.intervals import lead, share

_T = TypeVar("_T")
_MEASURED = "measured"
_DEEDS = {
    Drive: "driving",
    Fetch: "fetching by boat",
    GiveEvidence: "giving evidence",
    BreakJail: "breaking jail",
    RepayLoan: "repaying a loan",
}


@dataclass(frozen=True)
class Deal:
    seed: int
    seats: int
    ancient_one: str
    options: tuple[str, ...] = ()
    difficulty: int = USUAL_LEVEL

    @property
    def setup(self) -> Setup:
        seats = (Seat(bot=_MEASURED),) * self.seats
        picks = {"ancient_one": self.ancient_one, DIFFICULTY: str(self.difficulty)}
        return Setup(seats, self.options, picks)


@dataclass(frozen=True)
class Played:
    deal: Deal
    ending: str
    offered: frozenset[str]
    used: frozenset[str]

    @property
    def won(self) -> bool:
        return self.ending in VICTORIES


def plan(
    games: int,
    seed: int,
    seat_counts: Sequence[int],
    options: Sequence[str],
    levels: Sequence[int] = (USUAL_LEVEL,),
) -> list[Deal]:
    """Return so many games at each level, or a few more. All levels play the same seeds.

    Each seat count meets each Ancient One that the options allow equally often.
    """
    lap = list(product(seat_counts, in_the_box(open_box().catalogue.ancient_ones, options)))
    whole_laps = list(islice(cycle(lap), games + -games % len(lap)))
    return [
        Deal(seed + number, seats, ancient_one, tuple(options), level)
        for level in levels
        for number, (seats, ancient_one) in enumerate(whole_laps)
    ]


def turns(level: Callable[[int], Bot], deal: Deal) -> Iterator[tuple[Table, Option | None]]:
    """The table before each choice, with that choice; and last the finished table, with None."""
    game = replace(arkham(), bots={_MEASURED: level})
    table, bots = game.deal(deal.setup, deal.seed), game.seat_bots(deal.setup, deal.seed)
    for _ in range(MAX_DECISIONS):
        if table.decision is None:
            yield table, None
            return
        seat = table.decision.seats[0]
        choice = bots[seat].decide(table, seat)
        yield table, choice
        table.choose(choice)
    raise RuntimeError(f"the game of seed {deal.seed} does not end")


def bot_of(level: str, playouts: int | None) -> Callable[[int], Bot]:
    make = arkham().bots[level]
    return partial(HardBot, playouts=playouts) if make is HardBot and playouts is not None else make


def play(level: str, playouts: int | None, deal: Deal) -> Played:
    offered: set[str] = set()
    used: set[str] = set()
    for table, choice in turns(bot_of(level, playouts), deal):
        if table.decision and choice:
            offered.update(*(_names(table, each) for each in table.decision.options))
            used.update(_names(table, choice))
    return Played(deal, str(state_of(table).ending), frozenset(offered), frozenset(used))


def _names(table: Table, option: Option) -> Iterator[str]:
    """What it makes use of."""
    if isinstance(option, Use | Wield):
        yield option.card
    elif isinstance(option, Accept) and isinstance(asked := question_of(table), Visit):
        yield f"{asked.cause}: {option.offer}"
    elif type(option) in _DEEDS:
        yield _DEEDS[type(option)]


def usable(options: Sequence[str]) -> set[str]:
    """Every ability, spell, item that is used or paid for, and service."""
    box = open_box()
    catalogue, spaces = box.catalogue, Selection(box, options).spaces
    everything = catalogue.cards | catalogue.investigators
    owned = {name: everything[name] for name in in_the_box(everything, options)}
    names = {name for name, entry in owned.items() if entry.power}
    names |= {name for name, weapon in catalogue.weapons.items() if weapon.cost and name in owned}
    places = (each.id for each in spaces if each.id in catalogue.places)
    return names | {
        f"{place}: {service.key}"
        for place in places
        for service in catalogue.places[place].services
    }


def tables(games: Sequence[Played]) -> dict[str, dict[str, dict[str, int]]]:
    """Wins and games: by level, by seat count, by Ancient One, and by pairs, as "4 yig"."""
    keys: dict[str, Callable[[Deal], str]] = {
        "by_difficulty": lambda deal: str(deal.difficulty),
        "by_difficulty_and_seats": lambda deal: f"{deal.difficulty} {deal.seats}",
        "by_seats": lambda deal: str(deal.seats),
        "by_ancient_one": lambda deal: deal.ancient_one,
        "by_seats_and_ancient_one": lambda deal: f"{deal.seats} {deal.ancient_one}",
    }
    found: dict[str, dict[str, dict[str, int]]] = {name: {} for name in keys}
    for game, (name, key) in product(games, keys.items()):
        cell = found[name].setdefault(key(game.deal), {"wins": 0, "games": 0})
        cell["wins"] += game.won
        cell["games"] += 1
    return found


def rates_of(games: Sequence[Played]) -> list[WinRate]:
    """Return the wins of each seat count and level, against each Ancient One and against all."""
    wins: dict[tuple[int, str | None, int], list[bool]] = {}
    for game in games:
        for ancient_one in (None, game.deal.ancient_one):
            table = game.deal.seats, ancient_one, game.deal.difficulty
            wins.setdefault(table, []).append(game.won)
    options = tuple(sorted(games[0].deal.options))
    return [
        WinRate(seats, options, ancient_one, sum(won), len(won), level)
        for (seats, ancient_one, level), won in wins.items()
    ]


def summary(level: str, games: Sequence[Played]) -> dict[str, Any]:
    used = set[str]().union(*(each.used for each in games))
    offered = set[str]().union(*(each.offered for each in games))
    return {
        "level": level,
        "wins": sum(each.won for each in games),
        "games": len(games),
        **tables(games),
        "endings": dict(Counter(each.ending for each in games).most_common()),
        "never_used": sorted(offered - used),
        "never_offered": sorted(usable(games[0].deal.options) - offered),
    }


def report(found: dict[str, Any]) -> Iterator[str]:
    yield f"{found['level']} wins {share(found['wins'], found['games'])}"
    parts = {"By seat count": "by_seats", "By Ancient One": "by_ancient_one"}
    if len(found["by_difficulty"]) > 1:
        name = "by_difficulty_and_seats" if len(found["by_seats"]) > 1 else "by_difficulty"
        parts = {name.replace("_", " ").capitalize(): name, **parts}
    for title, name in parts.items():
        yield title
        for key, cell in found[name].items():
            yield f"  {key:16}{share(cell['wins'], cell['games'])}"
    yield "Endings"
    for ending, count in found["endings"].items():
        yield f"  {ending:16}{share(count, found['games'])}"
    yield f"Offered and never used: {'; '.join(found['never_used']) or 'none'}"
    yield f"Never offered: {'; '.join(found['never_offered']) or 'none'}"


def play_all(one: Callable[[Deal], _T], deals: Sequence[Deal], jobs: int) -> list[_T]:
    if jobs == 1:
        return list(map(one, deals))
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(one, deals))


def _at_least(least: int, text: str) -> int:
    if not text.isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
    return int(text)


def _numbers(text: str) -> list[int]:
    return list(dict.fromkeys(_at_least(1, each) for each in text.split(",")))


def parser_of_games(description: str | None, seed: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    positive = partial(_at_least, 1)
    parser.add_argument(
        "--games",
        type=positive,
        default=48,
        help="for each level; rounded up, so that each seat count meets each Ancient One alike",
    )
    parser.add_argument("--seed", type=int, default=seed, help="the first game's")
    parser.add_argument("--jobs", type=positive, default=1)
    parser.add_argument("--seats", type=_numbers, default=[4], help="with commas between")
    parser.add_argument(
        "--difficulty", type=_numbers, default=[USUAL_LEVEL], help="levels, with commas between"
    )
    parser.add_argument("--options", default="", help="with commas between")
    parser.add_argument(
        "--playouts", type=partial(_at_least, 0), help="the most that hard spends on a decision"
    )
    return parser


def deals_asked_for(parser: argparse.ArgumentParser, asked: argparse.Namespace) -> list[Deal]:
    options = [each for each in asked.options.split(",") if each]
    if KINGDOM in options:
        parser.error("this plays the town alone; `gates-and-heroes simulate` has the Kingdom")
    deals = plan(asked.games, asked.seed, asked.seats, options, asked.difficulty)
    try:
        for deal in {(each.seats, each.difficulty): each for each in deals}.values():
            check_setup(open_box().catalogue, deal.setup)
    except SetupError as error:
        parser.error(str(error))
    return deals


def main(arguments: Sequence[str] | None = None) -> None:
    parser, levels = parser_of_games(__doc__, seed=100_000), list(arkham().bots)
    parser.add_argument("--level", choices=levels, default="normal")
    parser.add_argument("--against", choices=levels, help="a second level, on the same seeds")
    parser.add_argument("--json", action="store_true", help="print counts, as JSON")
    parser.add_argument(
        "--record", action="store_true", help="keep the figures for the setup screen to show"
    )
    asked = parser.parse_args(arguments)
    if asked.record and asked.level != "normal":
        parser.error("the setup screen shows the wins of normal bots, so only those are recorded")
    deals = deals_asked_for(parser, asked)
    games = play_all(partial(play, asked.level, asked.playouts), deals, asked.jobs)
    if asked.record:
        record(rates_of(games))
    found = {"seed": asked.seed, "options": deals[0].options} | summary(asked.level, games)
    lines = list(report(found))
    if asked.against:
        others = play_all(partial(play, asked.against, asked.playouts), deals, asked.jobs)
        found["against"] = summary(asked.against, others)
        found["lead"] = lead([(one.won, two.won) for one, two in zip(games, others, strict=True)])
        lines += ["", *report(found["against"]), ""]
        lines.append(f"{asked.level} leads {asked.against} by {found['lead']}")
    print(json.dumps(found, indent=2) if asked.json else "\n".join(lines))


if __name__ == "__main__":
    main()
