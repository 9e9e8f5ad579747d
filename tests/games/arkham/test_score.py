"""The score of a won game, and the honorary title."""

import pytest

from game.games.arkham.events import LoanDefaulted, SignUsed
from game.games.arkham.score import honoured_seat, score
from tests.games.arkham.staging import Town


def test_the_score_is_counted_line_by_line():
    town = Town(seats=4)
    town.terror(3)
    town.make("loan", seat=0)
    town.emit(LoanDefaulted(1))
    town.give("sign", deck="unique")
    town.emit(SignUsed(0, "sign"))
    town.gate_trophy("leng", "abyss")
    town.gate_trophy("rlyeh", seat=3)
    for seat in (0, 1, 2, 3):
        town.monster_trophy(count=2, seat=seat)
    town.have(seat=0, sanity=1)
    town.have(seat=1, sanity=0)
    town.take_away("lost", seat=2)
    town.take_away("devoured", seat=3)
    assert score(town.state) == {
        "doom_track": 12,
        "terror": -3,
        "loans": -2,
        "signs": -1,
        "gate_trophies": 3,
        "monster_trophies": 2,
        "survivors": 2,
    }


def test_the_debts_of_the_devoured_go_with_them(town):
    town.emit(LoanDefaulted(0))
    town.take_away("devoured")
    assert score(town.state)["loans"] == 0


@pytest.mark.parametrize(
    ("gates", "monsters", "seat"),
    [([0, 0, 1], [5, 5, 0], 2), ([1, 0, 1], [2, 9, 1], 0), ([1, 1, 1], [0, 0, 0], 1)],
)
def test_the_title_goes_by_gates_then_monsters_then_to_the_first_player(gates, monsters, seat):
    town = Town(seats=3)
    town.lead(1)
    for each, marker in enumerate(["leng", "abyss", "rlyeh"]):
        town.gate_trophy(*[marker] * gates[each], seat=each)
        town.monster_trophy(count=monsters[each], seat=each)
    assert honoured_seat(town.state) == seat
