"""What a card changes while it is in play."""

import pytest

from game.games.arkham.foes import size_up
from game.games.arkham.options import (
    Attack,
    Buy,
    Close,
    Evade,
    Fight,
    Flee,
    PickCard,
    Seal,
    SetSliders,
    SpendClue,
    Trade,
    Use,
    Walk,
    Wield,
)
from tests.games.arkham.plain_cards import action, casting, do, mod, weapon, when
from tests.games.arkham.staging import HIT, MISS


def carry(town, kind, **fields):
    town.give("charm", modifiers=[mod(kind, **fields)])


def adjust(town, figure, amount):
    carry(town, "adjust", figure=figure, amount=amount)


def on_him(town, **traits):
    town.write("investigators", "professor", **traits)


def in_his_hand(town, **traits):
    town.give("charm", **traits)


@pytest.mark.parametrize(
    ("put_in_play", "luck"),
    [
        (on_him, [5, 3]),
        (in_his_hand, [5, 3]),
        (lambda town, **traits: town.environment(**traits), [5, 5]),
        (lambda town, **traits: town.rumor(**traits), [5, 5]),
        (lambda town, **traits: town.ancient_one(**traits), [5, 5]),
    ],
    ids=["investigator", "card", "environment", "rumor", "ancient one"],
)
def test_a_modifier_is_its_holders_alone_or_on_a_town_card_everybodys(pair, put_in_play, luck):
    put_in_play(pair, modifiers=[mod("bonus", to="luck", amount=2)])
    assert [pair.position.skill(sheet, "luck") for sheet in pair.sheets] == luck


@pytest.mark.parametrize(("stamina", "pool"), [(2, 5), (3, 3)])
def test_a_modifier_with_a_condition_holds_only_while_that_does(town, stamina, pool):
    carry(town, "bonus", to="luck", amount=2, when=when("low", what="stamina", at_most=2))
    town.have(stamina=stamina)
    town.encounter(do("check", skill="luck"), dice=[HIT])
    assert town.checks[0].pool == pool


@pytest.mark.parametrize(("family", "pool"), [("beast", 5), ("undead", 3)])
def test_a_bonus_against_a_family_helps_against_no_other(town, family, pool):
    carry(town, "bonus", to="sneak", amount=2, against=family)
    town.encounter(do("monster"))
    town.choose(Evade, dice=[HIT])
    assert (town.checks[0].pool, town.position.skill(town.sheet, "sneak")) == (pool, 3)


@pytest.mark.parametrize(
    ("modifier", "moves", "speed"),
    [
        (mod("bonus", to="speed", amount=1), 4, 4),
        (mod("adjust", figure="moves", amount=1), 4, 3),
        (mod("adjust", figure="moves", amount=-2), 1, 3),
    ],
)
def test_speed_gives_movement_points_but_movement_points_give_no_speed(
    town, modifier, moves, speed
):
    town.give("charm", modifiers=[modifier])
    town.begin("movement")
    assert (town.sheet.moves, town.position.skill(town.sheet, "speed")) == (moves, speed)


def test_with_no_movement_points_he_stays_where_he_is(town):
    adjust(town, "moves", -9)
    town.begin("movement")
    assert (town.sheet.space, town.decision) == ("library", None)


@pytest.mark.parametrize(("to", "dice"), [("sneak", 2), ("evade", 2), ("luck", 1)])
def test_a_clue_die_gives_a_second_die_for_each_clue(town, to, dice):
    carry(town, "clue_die", to=to)
    town.have(clues=2)
    town.encounter(do("monster"))
    town.choose(Evade, dice=[MISS])
    town.choose(SpendClue, dice=[MISS])
    assert len(town.state.check.dice) == 3 + dice


def test_a_raised_maximum_must_be_filled_and_goes_with_its_card(town):
    carry(town, "maximum", vital="sanity", amount=2)
    assert town.sheet.sanity == 5
    town.encounter(do("gain", sanity="all", stamina="all"))
    assert (town.sheet.sanity, town.sheet.stamina) == (7, 5)
    town.encounter(do("discard", what="item"))
    assert town.sheet.sanity == 5


@pytest.mark.parametrize(("loss", "sanity"), [(1, 5), (2, 5), (3, 4)])
def test_a_loss_is_reduced_but_never_into_a_gain(town, loss, sanity):
    carry(town, "reduce_loss", vital="sanity", amount=2)
    town.encounter(do("lose", sanity=loss, stamina=1))
    assert (town.sheet.sanity, town.sheet.stamina) == (sanity, 4)


def test_focus_is_adjusted(town):
    adjust(town, "focus", 1)
    town.begin("upkeep")
    assert max(map(sum, town.values(SetSliders))) == 3


def test_prices_are_adjusted(town):
    adjust(town, "price", -1)
    town.have(money=2)
    town.encounter(do("shop", deck="common"))
    town.choose(Buy, "charm", 2)
    assert town.sheet.money == 0


@pytest.mark.parametrize(
    ("effect", "kind", "seen"),
    [(do("draw", deck="unique"), PickCard, 2), (do("shop", deck="unique"), Buy, 4)],
)
def test_the_number_of_cards_that_he_sees_is_adjusted(town, effect, kind, seen):
    for name in "abcde":
        town.write("cards", name, deck="unique", copies=1)
    adjust(town, "cards_seen", 1)
    town.have(money=3)
    town.encounter(effect)
    assert len(town.options(kind)) == seen


def test_seeing_fewer_cards_never_means_keeping_fewer(town):
    adjust(town, "cards_seen", -1)
    town.encounter(do("draw", deck="common"))
    assert town.sheet.cards == ("charm", "charm")


@pytest.mark.parametrize(
    ("cost", "dice", "sanity"), [(casting(sanity=2), [HIT], 4), ({"sanity": 2}, [], 3)]
)
def test_the_cost_of_spells_is_adjusted_and_no_other(town, cost, dice, sanity):
    adjust(town, "spell_cost", -1)
    town.give("rite", power=action("upkeep", do("gain", money=1), **cost))
    town.begin("upkeep")
    town.choose(Use, "rite", dice=dice)
    assert town.sheet.sanity == sanity


@pytest.fixture
def explorer(pair):
    pair.explore("another_dimension", at="woods")
    return pair


@pytest.mark.parametrize(("clues", "topic"), [(7, None), (8, "seal")])
def test_the_cost_of_a_seal_is_adjusted(explorer, clues, topic):
    adjust(explorer, "seal_cost", 3)
    explorer.have(clues=clues)
    explorer.begin("encounters")
    explorer.choose(Close, "lore", dice=[HIT])
    assert explorer.topic == topic
    if topic:
        explorer.choose(Seal)
        assert explorer.sheet.clues == 0


@pytest.mark.parametrize(("amount", "difficulty"), [(1, 2), (-1, 1)])
def test_the_difficulty_of_closing_is_adjusted_but_never_to_nothing(explorer, amount, difficulty):
    adjust(explorer, "closing_difficulty", amount)
    explorer.begin("encounters")
    explorer.choose(Close, "lore", dice=[HIT])
    assert explorer.checks[0].difficulty == difficulty


def test_the_monster_limit_is_adjusted(town):
    town.environment(modifiers=[mod("adjust", figure="monster_limit", amount=-1)])
    town.mythos(do("release", at="uptown", count=4))
    assert town.kinds_at("outskirts") == ["ghoul"]


GUG = {
    "toughness": 2,
    "awareness": -1,
    "horror": {"rating": -2, "damage": 3},
    "combat": {"rating": -3, "damage": 4},
    "nightmarish": 1,
    "overwhelming": 2,
}


@pytest.mark.parametrize(
    ("stat", "printed", "floor"),
    [
        ("toughness", 2, 1),
        ("awareness", -1, -10),
        ("horror_rating", -2, -11),
        ("horror_damage", 3, 0),
        ("combat_rating", -3, -12),
        ("combat_damage", 4, 0),
        ("nightmarish", 1, 0),
        ("overwhelming", 2, 0),
    ],
)
def test_a_monsters_figures_are_changed_for_all_or_for_one_family(town, stat, printed, floor):
    town.write("monsters", "gug", **GUG)

    def under(**change):
        town.ancient_one(modifiers=[mod("monsters", stat=stat, **change)])
        return getattr(size_up(town.position, "gug", town.sheet), stat)

    assert under(amount=1) == under(amount=1, family="beast") == printed + 1
    assert under(amount=1, family="undead") == printed
    assert under(amount=-9) == floor


def test_a_fight_is_fought_with_the_changed_figures(town):
    changes = {"toughness": 1, "combat_damage": 2, "horror_damage": 1, "nightmarish": 1}
    town.ancient_one(modifiers=[mod("monsters", stat=s, amount=n) for s, n in changes.items()])
    town.encounter(do("monster"))
    town.choose(Fight)
    town.choose(Attack, dice=[(6, 1, 1)])
    assert (town.sheet.stamina, town.sheet.sanity) == (2, 5)


@pytest.mark.parametrize(("family", "trophies"), [(None, 0), ("beast", 0), ("undead", 1)])
def test_monsters_are_granted_an_ability(town, family, trophies):
    town.ancient_one(modifiers=[mod("grant", ability="endless", family=family)])
    town.encounter(do("monster"))
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert len(town.sheet.monster_trophies) == trophies


def test_he_ignores_an_ability_and_only_that_one(town):
    ignored = [mod("ignore", ability=ability) for ability in ("ambush", "overwhelming")]
    town.give("dog", modifiers=ignored)
    horror = {"rating": 0, "damage": 1}
    town.write(
        "monsters", "gug", abilities=["ambush"], horror=horror, nightmarish=1, overwhelming=1
    )
    town.encounter(do("monster"), draws=["gug"])
    town.choose(Fight, dice=[HIT])
    assert town.options(Flee)
    town.choose(Attack, dice=[HIT])
    assert (town.sheet.sanity, town.sheet.stamina) == (4, 5)


FATES = {
    "delayed": do("suffer", fate="delayed"),
    "cursed": do("become", status="cursed"),
    "blessed": do("become", status="blessed"),
    "arrested": do("suffer", fate="arrested"),
}


@pytest.mark.parametrize("spared", FATES)
@pytest.mark.parametrize("fate", FATES)
def test_he_is_spared_one_fate_and_no_other(town, spared, fate):
    carry(town, "never", fate=spared)
    town.encounter(FATES[fate])
    sheet = town.sheet
    assert bool(sheet.delayed or sheet.absence or sheet.statuses) == (fate != spared)


def test_sealing_is_forbidden_by_clues_and_by_the_sign_but_closing_is_not(explorer):
    explorer.environment(modifiers=[mod("forbid", deed="sealing")])
    explorer.give("sign", deck="unique", power={"use": "seal"})
    explorer.have(clues=5)
    explorer.begin("encounters")
    assert explorer.why_not(Use, "sign") == "forbidden"
    explorer.choose(Close, "lore", dice=[HIT])
    assert (explorer.decision, explorer.state.gates) == (None, {})


def test_casting_is_forbidden_but_other_weapons_are_not(town):
    carry(town, "forbid", deed="casting")
    town.give("bolt", deck="spell", weapon=weapon(3, cost=casting()))
    town.give("bomb", weapon=weapon(8, cost={"discard": True}))
    town.encounter(do("monster"))
    town.choose(Fight)
    assert (town.why_not(Wield, "bolt"), town.values(Wield)) == ("forbidden", ["bomb"])


@pytest.mark.parametrize("seat", [0, 1])
def test_trading_is_forbidden_if_it_is_for_either(pair, seat):
    carry(pair, "forbid", deed="trading")
    pair.place("library", seat=1)
    pair.begin("movement", seat)
    assert pair.why_not(Trade) == "forbidden"


def test_a_location_is_closed_for_as_long_as_the_card_stays(town):
    weather = {"kind": "environment", "climate": "weather"}
    town.mythos(**weather, modifiers=[mod("closed", location="library")])
    assert town.sheet.space == "university"
    town.skip_to("movement")
    assert ("library",) not in town.values(Walk)
    town.skip_to("mythos")
    town.mythos(**weather)
    town.skip_to("movement")
    assert ("library",) in town.values(Walk)


def test_to_lose_all_is_to_lose_what_he_has_less_what_is_reduced(town):
    carry(town, "reduce_loss", vital="sanity")
    town.have(sanity=3)
    town.encounter(do("lose", sanity="all"))
    assert (town.sheet.sanity, town.sheet.space) == (1, "library")


@pytest.mark.parametrize(("family", "left"), [("beast", ["ghoul"]), ("cultist", [])])
def test_a_card_that_removes_weak_monsters_goes_by_their_modified_toughness(town, family, left):
    town.ancient_one(modifiers=[mod("monsters", stat="toughness", amount=1, family=family)])
    town.monster(at="uptown")
    town.mythos(do("banish", zone="streets", max_toughness=1))
    assert town.kinds_at("uptown") == left
