from dataclasses import replace

import pytest

from game.arkham.bots import NormalBot
from game.engine import Seat


@pytest.fixture
def advise():
    """The bot's best advice in a staged town. All seats are bots', but for `people`."""

    def best(town, people=()):
        table = town.table("movement") if town.decision is None else town._table
        seats = (Seat(bot=None if seat in people else "normal") for seat in range(len(town.sheets)))
        table.setup = replace(table.setup, seats=tuple(seats))
        return NormalBot(0).rank(table, table.decision.seats[0])[0]

    return best
