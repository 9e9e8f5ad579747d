"""The marks on an investigator's seat."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import open_box
from tests.games.arkham.staging import Town
from tests.ui.late_positions import sit_down_in


@pytest.mark.parametrize("is_awake", [False, True])
def test_a_delay_is_marked_only_until_the_final_battle(window, is_awake):
    town = Town(seats=("aviator", "boxer"), box=open_box())
    town.emit(ev.Delayed(1, ev.Rule.GATE))
    if is_awake:
        town.wake()
    state = sit_down_in(window, town, "battle_combat" if is_awake else "movement").states["arkham"]
    window.wait(1, frames=5)
    assert state.sheets[1].delayed
    assert window.find(("seat", 1))
    assert bool(window.find(("delayed", 1))) is not is_awake
