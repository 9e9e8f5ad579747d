"""Each thing that a card can do. Gates, monsters, fates and statuses have their own files."""

import pytest

from game.games.arkham.options import (
    Accept,
    Buy,
    Pass,
    PickCard,
    PickGateTrophy,
    PickMonster,
    PickMonsterTrophy,
    PickSeat,
    PickSpace,
    Use,
    Walk,
)
from tests.games.arkham.plain_cards import action, do, each, offer, weapon, when
from tests.games.arkham.staging import Town

PAY = do("gain", money=1)


def numbers(sheet):
    return {name: getattr(sheet, name) for name in ("sanity", "stamina", "money", "clues")}


@pytest.mark.parametrize(
    ("effect", "dice", "changed"),
    [
        (do("gain", sanity=1, money=9), [], {"sanity": 4, "money": 12}),
        (do("gain", stamina=9, clues=9), [], {"stamina": 5, "clues": 12}),
        (do("gain", sanity="all"), [], {"sanity": 5}),
        (do("gain", money="die"), [4], {"money": 7}),
        (do("lose", stamina=2, clues=1), [], {"stamina": 1, "clues": 2}),
        (do("lose", money=9), [], {"money": 0}),
        (do("lose", sanity="half", money="half"), [], {"sanity": 2, "money": 2}),
        (do("lose", clues="all"), [], {"clues": 0}),
        (do("lose", stamina="die"), [2], {"stamina": 1}),
        (do("change_maximum", vital="sanity", amount=-3), [], {"sanity": 2}),
        (do("change_maximum", vital="stamina", amount=2), [], {}),
    ],
)
def test_gains_stop_at_a_maximum_and_losses_at_nothing(town, effect, dice, changed):
    before = dict.fromkeys(numbers(town.sheet), 3)
    town.have(**before)
    town.encounter(effect, dice=dice)
    assert numbers(town.sheet) == before | changed


def test_to_lose_half_leaves_him_the_odd_one(town):
    town.have(money=13)
    town.encounter(do("lose", money="half"))
    assert town.sheet.money == 7


def test_a_changed_maximum_lasts(town):
    town.encounter(do("change_maximum", vital="stamina", amount=2))
    town.encounter(do("gain", stamina="all", sanity="all"))
    assert (town.sheet.stamina, town.sheet.sanity) == (7, 5)


def test_movement_points_that_are_gained_are_for_this_move_only(town):
    town.give("car", power=action("movement", do("gain_moves", amount=2)))
    town.begin("movement")
    town.choose(Use, "car")
    assert max(len(walk.path) for walk in town.options(Walk)) == 5
    town.skip_to("movement")
    assert town.sheet.moves == 3


@pytest.fixture
def stocked(town):
    town.write("cards", "gun", weapon=weapon(3), copies=1, price=4)
    town.write("cards", "lamp", copies=1, price=2)
    town.write("cards", "rope", copies=1, price=1)
    town.write("cards", "tome", tome=True, copies=1, price=3)
    return town


def test_he_draws_a_card(stocked):
    stocked.encounter(do("draw", deck="common"), draws=["rope"])
    assert (stocked.sheet.cards, len(stocked.state.piles["common"])) == (("rope",), 3)


def test_of_the_cards_that_he_looks_at_those_he_does_not_keep_go_under(stocked):
    stocked.encounter(do("draw", deck="common", look=3, keep=2), draws=["rope", "gun", "lamp"])
    stocked.choose(PickCard, "lamp")
    stocked.choose(PickCard, "rope")
    pile = stocked.state.piles["common"]
    assert (stocked.sheet.cards, pile.top, pile.bottom) == (("lamp", "rope"), (), ("gun",))


@pytest.mark.parametrize(("tag", "card"), [("tome", "tome"), ("weapon", "gun")])
def test_a_draw_for_one_kind_of_card_passes_over_the_rest(stocked, tag, card):
    stocked.encounter(do("draw", deck="common", tag=tag, keep=2))
    assert stocked.sheet.cards == (card,)


def test_discards_go_under_the_deck_and_come_up_last_in_their_order(stocked):
    stocked.give("rope", "gun")
    stocked.encounter(do("discard", what="item", count=2), do("draw", deck="common", keep=9))
    assert stocked.sheet.cards == ("lamp", "tome", "rope", "gun")


def test_a_named_card_is_taken_if_it_is_left_and_otherwise_something_else_happens(stocked):
    stocked.encounter(do("take", card="lamp", otherwise=[PAY]))
    assert (stocked.sheet.cards, stocked.sheet.money) == (("lamp",), 0)
    stocked.encounter(do("take", card="lamp", otherwise=[PAY]))
    assert (stocked.sheet.cards, stocked.sheet.money) == (("lamp",), 1)


@pytest.mark.parametrize(("markup", "prices"), [(1, [3, 2]), (-2, [0, 0])])
def test_a_pedlar_sets_his_own_prices_and_may_be_refused(stocked, markup, prices):
    stocked.have(money=3)
    stocked.encounter(do("shop", deck="common", look=2, markup=markup), draws=["lamp", "rope"])
    assert [buy.price for buy in stocked.options(Buy)] == prices
    stocked.choose(Pass)
    assert (stocked.sheet.cards, stocked.state.piles["common"].bottom) == ((), ("lamp", "rope"))


@pytest.mark.parametrize(
    ("what", "left", "gains"),
    [
        ("weapon", ("tome", "lamp"), (1, 0)),
        ("tome", ("gun", "lamp"), (1, 0)),
        ("ally", ("gun", "tome", "lamp"), (0, 1)),
    ],
)
def test_a_discard_has_one_sequel_if_he_has_the_thing_and_another_if_not(
    stocked, what, left, gains
):
    stocked.give("gun", "tome", "lamp")
    stocked.encounter(do("discard", what=what, then=[PAY], otherwise=[do("gain", clues=1)]))
    assert (stocked.sheet.cards, (stocked.sheet.money, stocked.sheet.clues)) == (left, gains)


def test_a_card_that_cannot_be_lost_is_as_good_as_none(town):
    town.give("service_revolver")
    town.encounter(do("discard", what="item", otherwise=[PAY]))
    assert (town.sheet.cards, town.sheet.money) == (("service_revolver",), 1)


def test_he_picks_which_trophy_he_gives_up(town):
    town.monster_trophy("ghoul")
    town.monster_trophy("gug")
    town.gate_trophy("leng", "abyss")
    town.encounter(do("discard", what="monster_trophy"), do("discard", what="gate_trophy"))
    town.choose(PickMonsterTrophy, "gug")
    town.choose(PickGateTrophy, "abyss")
    assert (town.sheet.monster_trophies, town.sheet.gate_trophies) == (("ghoul",), ("leng",))


def test_a_card_that_discards_itself_leaves_its_unused_twin_ready(town):
    town.give("scroll", "scroll", power=action("upkeep", PAY, do("discard_this")))
    town.begin("upkeep")
    town.choose(Use, "scroll")
    assert (town.sheet.cards, town.values(Use)) == (("scroll",), ["scroll"])


def test_a_status_is_ended_and_the_others_stay(town):
    town.make("cursed", "member")
    town.encounter(do("end_status", status="cursed"), do("end_status", status="retainer"))
    assert town.sheet.statuses == ("member",)


@pytest.mark.parametrize(
    ("start", "to", "space"),
    [
        ("library", "street", "university"),
        ("library", "bank", "bank"),
        ("leng_1", "bank", "leng_1"),
    ],
)
def test_a_card_moves_him_only_within_town(town, start, to, space):
    town.place(start)
    town.encounter(do("move", to=to))
    assert town.sheet.space == space


def test_anywhere_is_any_open_street_or_location(town):
    town.environment(modifiers=[{"mod": "closed", "location": "bank"}])
    town.encounter(do("move", to="anywhere"))
    assert len(town.values(PickSpace)) == 9 + 26 - 1
    town.choose(PickSpace, "cave")
    assert town.sheet.space == "cave"


@pytest.mark.parametrize(
    ("start", "space"), [("leng_1", "woods"), ("abyss_1", "lost"), ("library", "library")]
)
def test_a_card_brings_him_home_through_a_gate_or_loses_him_if_there_is_none(town, start, space):
    town.open_gate("leng", at="woods")
    town.place(start)
    town.encounter(do("return_home"))
    assert (town.sheet.space, town.sheet.explored) == (space, space == "woods")


@pytest.mark.parametrize("effect", [do("gate"), do("release", at="here")])
def test_no_gate_opens_and_no_monster_settles_in_an_other_world(town, effect):
    town.place("leng_1")
    town.encounter(effect)
    assert (town.state.gates, town.state.monsters, town.state.doom) == ({}, {}, 0)


def test_a_choice_offers_what_he_can_pay_for_and_says_why_not_the_rest(town):
    town.have(money=2)
    offers = [
        offer("Bribe", do("gain", clues=1), cost={"money": 2}),
        offer("Lavish", cost={"money": 3}),
        offer("Pray", when=when("status", status="blessed")),
        offer("Leave"),
    ]
    town.encounter(do("choose", options=offers))
    assert town.values(Accept) == ["Bribe", "Leave"]
    assert (town.why_not(Accept, "Lavish"), town.why_not(Accept, "Pray")) == ("money", "condition")
    town.choose(Accept, "Bribe")
    assert (town.sheet.money, town.sheet.clues) == (0, 1)


@pytest.mark.parametrize(("die", "money"), [(1, 1), (2, 1), (3, 2), (5, 2), (6, 0)])
def test_a_plain_die_picks_the_first_band_that_reaches_it(town, die, money):
    town.have(clues=1)
    town.make("blessed")
    bands = [{"up_to": 2, "then": [PAY]}, {"up_to": 5, "then": [PAY, PAY]}]
    town.encounter(do("roll", bands=bands), dice=[(die,)])
    assert (town.sheet.money, town.decision) == (money, None)


@pytest.fixture
def trio():
    town = Town(seats=3)
    for seat, space in enumerate(["uptown", "library", "northside"]):
        town.place(space, seat)
    town.lead(1)
    return town


@pytest.mark.parametrize(
    ("reach", "paid"),
    [
        ({"who": "each"}, [1, 1, 1]),
        ({"who": "each", "zone": "streets"}, [1, 0, 1]),
        ({"who": "first"}, [0, 1, 0]),
        ({"who": "chosen", "zone": "other_worlds"}, [0, 0, 0]),
    ],
)
def test_a_mythos_card_reaches_each_in_a_zone_or_the_first_player(trio, reach, paid):
    trio.mythos(do("investigators", then=[PAY], **reach))
    assert [sheet.money for sheet in trio.sheets] == paid


def test_the_first_player_chooses_for_the_team_among_those_it_would_touch(trio):
    trio.have(seat=0, sanity=1)
    trio.have(seat=2, sanity=1)
    trio.mythos(do("investigators", who="chosen", then=[do("gain", sanity=2)]))
    assert (trio.decision.seats, trio.values(PickSeat)) == ((1,), [2, 0])
    trio.choose(PickSeat, 0)
    assert [sheet.sanity for sheet in trio.sheets] == [3, 5, 1]


def test_the_one_whose_card_it_is_chooses_its_target(trio):
    trio.place("diner", seat=2)
    trio.encounter(do("investigators", who="chosen", then=[PAY]), seat=2)
    assert trio.decision.seats == (2,)


def test_one_investigators_fall_spares_nobody_else_and_ends_only_his_own_part(pair):
    pair.have(stamina=1)
    pair.encounter(each(do("lose", stamina=1), PAY), do("terror"))
    assert [(sheet.stamina, sheet.money) for sheet in pair.sheets] == [(1, 0), (4, 1)]
    assert (pair.sheet.space, pair.state.terror) == ("hospital", 0)


@pytest.mark.parametrize(("amount", "doom"), [(2, 3), (-1, 0), (-2, 0)])
def test_doom_is_added_or_taken_off_but_never_below_nothing(town, amount, doom):
    town.doom(1)
    town.mythos(do("doom", amount=amount))
    assert (town.state.doom, town.outcome) == (doom, None)


def test_released_monsters_stay_and_are_not_fought_now(town):
    town.encounter(do("release", at="here", count=2), do("release", at="docks"))
    assert (town.kinds_at("library"), town.kinds_at("docks")) == (["ghoul"] * 2, ["ghoul"])
    assert town.decision is None


@pytest.fixture
def infested(town):
    town.monster("ghoul", at="uptown")
    town.monster("gug", at="uptown", toughness=3)
    town.monster("ghost", at="northside", family="spirit", toughness=2)
    town.monster("zoog", at="woods")
    return town


@pytest.mark.parametrize(
    ("which", "left"),
    [
        ({"zone": "town"}, []),
        ({"zone": "streets"}, ["zoog"]),
        ({"zone": "town", "family": "spirit"}, ["ghoul", "gug", "zoog"]),
        ({"zone": "town", "max_toughness": 2}, ["gug"]),
    ],
)
def test_banished_monsters_go_back_to_the_cup_and_are_no_trophies(infested, which, left):
    infested.encounter(do("banish", **which))
    assert [each.kind for each in infested.state.monsters.values()] == left
    assert infested.sheet.monster_trophies == ()


def test_he_may_pick_the_one_monster_to_banish(infested):
    infested.encounter(do("banish", zone="streets", which="chosen"))
    assert infested.values(PickMonster) == [0, 1, 2]
    infested.choose(PickMonster, 1)
    assert list(infested.state.monsters) == [0, 2, 3]


def test_a_card_places_clues(town):
    town.mythos(do("place_clues", at="docks", amount=2))
    assert town.state.clues == {"docks": 2}


@pytest.mark.parametrize(("at", "left"), [("isle", ["woods"]), ("cave", ["woods", "isle"])])
def test_a_card_closes_the_gate_that_it_names_if_there_is_one(town, at, left):
    town.open_gates("woods", "isle")
    town.mythos(do("close_gate", at=at))
    assert list(town.state.gates) == left
