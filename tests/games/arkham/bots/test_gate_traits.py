"""The normal bot and the Lurker's gates."""

import pytest

from game.games.arkham.options import Close, Pass, PickMonster, SpendClue
from tests.games.arkham.plain_cards import do
from tests.games.arkham.staging import MISS, Town

TO_YUGGOTH = {"world": "yuggoth", "symbol": "circle"}


@pytest.fixture
def town():
    return Town(seats=2, options=["lurker"])


@pytest.mark.parametrize("trait", ["endless", "blood", "madness", "monstrous", "moving"])
@pytest.mark.parametrize(("strange", "plain"), [("isle", "unnamable"), ("unnamable", "isle")])
def test_of_two_gates_it_enters_the_one_without_a_drawback(town, advise, trait, strange, plain):
    town.strange_gate(trait, at=strange, modifier=-2)
    town.strange_gate(at=plain, modifier=-2)
    town.have(clues=5)
    assert advise(town).option.space == plain


@pytest.mark.parametrize(("traits", "spends"), [((), False), (("blood", "monstrous"), True)])
def test_it_spends_a_clue_sooner_where_failing_costs_more(town, advise, traits, spends):
    town.explore(town.strange_gate(*traits, at="woods"), at="woods")
    town.have(clues=2, stamina=3)
    town.begin("encounters")
    town.choose(Close, "lore", dice=[MISS])
    assert isinstance(advise(town).option, SpendClue) == spends


@pytest.mark.parametrize(("stamina", "expected"), [(5, Close), (1, Pass)])
def test_it_does_not_stake_its_last_stamina_on_a_long_shot(town, advise, stamina, expected):
    town.explore(town.strange_gate("blood", at="woods", modifier=-5), at="woods")
    town.have(stamina=stamina)
    town.begin("encounters")
    assert isinstance(advise(town).option, expected)


@pytest.mark.parametrize(("cruel", "kind"), [("leng", "yuggoth_1"), ("yuggoth", "leng_1")])
def test_it_picks_the_kinder_world_of_a_split_gate(town, advise, cruel, kind):
    town.write("world_encounters", "frost", world=cruel, effects=[do("lose", stamina=2)])
    town.strange_gate(at="university", split=TO_YUGGOTH)
    town.begin("movement")
    town.walk("university")
    assert advise(town).option.space == kind


def test_it_leaves_a_split_gate_to_one_who_is_in_either_world(town, advise):
    town.strange_gate(at="isle", split=TO_YUGGOTH)
    town.have(clues=5)
    assert advise(town).option.space == "isle"
    town.place("yuggoth_1", seat=1)
    assert getattr(advise(town).option, "space", None) != "isle"


@pytest.mark.parametrize(("explored", "other"), [("isle", "unnamable"), ("unnamable", "isle")])
def test_it_moves_first_the_gate_that_nobody_has_explored(town, advise, explored, other):
    town.strange_gate("moving", at=other)
    town.explore(town.strange_gate("moving", at=explored), at=explored)
    town.mythos(white=["diamond"])
    assert (town.topic, advise(town).option.space) == ("gate_order", other)


def test_it_makes_room_by_sending_away_the_monster_beside_a_friend(town, advise):
    brute = {"toughness": 3, "awareness": -3, "combat": {"rating": -3, "damage": 4}}
    town.monster("brute", at="uptown", **brute)
    beside_him = town.monster("brute", at="train_station")
    town.crowd(3, at="downtown")
    town.explore(town.strange_gate("monstrous", at="woods"), at="woods")
    town.begin("encounters")
    town.choose(Close, "lore", dice=[MISS], draws=["ghoul"])
    assert advise(town).option == PickMonster(0, beside_him)
