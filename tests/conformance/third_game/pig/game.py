"""Pig among the games."""

from game.games.pig.rules import Hold, PigRules, Roll

from game.ai import Advice, Bot, RandomBot
from game.games.game import Game, PackUse


class CautiousBot(Bot):
    def pick(self, table, seat):
        return Advice(Hold(seat) if table.states["pig"].hand >= 8 else Roll(seat))


class NoPackUse(PackUse):
    def may_yet_use(self, setup, states, pack):
        return False

    def may_yet_use_missing(self, setup, states, pack_id):
        return False


def pig():
    return Game(
        name="pig",
        rules=PigRules(),
        built_in=(),
        options=("merciful",),
        seats=range(2, 5),
        bots={"random": RandomBot, "normal": CautiousBot},
        progress=lambda states: {"pot": states["pig"].pot},
        lacks=lambda states: iter(()),
        pack_use=NoPackUse(),
    )
