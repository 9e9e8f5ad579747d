"""Dunwich's boss, and its games of chance."""

import pytest

from game.games.arkham.foes import size_up
from game.games.arkham.options import Accept, Attack, Close, Evade, Fight, Flee, Pass, PickCard
from tests.games.arkham.plain_cards import do, weapon
from tests.games.arkham.staging import HIT, MISS, Town

BOSS = "dunwich_horror"


@pytest.fixture
def town():
    return Town(options=["dunwich"])


@pytest.fixture
def risen(town):
    town.mythos(do("town_track", town="dunwich", amount=3))
    return town


def meet(town):
    town.place("sentinel_hill")
    town.begin("movement")
    town.choose(Pass)


@pytest.mark.parametrize(("level", "on_the_hill"), [(1, []), (2, [BOSS])])
def test_the_third_monster_in_a_vortex_raises_the_boss(town, level, on_the_hill):
    town.track("dunwich", level)
    town.monster(at="commons")
    town.mythos(white=["crescent"])
    assert (town.kinds_at("sentinel_hill"), town.state.waking) == (on_the_hill, None)


def test_it_has_toughness_five_and_seven_guises_and_is_never_in_the_cup(town):
    boss = town.box.catalogue.monsters[BOSS]
    figures = {(each.horror, each.combat, each.abilities) for each in boss.guises}
    assert (boss.toughness, len(figures), BOSS in town.state.piles["cup"]) == (5, 7, False)


def test_only_one_is_ever_out(risen):
    risen.mythos(*(do("town_track", town="dunwich", amount=n) for n in (-1, 2)))
    assert (risen.kinds_at("sentinel_hill"), risen.state.tracks) == ([BOSS], {"dunwich": 3})


@pytest.mark.parametrize(("face", "doom"), [(3, 0), (4, 1)])
def test_on_its_symbol_it_stays_and_may_add_doom(risen, face, doom):
    risen.mythos(black=["crescent"], dice=[face])
    assert (risen.kinds_at("sentinel_hill"), risen.state.doom) == ([BOSS], doom)


def test_no_card_and_no_closed_gate_removes_it(risen):
    risen.strange_gate(at="woods", symbol="crescent")
    risen.mythos(do("banish", zone="town"), do("close_gate"))
    assert (risen.state.gates, risen.kinds_at("sentinel_hill")) == ({}, [BOSS])


def test_its_figures_are_drawn_anew_for_each_fight(risen):
    meet(risen)
    risen.choose(Fight, draws=["gorged"], dice=[(MISS, MISS)])
    assert risen.sheet.sanity == 3
    risen.choose(Flee, dice=[HIT])
    meet(risen)
    risen.choose(Evade, draws=["half_outside_the_world"], dice=[MISS, (HIT,)])
    assert (risen.sheet.stamina, risen.sheet.sanity) == (2, 3)
    abilities = size_up(risen.position, BOSS, risen.sheet).abilities
    assert abilities == {"physical_resistance"}


def test_beating_it_clears_the_track_and_earns_any_card_but_no_trophy(risen):
    risen.write("cards", "amulet", deck="unique")
    risen.write("cards", "idol", deck="unique")
    risen.give("cannon", weapon=weapon(3))
    meet(risen)
    risen.choose(Fight, draws=["gorged"], dice=[HIT])
    risen.choose(Attack, dice=[(HIT,) * 5])
    decks = [offer.then[0].deck for offer in risen.question.offers]
    assert decks == ["common", "unique", "spell", "skill", "ally"]
    risen.choose(risen.options(Accept)[1])
    risen.choose(PickCard, "idol")
    assert (risen.state.monsters, risen.state.tracks, risen.sheet.monster_trophies) == ({}, {}, ())
    assert (risen.sheet.cards, BOSS in risen.state.piles["cup"]) == (("cannon", "idol"), False)
    risen.mythos(do("town_track", town="dunwich", amount=3))
    assert risen.kinds_at("sentinel_hill") == [BOSS]


@pytest.mark.parametrize(
    ("statuses", "face", "won"),
    [([], 4, 0), ([], 5, 3), (["blessed"], 4, 3), (["blessed"], 6, 3), (["cursed"], 5, 0)],
)
def test_a_game_of_chance_is_swayed_by_a_blessing_or_a_curse(town, statuses, face, won):
    town.make(*statuses)
    bands = [{"up_to": 4}, {"up_to": 6, "then": [do("gain", money=3)]}]
    town.encounter(do("roll", swayed=True, bands=bands), dice=[face])
    assert town.sheet.money == won


@pytest.mark.rule("A12")
@pytest.mark.parametrize(("other_gate", "tracks"), [("hopyard", {"dunwich": 1}), ("isle", {})])
def test_a_surge_raises_the_track_while_a_gate_stands_open_in_dunwich(town, other_gate, tracks):
    town.open_gates("woods", other_gate)
    town.mythos(gate="woods")
    while town.decision:
        town.choose(town.decision.options[0])
    assert town.state.tracks == tracks


@pytest.mark.rule("A12")
@pytest.mark.parametrize(("gate", "after"), [("hopyard", (1, 1, 3)), ("woods", (2, 3, 0))])
def test_closing_a_gate_there_quiets_the_hills_and_pays_in_clues(town, gate, after):
    town.track("dunwich", 2)
    town.doom(3)
    town.open_gate("leng", "isle")
    town.explore("another_dimension", at=gate)
    town.begin("encounters")
    town.choose(Close, "lore", dice=[HIT])
    assert (town.state.tracks["dunwich"], town.state.doom, town.sheet.clues) == after


@pytest.mark.rule("A12")
@pytest.mark.parametrize(("hits", "level", "toughness"), [(1, 3, 5), (2, 2, 4), (4, 2, 4)])
def test_two_successes_in_a_failed_attack_wound_it(risen, hits, level, toughness):
    risen.give("rifle", weapon=weapon(6))
    meet(risen)
    risen.choose(Fight, draws=["gorged"], dice=[HIT])
    risen.choose(Attack, dice=[(HIT,) * hits + (MISS,) * (8 - hits)])
    foe = size_up(risen.position, BOSS, risen.sheet)
    assert (risen.state.tracks["dunwich"], foe.toughness) == (level, toughness)


@pytest.mark.rule("A12")
def test_it_heals_as_the_track_rises_and_is_whole_before_it_is_out(town):
    toughness = [size_up(town.position, BOSS, None).toughness]
    for step in (3, -3, 1):
        town.mythos(do("town_track", town="dunwich", amount=step))
        toughness.append(size_up(town.position, BOSS, None).toughness)
    assert toughness == [5, 5, 2, 3]
