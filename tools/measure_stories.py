"""Measure how often each investigator of Arkham Gates fulfils his story, and what scars do.

The investigators take the seats in turn, so that each plays about equally often. Only those who
begin a game are counted, and a story that is unfinished when it ends is not fulfilled.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from game.engine import Changed, Setup
from game.games.arkham import events as ev
from game.games.arkham.bots.normal import state_of
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.stories import SCARS, STORIES
from game.games.arkham.game import arkham
from game.games.arkham.rules.selection import Selection
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import VICTORIES
from tools.intervals import share
from tools.measure_arkham import Deal, bot_of, deals_asked_for, parser_of_games, play_all, turns

_SCARRING = (ev.Collapsed, ev.ScarTaken, ev.ScarReopened, ev.Retired)


@dataclass(frozen=True)
class Cast(Deal):
    """A deal with its investigators picked."""

    team: tuple[str, ...] = ()

    @property
    def setup(self) -> Setup:
        setup = super().setup
        picks = zip(setup.seats, self.team, strict=True)
        return replace(setup, seats=tuple(replace(s, picks={"investigator": w}) for s, w in picks))


@dataclass(frozen=True)
class Lived:
    won: bool
    stories: dict[str, str]
    """For each who began with one: "fulfilled", "failed" or "unfinished"."""
    halfway: frozenset[str]
    """Those who finished their first step."""
    scarring: Counter[type]


def cast(deals: Sequence[Deal], favoured: Sequence[str]) -> list[Cast]:
    """Seat the favoured in turn, or else everybody in play. Others fill any seats left over."""
    box, shuffler = open_box(), random.Random(deals[0].seed)
    everybody = sorted(dict(Selection(box, deals[0].options).piles(masks=False))["investigators"])
    games: Counter[str] = Counter()
    found = []
    for deal in deals:
        shuffler.shuffle(everybody)
        queue = sorted(everybody, key=lambda who: (who not in favoured, games[who]))
        team = list(islice(queue, deal.seats))
        games.update(team)
        shuffler.shuffle(team)
        found.append(Cast(**vars(deal), team=tuple(team)))
    return found


def play(level: str, playouts: int | None, deal: Cast) -> Lived:
    *_, (table, _) = turns(bot_of(level, playouts), deal)
    state = state_of(table)
    stories, halfway = {}, set()
    # One who comes back as a newcomer is counted as he first was.
    for sheet in reversed([*state.departed, *state.sheets]):
        end, quest = sheet.story_end, sheet.quest
        if sheet.who in deal.team and (end or quest):
            stories[sheet.who] = (
                ("fulfilled" if end.fulfilled else "failed") if end else "unfinished"
            )
    events = [each.event for each in table.records if isinstance(each, Changed)]
    for event in events:
        if isinstance(event, ev.StoryTurned):
            halfway.add(open_box().catalogue.stories[event.card].investigator)
    scarring = Counter(type(event) for event in events if isinstance(event, _SCARRING))
    return Lived(state.ending in VICTORIES, stories, frozenset(halfway), scarring)


def report(games: Sequence[Lived]) -> Iterator[str]:
    yield f"Won {share(sum(each.won for each in games), len(games))}"
    for who in sorted({who for game in games for who in game.stories}):
        own = [game for game in games if who in game.stories]
        ends = Counter(game.stories[who] for game in own)
        halfway = sum(who in game.halfway for game in own)
        yield (
            f"  {who:14}fulfilled {share(ends['fulfilled'], len(own))}; "
            f"first step {halfway / len(own):.0%}, unfinished {ends['unfinished'] / len(own):.0%}"
        )
    total = sum((each.scarring for each in games), Counter[type]())
    if falls := total[ev.Collapsed]:
        yield f"Collapses with a scar taken: {share(total[ev.ScarTaken], falls)}"
        yield f"Devoured by a second scar: {total[ev.ScarReopened]}. Retired: {total[ev.Retired]}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = parser_of_games(__doc__, seed=100_000)
    parser.set_defaults(options=f"{STORIES},{SCARS},{EPIC_BATTLE}")
    parser.add_argument("--level", choices=list(arkham().bots), default="normal")
    parser.add_argument("--who", default="", help="seat these first; with commas between")
    asked = parser.parse_args(arguments)
    favoured = [each for each in asked.who.split(",") if each]
    if unknown := set(favoured) - set(open_box().catalogue.investigators):
        parser.error(f"no such investigator: {', '.join(sorted(unknown))}")
    deals = cast(deals_asked_for(parser, asked), favoured)
    print(
        "\n".join(report(play_all(partial(play, asked.level, asked.playouts), deals, asked.jobs)))
    )


if __name__ == "__main__":
    main()
