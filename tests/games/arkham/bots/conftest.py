from dataclasses import replace

import pytest

from game.engine import Seat
from game.games.arkham.bots import NormalBot


@pytest.fixture
def advise():
    """A bot's choice in a staged town. All seats are bots', but for `people`."""

    def best(town, people=(), bot=None):
        table = town.table("movement") if town.decision is None else town._table
        seats = (Seat(bot=None if seat in people else "normal") for seat in range(len(town.sheets)))
        table.setup = replace(table.setup, seats=tuple(seats))
        return (bot or NormalBot(0)).pick(table, table.decision.seats[0])

    return best
