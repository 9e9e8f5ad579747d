"""Tricks: how they are drawn, played and lost."""

import pytest

from game.games.heroes.events import TrickLost
from game.games.heroes.options import Accept, PickItem, Retreat, Use
from game.games.heroes.position import TRICKS_HELD
from tests.games.heroes.plain_cards import do, gain, hurt, knack, offer, on, when
from tests.games.heroes.staging import LOSE, Road

pytestmark = pytest.mark.rule("D19")

LESSON = do("invoke", then=[gain(1)])


def with_tricks(seats=1, count=8):
    """Each hero holds one of so many Tricks, which are of no use while his pack is empty."""
    road = Road(seats)
    for number in range(count):
        road.write("tricks", f"trick{number}", feat=do("pilfer"))
    return road


def hands(road):
    return [len(sheet.tricks) for sheet in road.sheets]


def test_each_hero_begins_with_one_and_no_two_hold_the_same():
    assert [sheet.tricks for sheet in with_tricks(3, count=2).sheets] == [
        ("trick0",),
        ("trick1",),
        (),
    ]


def test_a_later_adventure_gives_one_only_to_a_hero_who_has_none():
    pair = with_tricks(2)
    pair.emit(TrickLost(1, "trick1", "first"))
    pair.trick("trick5")
    pair.open_the_next()
    assert hands(pair) == [2, 1]


@pytest.mark.parametrize(("space", "held"), [("s9", 1), ("start", 2), ("s1", 2)])
def test_he_draws_one_on_passing_start_or_landing_there(space, held):
    road = with_tricks()
    road.place("s8")
    road.go_to(space)
    assert hands(road) == [held]


def test_a_retreat_onto_start_draws_none():
    road = with_tricks()
    road.monster(at="s1")
    road.go_to("s1", dice=[LOSE])
    road.choose(Retreat)
    assert (road.sheet.space, hands(road)) == ("start", [1])


@pytest.mark.parametrize(("way_home", "held"), [(hurt(5), 2), (do("go_home"), 1)])
def test_he_keeps_his_tricks_and_draws_one_when_he_falls_but_not_when_sent_home(way_home, held):
    road = with_tricks()
    road.meet(way_home)
    assert hands(road) == [held]


@pytest.mark.parametrize(("modifiers", "more"), [([], 0), ([knack("hoards_tricks")], 1)])
def test_he_draws_no_more_than_he_can_hold(modifiers, more):
    road = with_tricks()
    road.innate(modifiers=modifiers)
    road.meet(do("trick", amount=7))
    assert hands(road) == [TRICKS_HELD + more]


@pytest.mark.parametrize(("amount", "left"), [(-1, ("trick0",)), (-3, ())])
def test_a_card_takes_his_tricks_at_random(amount, left):
    road = with_tricks()
    road.trick("trick5")
    road.meet(do("trick", amount=amount), draws=["trick5"])
    assert road.sheet.tricks == left


def test_he_picks_the_trick_that_he_pays_with_and_cannot_pay_with_none():
    pair = with_tricks(2)
    pair.trick("trick5")
    pair.location(
        offers=[offer("Tell", gain(1), cost={"trick": True}), offer("Nod")], permanent=True
    )
    pair.go_to("s2")
    pair.choose(Accept, "Tell")
    pair.choose(PickItem, "trick5")
    assert (pair.sheet.tricks, pair.sheet.experience) == (("trick0",), 1)
    pair.emit(*(TrickLost(1, card, "first") for card in pair.sheets[1].tricks))
    pair.go_to("s2", seat=1)
    assert pair.why_not(Accept, "Tell") == "trick"


@pytest.mark.parametrize(("at_least", "experience"), [(1, 1), (2, 0)])
def test_a_condition_may_count_his_tricks(at_least, experience):
    road = with_tricks()
    road.meet(do("branch", when=when("has", what="tricks", at_least=at_least), then=[gain(1)]))
    assert road.sheet.experience == experience


def test_a_trick_is_played_once_for_no_mana_on_anyone_in_a_rivals_turn(trio):
    trio.trick("hint", seat=1, feat=LESSON, then=[gain(2)])
    trio.have(1, mana=0)
    trio.begin()
    assert [use.target for use in trio.options(Use)] == [0, 1, 2]
    trio.use(2, by=1, source="hint", dice=[2])
    assert ([sheet.experience for sheet in trio.sheets], hands(trio)) == ([0, 2, 1], [0, 0, 0])


@pytest.mark.rule("D21")
@pytest.mark.parametrize(("by", "target", "glory"), [(1, 0, 2), (1, 2, 2), (1, 1, 0), (0, 1, 0)])
def test_a_trick_pays_glory_only_if_he_meddles_with_it(trio, by, target, glory):
    trio.trick("hint", seat=by, feat=LESSON)
    trio.begin()
    trio.use(target, by=by, source="hint", dice=[2])
    assert trio.sheets[by].glory == glory


def test_a_trick_that_he_draws_again_is_not_played_again_in_that_turn(road):
    road.trick("hint", feat=LESSON, then=[do("trick", amount=1)])
    road.give("penny")
    road.begin()
    road.use(0, source="hint")
    assert (road.sheet.tricks, road.why_not(Use, "hint")) == (("hint",), "uses")


@pytest.mark.parametrize(
    ("by", "source", "target", "moments"),
    [
        (1, "hint", 0, ["meddled", "trick_played"]),
        (1, "hint", 1, ["trick_played"]),
        (1, "cooper", 0, ["meddled"]),
        (0, "hint", 1, ["trick_played"]),
        (0, "miller", 1, []),
    ],
)
def test_he_meddles_only_on_another_in_anothers_turn_and_plays_a_trick_in_any(
    pair, by, source, target, moments
):
    traits = [on(moment, do("take", item=moment)) for moment in ("meddled", "trick_played")]
    for trait in traits:
        pair.write("items", trait["on"])
    pair.innate(by, triggers=traits)
    pair.teach(LESSON, seat=by)
    pair.trick("hint", seat=by, feat=LESSON)
    pair.begin()
    pair.use(target, by=by, source=source)
    assert sorted(pair.sheets[by].inventory) == moments


def test_meddling_pays_once_a_turn(pair):
    pair.innate(1, triggers=[on("meddled", do("glory", amount=1))])
    pair.teach(LESSON, seat=1, uses=2)
    pair.begin()
    pair.use(0, by=1, source="cooper")
    pair.use(0, by=1, source="cooper", dice=[1])
    assert pair.sheets[1].glory == 1


@pytest.mark.rule("D21")
@pytest.mark.parametrize(("weakest", "held"), [(0, [1, 0, 1]), (1, [0, 1, 1]), (2, [0, 0, 1])])
def test_the_weakest_draws_one_as_a_round_begins_if_he_has_none(weakest, held):
    trio = with_tricks(3)
    trio.emit(TrickLost(0, "trick0", "first"), TrickLost(1, "trick1", "first"))
    for seat in range(3):
        trio.have(seat, experience=int(seat != weakest))
    trio.go_to("s1", seat=1)
    assert hands(trio) == [0, 0, 1]
    trio.go_to("s2", seat=2)
    assert hands(trio) == held
