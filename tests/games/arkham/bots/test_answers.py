"""What the normal bot does once it is there."""

import pytest

from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.bots.answers.monsters import duel_in_hand
from game.games.arkham.bots.normal import state_of
from game.games.arkham.options import (
    Accept,
    Attack,
    Close,
    Evade,
    Fight,
    Give,
    Pass,
    PickCard,
    Seal,
    SpendClue,
    Take,
    Trade,
    Use,
    Wield,
)
from tests.games.arkham.plain_cards import action, casting, do, offer, weapon
from tests.games.arkham.staging import HIT, MISS


@pytest.mark.parametrize(("toughness", "expected"), [(1, Fight), (4, Evade)])
def test_it_fights_what_it_can_beat_and_evades_the_rest(town, advise, toughness, expected):
    town.give("pistol", weapon=weapon(3))
    town.monster("thing", toughness=toughness, combat={"rating": -1, "damage": 2})
    town.begin("movement")
    town.choose(Pass)
    assert isinstance(advise(town).option, expected)


@pytest.mark.parametrize(("abilities", "expected"), [([], Attack), (["physical_immunity"], Wield)])
def test_it_pays_for_a_spell_only_when_its_gun_will_not_do(town, advise, abilities, expected):
    town.give("rifle", weapon=weapon(6, hands=2))
    town.give("hex", deck="spell", weapon=weapon(6, damage="magical", cost=casting(sanity=1)))
    town.monster("thing", abilities=["ambush", *abilities], combat={"rating": -3, "damage": 2})
    town.begin("movement")
    town.choose(Pass)
    town.choose(Fight)
    assert isinstance(advise(town).option, expected)


@pytest.mark.parametrize(("loss", "expected"), [(1, Pass), (5, SpendClue)])
def test_it_spends_a_clue_only_when_much_is_at_stake(town, advise, loss, expected):
    town.have(clues=2)
    town.encounter(do("check", skill="luck", failure=[do("lose", stamina=loss)]), dice=[MISS])
    assert isinstance(advise(town).option, expected)


@pytest.mark.parametrize(("clues", "expected"), [(5, Pass), (6, SpendClue)])
def test_it_keeps_back_the_clues_for_the_seal(pair, advise, clues, expected):
    pair.explore("yuggoth", at="woods")
    pair.have(clues=clues)
    pair.begin("encounters")
    pair.choose(Close, "lore", dice=[MISS])
    assert isinstance(advise(pair).option, expected)


def test_it_closes_with_its_better_skill_and_seals(pair, advise):
    pair.give("primer", modifiers=[{"mod": "bonus", "to": "lore", "amount": 1}])
    pair.explore("yuggoth", at="woods")
    pair.have(clues=5)
    pair.begin("encounters")
    assert advise(pair).option == Close(0, "lore")
    pair.choose(Close, "lore", dice=[HIT])
    assert advise(pair).option == Seal(0)


def test_it_holds_a_gate_open_for_one_who_has_no_other_way_home(pair, advise):
    pair.explore("yuggoth", at="woods")
    pair.place("yuggoth_2", seat=1)
    pair.begin("encounters")
    assert advise(pair).option == Pass(0)


@pytest.mark.parametrize(("sanity", "expected"), [(2, Use), (1, Close)])
def test_it_will_not_go_mad_over_a_sign_when_clues_would_do(pair, advise, sanity, expected):
    pair.give("star_stone", power={"use": "seal"})
    pair.explore("yuggoth", at="woods")
    pair.have(clues=5, sanity=sanity)
    pair.begin("encounters")
    assert isinstance(advise(pair).option, expected)


def test_it_speeds_up_to_reach_its_errand(town, advise):
    town.drop_clues(4, "cave")
    town.place("hospital")
    town.begin("upkeep")
    assert advise(town).option.stops[0] == 2


def test_it_sets_its_sliders_for_the_closing_check_on_its_way_home(town, advise):
    town.open_gate("rlyeh", "woods")
    town.place("rlyeh_2")
    town.begin("upkeep")
    _, fight, lore = advise(town).option.stops
    assert max(fight, lore) == 2


@pytest.mark.parametrize(("stamina", "expected"), [(5, "Pry"), (2, "Leave")])
def test_it_takes_a_risk_only_when_it_can_bear_the_loss(town, advise, stamina, expected):
    town.have(stamina=stamina)
    pry = offer("Pry", do("gain", clues=2), do("lose", stamina=2))
    town.encounter(do("choose", options=[pry, offer("Leave")]))
    assert advise(town).option == Accept(0, expected)


@pytest.mark.parametrize(("stamina", "uses"), [(4, False), (1, True)])
def test_it_saves_a_cure_until_it_is_needed(town, advise, stamina, uses):
    town.give("tonic", power=action("upkeep", do("gain", stamina=2), discard=True))
    town.have(stamina=stamina)
    town.begin("upkeep")
    assert (advise(town).option == Use(0, "tonic")) == uses


@pytest.mark.parametrize(("poor", "good"), [("knife", "rifle"), ("rifle", "knife")])
def test_it_judges_a_card_by_what_it_does_and_not_by_its_name(town, advise, poor, good):
    town.give(poor, weapon=weapon(1))
    town.give(good, weapon=weapon(5))
    town.encounter(do("discard", what="item"))
    assert advise(town).option == PickCard(0, poor)


def test_it_hands_a_spare_weapon_to_one_who_has_none(pair, advise):
    pair.place("library", seat=1)
    pair.give("rifle", "rifle", weapon=weapon(5, hands=2))
    pair.begin("movement")
    assert advise(pair).option == Trade(0, 1)
    pair.choose(Trade)
    assert advise(pair).option == Give(0, "rifle")
    pair.choose(Give, "rifle")
    assert advise(pair).option == Pass(0)


def test_it_takes_a_spare_weapon_from_a_bot_but_never_from_a_person(pair, advise):
    pair.place("library", seat=1)
    pair.give("rifle", "rifle", seat=1, weapon=weapon(5, hands=2))
    pair.have(seat=1, money=9)
    pair.begin("movement")
    assert not isinstance(advise(pair, people=[1]).option, Trade)
    pair.choose(Trade)
    assert advise(pair).option == Take(0, "rifle")
    assert advise(pair, people=[1]).option == Pass(0)


def test_it_throws_everything_at_the_ancient_one(town, advise):
    town.give("bomb", weapon=weapon(8, hands=2, cost={"discard": True}))
    town.wake(rating=-3)
    town.begin("battle_combat")
    advice = advise(town)
    assert (advice.option, advice.motive) == (Wield(0, "bomb"), "battle")


@pytest.mark.parametrize("level", [EasyBot, NormalBot, HardBot])
@pytest.mark.parametrize(
    ("awareness", "rating", "means"),
    [
        (-9, -9, {}),
        (0, -9, {}),
        (-9, 0, {}),
        (
            -9,
            -9,
            {"power": {"use": "aid", "checks": ["combat"], "dice": 2, "cost": {"discard": True}}},
        ),
        (-9, -9, {"deck": "spell", "weapon": weapon(9, cost=casting(sanity=2))}),
    ],
)
@pytest.mark.parametrize("clues", [0, 1, 6])
def test_it_ends_a_fight_that_cannot_hurt_it(town, level, awareness, rating, means, clues):
    town.give("means", **means)
    town.have(clues=clues)
    figures = {"awareness": awareness, "combat": {"rating": rating, "damage": 0}}
    town.monster("fog", toughness=3, on_defeat=[do("doom", amount=1)], **figures)
    table = town.table("movement")
    table.choose(Pass(0))
    table.choose(Fight(0, 0))
    for _ in range(200):
        if state_of(table).combat:
            table.choose(level(0).decide(table, 0))
    assert state_of(table).combat is None


@pytest.mark.parametrize("level", [EasyBot, NormalBot, HardBot])
@pytest.mark.parametrize(("sanity", "casts"), [(2, False), (3, True)])
def test_it_never_pays_its_last_sanity_for_a_winning_blow(town, advise, level, sanity, casts):
    town.give("storm", deck="spell", weapon=weapon(30, cost=casting(3, sanity=2)))
    town.have(sanity=sanity)
    town.wake(rating=-3)
    town.doom(4)
    town.begin("battle_combat")
    assert isinstance(advise(town, bot=level(0)).option, Wield) == casts


@pytest.mark.parametrize(("sanity", "most"), [(2, 1), (3, 2)])
def test_it_plans_on_no_two_spells_that_together_take_its_last_sanity(town, sanity, most):
    for spell in ("spark", "flash"):
        town.give(spell, deck="spell", weapon=weapon(9, cost=casting(sanity=1)))
    town.have(sanity=sanity)
    town.wake()
    duel = duel_in_hand(NormalBot(0).appraise(town.table("battle_combat"), 0))
    assert max(len(tactic.paid) for tactic in duel.tactics) == most
