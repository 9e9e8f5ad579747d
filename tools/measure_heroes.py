"""Measure the balance of Hero of Heroes, and its "smart" reactions, with normal bots in every seat.

docs/balance.md has the current figures, each with its command.
"""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import msgspec

from game.ai import derive_seed
from game.ai.batch import MAX_DECISIONS
from game.engine import Eagerness, Seat, SeededChance, Setup, SetupError, Table
from game.games.heroes import options as op
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.effects import Befriend, Effects, every_effect
from game.games.heroes.cards.milestones import Location, Milestone, Monster
from game.games.heroes.events import PowerUsed, TurnBegan
from game.games.heroes.game import heroes
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import HeroesState, Result
from tools.handicaps import HANDICAPS
from tools.heroes_tally import Tally, variety
from tools.intervals import median, rate, share
from tools.reaction_oracle import is_a_miss

RETREATS_ONE_IN = 4
"""Of the lulls that the oracle plays on, where the attacker may retreat."""
_Interruption = (
    op.ReactQuestion | op.PayFeeQuestion | op.PleaQuestion | op.CounterQuestion | op.DefendQuestion
)


@dataclass(frozen=True)
class Deal:
    seed: int
    adventures: str
    seats: int = 4
    probe: float | None = None
    """The share of the windows in which a seat is not asked that the oracle tries.

    With None, reactions are not measured at all, which is quicker.
    """
    reactions: Eagerness = "smart"
    handicap: str = ""
    """That of one seat, which moves up with each seed."""
    twists: str = ""

    @property
    def setup(self) -> Setup:
        seat = Seat(bot="normal", reactions=self.reactions)
        return Setup(
            (seat,) * self.seats, (), {"adventures": self.adventures, "twists": self.twists}
        )


@dataclass
class Campaign:
    """What was seen in one."""

    deal: Deal
    heroes: list[str]
    person: int
    """The seat whose reactions are counted. As in the window, the bots answer before him."""
    asked: int = 0
    """In other seats' turns: reaction windows, bargains, and the stances of his duels."""
    watched: int = 0
    """Other seats' turns."""
    results: tuple[Result, ...] = ()
    probed: int = 0
    misses: list[str] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    tally: Tally = field(default_factory=Tally)


def play(deal: Deal) -> Campaign:
    game, setup, seed, probe = heroes(), deal.setup, deal.seed, deal.probe
    table, bots = game.deal(setup, seed), game.seat_bots(setup, seed)
    state, sampler = table.states[STATE], SeededChance(seed)
    assert isinstance(state, HeroesState)
    seen = Campaign(deal, [sheet.who for sheet in state.sheets], seed % len(bots))
    if deal.handicap:
        bots[seen.person] = HANDICAPS[deal.handicap](bots[seen.person].seed)

    def is_asked(table: Table, seat: int) -> bool:
        return game.automatic_pass(table, seat) is None

    for number in range(MAX_DECISIONS):
        if table.decision is None:
            break
        seat = min(table.decision.seats, key=lambda each: each == seen.person)
        topic = table.decision.question.topic
        is_a_round = topic == "react" and state.exchange and state.exchange.stage != "move"
        if probe is None or seat != seen.person:
            pass
        elif isinstance(table.decision.question, _Interruption) and is_asked(table, seat):
            seen.asked += seat != state.acting
        elif is_a_round and sampler.pick("probe", number, range(1000)) < probe * 1000:
            seen.probed += 1
            luck = derive_seed(seed, "oracle", number)
            if is_a_miss(table, seat, is_asked, luck, retreats=number % RETREATS_ONE_IN == 0):
                seen.misses.append(f"seed {seed}, decision {number}, {seen.heroes[seat]}")
        choice = bots[seat].decide(table, seat)
        if isinstance(choice, op.Accept):
            seen.used.add(f"{table.decision.question.cause}: {choice.offer}")
        seen.tally.see_answered(state, table.decision, choice)
        table.choose(choice)
    else:
        raise RuntimeError(f"the campaign of seed {seed} does not end")
    events = [getattr(record, "event", None) for record in table.records]
    seen.used |= {f"{each.source} {each.number}" for each in events if isinstance(each, PowerUsed)}
    turns = Counter(event.seat for event in events if isinstance(event, TurnBegan))
    seen.watched = turns.total() - turns[seen.person]
    seen.tally.see_events(events)
    seen.results = state.results
    return seen


def play_all(deals: Sequence[Deal], jobs: int) -> Iterator[Campaign]:
    if jobs == 1:
        yield from map(play, deals)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, deals)


def play_and_keep(deals: Sequence[Deal], jobs: int, file: Path) -> list[Campaign]:
    with file.open("a+b", buffering=0) as lines:
        lines.seek(0)
        read = msgspec.json.Decoder(Campaign).decode_lines(lines.read())
        kept = {each.deal: each for each in read}
        for each in play_all([deal for deal in deals if deal not in kept], jobs):
            lines.write(msgspec.json.encode(each) + b"\n")
            kept[each.deal] = each
    return [kept[deal] for deal in deals]


def lengths(campaigns: Sequence[Campaign]) -> Iterator[str]:
    yield "Median rounds; ended by the round limit"
    told = [pair for it in campaigns for pair in zip(it.results, it.tally.twists, strict=True)]
    for adventure in dict.fromkeys(result.adventure for result, _ in told):
        own = [(result, twist) for result, twist in told if result.adventure == adventure]
        yield f"  {adventure:30}{_length([result for result, _ in own])}"
        for name in sorted({twist for _, twist in own if twist}):
            yield f"    {name:28}{_length([result for result, twist in own if twist == name])}"


def _length(results: Sequence[Result]) -> str:
    limited = sum(result.ending == "round_limit" for result in results)
    return f"{median([result.rounds for result in results]):18}{share(limited, len(results))}"


def shares(campaigns: Sequence[Campaign]) -> Iterator[str]:
    yield "Campaigns won"
    played = Counter(hero for each in campaigns for hero in each.heroes)
    won = Counter(each.heroes[each.results[-1].winner] for each in campaigns)
    for hero in sorted(played):
        yield f"  {hero:14}{share(won[hero], played[hero])}"
    by_seat = Counter(each.results[-1].winner for each in campaigns)
    for seat in range(len(campaigns[0].heroes)):
        yield f"  {f'seat {seat + 1}':14}{share(by_seat[seat], len(campaigns))}"
    if handicap := campaigns[0].deal.handicap:
        wins = sum(each.results[-1].winner == each.person for each in campaigns)
        yield f"  {handicap:14}{share(wins, len(campaigns))}"
    winners = [[result.winner for result in each.results] for each in campaigns]
    if streaks := [each for each in winners if len(each) > 2 and each[0] == each[1]]:
        kept_up = share(sum(each[2] == each[0] for each in streaks), len(streaks))
        yield f"A winner of the first two adventures wins the third: {kept_up}"


def prompts(campaigns: Sequence[Campaign]) -> Iterator[str]:
    yield "Times asked to react in another seat's turn, on smart"
    yield f"  {'anyone':14}{rate([(each.asked, each.watched) for each in campaigns])}"
    for hero in sorted({each.heroes[each.person] for each in campaigns}):
        own = [each for each in campaigns if each.heroes[each.person] == hero]
        yield f"  {hero:14}{rate([(each.asked, each.watched) for each in own])}"


def misses(campaigns: Sequence[Campaign]) -> Iterator[str]:
    found = [miss for each in campaigns for miss in each.misses]
    if probed := sum(each.probed for each in campaigns):
        yield f"Not asked, though he could have changed the round: {len(found)}"
        yield f"  {share(len(found), probed)} windows passed for him"
        yield from (f"  {miss}" for miss in found)


def usable(adventures: Iterable[str]) -> set[str]:
    """Every ability, and the powers and services that these adventures deal."""
    catalogue, played = open_box().catalogue, set(adventures)
    heroes, items = catalogue.heroes.items(), catalogue.items.items()
    names = {f"{name} {n + 1}" for name, hero in heroes for n in range(len(hero.abilities))}
    names |= {f"{name} 1" for name, item in items if item.power and item.adventure in played}
    for name, card in catalogue.milestones.items():
        if card.adventure in played:
            effects = every_effect(_outcomes(card))
            names |= {f"{each.companion} 1" for each in effects if isinstance(each, Befriend)}
            if isinstance(card, Location):
                names |= {f"{name}: {offer.key}" for offer in card.offers}
    return names


def _outcomes(card: Milestone) -> Effects:
    match card:
        case Monster():
            return card.on_defeat
        case Location():
            return (*card.on_arrival, *(each for offer in card.offers for each in offer.then))
    return card.success + card.failure


def unused(campaigns: Sequence[Campaign]) -> Iterator[str]:
    dealt = usable(result.adventure for each in campaigns for result in each.results)
    left = sorted(dealt.difference(*(each.used for each in campaigns)))
    yield f"Powers and services never used: {'; '.join(left) or 'none'}"


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=_positive, default=50)
    parser.add_argument("--seed", type=int, default=100_000, help="the first campaign's")
    parser.add_argument("--jobs", type=_positive, default=1)
    parser.add_argument("--seats", type=_positive, default=4)
    parser.add_argument(
        "--adventures",
        action="append",
        help="with commas between; all of them unless given. Given again, campaigns take turns",
    )
    parser.add_argument("--twists", default="", help='with commas between, or "none"')
    parser.add_argument("--handicap", choices=HANDICAPS, default="", help="that of one seat")
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="FILE",
        help="add each campaign to this file as it ends, and play none that is there already",
    )
    parser.add_argument(
        "--reactions",
        type=float,
        metavar="SHARE",
        help="measure them too, and have the oracle try this share of the windows, from 0 to 1",
    )
    asked = parser.parse_args(arguments)
    if not 0 <= (asked.reactions or 0) <= 1:
        parser.error(f"--reactions is a share from 0 to 1, not {asked.reactions}")
    mix = asked.adventures or [",".join(open_box().catalogue.adventures)]
    seeds = range(asked.seed, asked.seed + asked.games)
    deals = [
        Deal(seed, adventures, asked.seats, asked.reactions, "smart", asked.handicap, asked.twists)
        for seed, adventures in zip(seeds, cycle(mix))
    ]
    try:
        for deal in deals[: len(mix)]:
            heroes().deal(deal.setup, deal.seed)
        if asked.keep:
            campaigns = play_and_keep(deals, asked.jobs, asked.keep)
        else:
            campaigns = list(play_all(deals, asked.jobs))
    except (SetupError, OSError) as error:
        parser.error(str(error))
    except msgspec.DecodeError as error:
        parser.error(f"{asked.keep} is not a file of campaigns: {error}")
    reports: list[Callable[[Sequence[Campaign]], Iterator[str]]] = [
        lengths,
        shares,
        lambda some: variety([each.tally for each in some]),
        unused,
    ]
    if asked.reactions is not None:
        reports += [prompts, misses] if asked.seats > 1 else [misses]
    for report in reports:
        for line in report(campaigns):
            print(line)


if __name__ == "__main__":
    # A campaign's log only grows, so looking through it for garbage as often as usual is wasted.
    gc.set_threshold(100_000)
    main()
