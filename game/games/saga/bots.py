"""A bot for a table with both games on it: each decision goes to its own game's bot."""

from collections.abc import Callable

from game.ai import Advice, Bot
from game.engine import Table
from game.games.heroes.options import HeroesOption
from game.games.saga.chapters import SagaRules
from game.games.saga.kingdom import KingdomRules

BotFactory = Callable[[int], Bot]


class DelegatingBot(Bot):
    """A bot that hands each decision to the bot of its own game.

    A step of a trip has both games in it, so neither's rules alone could replay it on a fork.

    `visitor`, who walks the Kingdom's road, must therefore never fork. `town` may do so for a move
    in town, which is never part of a trip.
    """

    def __init__(self, town: BotFactory, road: BotFactory, visitor: BotFactory, seed: int) -> None:
        super().__init__(seed)
        self._town, self._road, self._visitor = town(seed), road(seed), visitor(seed)

    def pick(self, table: Table, seat: int) -> Advice:
        bot, view = self._bot_for(table)
        return bot.pick(view, seat)

    def pick_at_a_glance(self, table: Table, seat: int) -> Advice | None:
        bot, view = self._bot_for(table)
        return bot.pick_at_a_glance(view, seat)

    def _bot_for(self, table: Table) -> tuple[Bot, Table]:
        """Return the bot that answers the decision, and the table as it knows it."""
        rules, decision = table.rules, table.decision
        assert decision
        assert isinstance(rules, KingdomRules | SagaRules)
        if not isinstance(decision.options[0], HeroesOption):
            return self._town, table.seen_as(rules.town)
        is_a_visit = rules.road.seat(table).state.visiting
        return self._visitor if is_a_visit else self._road, table.seen_as(rules.road)
