"""The cards that lie face up to be raced for, and those that follow from earlier ones."""

import pytest

from game.games.heroes.events import RoundBegan, TidingsCame
from game.games.heroes.options import Accept, Pass, PickLock, Retreat
from game.games.heroes.routes import distances
from game.games.heroes.rules.milestones import TIDINGS_LAST, WELL_AHEAD
from tests.games.heroes.plain_cards import gain, offer, on
from tests.games.heroes.staging import LOSE, WIN, Road

pytestmark = pytest.mark.rule("D17")

GLADE = {"kind": "location", "on_arrival": [gain(1)]}


def tidings(road):
    state = road.state
    return {space: state.sectors[space].card for space in state.sectors if state.is_tidings(space)}


def announce(road, card="news", at="s2", **fields):
    """It lies there as Tidings, with no other card on the track."""
    road.write("milestones", card, copies=1, follows="dragon", **fields)
    road.emit(TidingsCame(at, card, "box", TIDINGS_LAST))


@pytest.fixture
def glades(pair):
    pair.deck("glade", 20, **GLADE, danger=2)
    pair.tidings(2)
    return pair


def test_two_cards_lie_face_up_well_ahead_of_every_hero_as_the_first_turn_begins(glades):
    glades.place("s1", seat=1)
    glades.begin(dice=[2])
    ahead = distances(glades.state.spaces, "s1")
    assert [ahead[space] >= WELL_AHEAD for space in tidings(glades)] == [True, True]


def test_tidings_keep_off_the_safe_road(glades):
    glades.danger(**dict.fromkeys(("s6", "s7", "s8", "s9", "byway"), 1))
    glades.begin(dice=[2])
    assert sorted(tidings(glades)) == ["s4", "s5"]


def test_tidings_that_are_played_out_are_replaced_at_the_next_turn(glades):
    glades.go_to("s6", draws=["s6"])
    assert (glades.sheet.glory, len(tidings(glades))) == (2, 1)
    glades.begin(seat=1, dice=[2])
    assert len(tidings(glades)) == 2


@pytest.mark.parametrize("card", [{"kind": "trap"}, GLADE | {"permanent": True}])
def test_no_trap_and_no_permanent_card_is_turned_as_tidings(road, card):
    road.deck("card", 20, **card)
    road.tidings(2)
    road.begin(dice=[2])
    assert tidings(road) == {}


@pytest.mark.parametrize("danger", [1, 2, 3])
@pytest.mark.parametrize(("card", "dice"), [(GLADE, []), ({"kind": "monster"}, [WIN])])
def test_tidings_pay_their_danger_in_glory_to_whoever_plays_them_out(pair, card, dice, danger):
    announce(pair, **card, danger=danger)
    pair.go_to("s2", seat=1, dice=dice)
    assert [sheet.glory for sheet in pair.sheets] == [0, danger]


@pytest.mark.parametrize(("die", "glory"), [(4, 2), (3, 0)])
def test_a_lock_pays_when_it_is_opened_and_else_is_tidings_still(road, die, glory):
    announce(road, kind="lock", danger=2)
    road.go_to("s2")
    road.choose(PickLock, dice=[die])
    assert (road.sheet.glory, bool(tidings(road))) == (glory, not glory)


@pytest.mark.parametrize(("answer", "glory"), [(Accept, 1), (Pass, 0)])
def test_a_place_with_offers_pays_only_if_one_is_taken(road, answer, glory):
    announce(road, kind="location", offers=[offer("Drink")], danger=1)
    road.go_to("s2")
    road.choose(answer)
    assert road.sheet.glory == glory


def test_a_monster_pays_no_glory_to_one_who_retreats_from_it(road):
    announce(road, kind="monster")
    road.go_to("s2", dice=[LOSE])
    road.choose(Retreat)
    assert (road.sheet.glory, tidings(road)) == (0, {"s2": "news"})


@pytest.mark.parametrize(("late", "paid"), [(0, 1), (1, 0)])
def test_tidings_lapse_and_the_card_stays_to_be_played_for_no_glory(road, late, paid):
    road.innate(triggers=[on("tidings_played", gain(3))])
    announce(road, **GLADE, danger=1)
    road.emit(RoundBegan(TIDINGS_LAST + late))
    road.go_to("s2")
    assert (road.sheet.glory, road.sheet.experience) == (paid, 1 + 3 * paid)


def test_tidings_last_so_many_rounds_counting_that_in_which_they_come(glades):
    glades.emit(RoundBegan(3))
    glades.begin(dice=[2])
    assert {each.last_round for each in glades.events(TidingsCame)} == {2 + TIDINGS_LAST}


# Cards that follow from others


def with_a_sequel(road, follows="wolf", adventure="first"):
    for number, name in enumerate(("first", "second"), start=1):
        road.write("adventures", name, number=number, tidings=1, common_cards=1)
        road.deck(f"{name}_pit", 12, kind="trap", adventure=name)
    road.monster()
    road.write("milestones", "cubs", **GLADE, copies=1, follows=follows, adventure=adventure)


@pytest.mark.parametrize(("dice", "comes"), [(WIN, ["cubs"]), (LOSE, [])])
def test_a_card_that_follows_another_is_in_no_deck_and_comes_once_that_is_played_out(
    road, dice, comes
):
    with_a_sequel(road)
    road.have(health=1)
    assert "cubs" not in road.state.piles["milestones"]
    road.go_to("s2", dice=[dice])
    road.begin(dice=[2])
    assert list(tidings(road).values()) == comes


def test_it_comes_only_once(road):
    with_a_sequel(road)
    road.go_to("s2", dice=[WIN])
    road.go_to("s8", draws=["s8"])
    assert road.sheet.glory
    road.begin(dice=[2])
    assert tidings(road) == {}


@pytest.mark.parametrize(("home", "comes_at_once"), [("second", False), (None, True)])
def test_it_waits_for_its_own_adventure_unless_it_is_common(road, home, comes_at_once):
    with_a_sequel(road, adventure=home)
    road.go_to("s2", dice=[WIN])
    road.go_to("s3", dice=[6])
    assert bool(tidings(road)) == comes_at_once
    road.open_the_next()
    road.go_on()
    assert bool(tidings(road)) != comes_at_once


def slay_the_boss(road):
    road.goal("slay", monster="wolf")
    road.go_to("s2", dice=[WIN])


def open_the_last_lock(road):
    road.goal("locks", locks=["chest", "egg"])
    road.lock("chest", "s3")
    road.lock("egg", "s4")
    for space in ("s3", "s4"):
        road.go_to(space)
        road.choose(PickLock, dice=[6])


@pytest.mark.parametrize(("card", "win"), [("wolf", slay_the_boss), ("egg", open_the_last_lock)])
def test_the_card_that_ends_an_adventure_has_been_played_out_too(card, win):
    road = Road()
    with_a_sequel(road, follows=card, adventure="second")
    win(road)
    assert road.won
    road.open_the_next()
    road.go_on()
    assert list(tidings(road).values()) == ["cubs"]


def test_a_trophy_that_is_taken_has_been_played_out(road):
    with_a_sequel(road)
    road.monster(trophy=True)
    road.go_to("s2", dice=[WIN])
    assert road.state.played_out == ("wolf",)
