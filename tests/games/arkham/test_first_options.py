"""The manual's first program takes the first option of every decision. Its game must end."""

import pytest

from game.engine import Seat, Setup
from game.games import open_game

MOST_DECISIONS = 20_000


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    "options", [(), ("dunwich", "innsmouth", "lurker", "stories", "scars", "epic-battle")]
)
def test_a_night_in_arkham_ends(options, seed):
    table = open_game("arkham").deal(Setup((Seat(),) * (2 + seed % 3), options), seed)
    for _ in range(MOST_DECISIONS):
        if table.decision:
            table.choose(table.decision.options[0])
    assert table.outcome, table.decision
