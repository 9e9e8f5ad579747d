"""Measure what choosing well is worth in the battle in acts.

    python -m tools.measure_battles --games 400 --options stories,scars,epic-battle

`normal` bots play each night. Where the Ancient One wakes, the battle is fought from that moment
with the same dice by them, and by a team that never shields or works a rite.
"""

from collections.abc import Callable, Iterator

from game.ai import Bot
from game.engine import SeededChance, Table
from game.games.arkham.bots import NormalBot
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.normal import state_of
from game.games.arkham.options import Shield, WorkRite
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import VICTORIES
from tools.intervals import lead, share
from tools.measure_arkham import Deal, deals_asked_for, parser_of_games, play_all, turns


class Brawler(NormalBot):
    """It only attacks."""

    def advise(self, table: Table, seat: int) -> Iterator[Advice]:
        advice = super().advise(table, seat)
        return (each for each in advice if not isinstance(each.option, Shield | WorkRite))


def wins_the_battle(level: Callable[[int], Bot], begun: Table, seed: int) -> bool:
    table, bot = begun.fork(SeededChance(seed)), level(seed)
    while table.decision:
        table.choose(bot.decide(table, table.decision.seats[0]))
    return state_of(table).ending in VICTORIES


def fight_both_ways(deal: Deal) -> tuple[bool, bool] | None:
    """Return whether the choosers won and whether the brawlers did, or None with no battle."""
    for table, _ in turns(NormalBot, deal):
        if table.decision and state_of(table).showdown:
            chosen, brawled = (wins_the_battle(it, table, deal.seed) for it in (NormalBot, Brawler))
            return chosen, brawled
    return None


def main() -> None:
    parser = parser_of_games(__doc__, seed=100_000)
    asked = parser.parse_args()
    if EPIC_BATTLE not in asked.options.split(","):
        asked.options += f",{EPIC_BATTLE}"
    deals = deals_asked_for(parser, asked)
    battles = [each for each in play_all(fight_both_ways, deals, asked.jobs) if each]
    print(f"Games that came to a battle: {share(len(battles), len(deals))}")
    if battles:
        for name, wins in zip(("chooses", "only attacks"), zip(*battles, strict=True), strict=True):
            print(f"Won by a team that {name}: {share(sum(wins), len(battles))}")
        print(f"The first leads by {lead(battles)}")


if __name__ == "__main__":
    main()
