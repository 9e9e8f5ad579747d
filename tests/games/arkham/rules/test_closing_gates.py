"""Closing and sealing gates, and the two victories that come of it."""

import pytest

from game.engine import Outcome
from game.games.arkham.events import GateTrophySpent
from game.games.arkham.options import Close, Fight, Pass, PickSpace, Seal, SpendClue, Use
from tests.games.arkham.plain_cards import do, mod, on
from tests.games.arkham.staging import HIT, MISS, Town

FIVE_SITES = ("isle", "square", "cave", "lodge", "graveyard")


@pytest.fixture
def town(town):
    """He has explored Yuggoth (-2, the circle). A second gate keeps the game going."""
    town.explore("yuggoth", at="woods")
    town.open_gate("abyss", at="unnamable")
    return town


def close(town, skill="lore", seat=0):
    town.begin("encounters", seat)
    town.choose(Close, skill, dice=[HIT])


def use_sign(town):
    town.give("sign", deck="unique", power={"use": "seal"})
    town.begin("encounters")
    town.choose(Use, "sign")


@pytest.mark.rule("G16")
@pytest.mark.parametrize("skill", ["lore", "fight"])
def test_a_lore_or_fight_check_at_the_gates_modifier_wins_the_marker(town, skill):
    close(town, skill)
    (check,) = town.checks
    assert (check.skill, check.pool, check.difficulty) == (skill, 3 - 2, 1)
    assert (town.sheet.gate_trophies, list(town.state.gates)) == (("yuggoth",), ["unnamable"])
    assert (town.sheet.explored, town.state.seals) == (False, ())


@pytest.mark.rule("G16")
def test_he_need_not_try_and_then_has_no_other_encounter(town):
    town.write("encounters", "find", location="woods", effects=[do("gain", money=1)])
    town.begin("encounters")
    town.choose(Pass)
    assert (town.sheet.space, town.sheet.explored, town.sheet.money) == ("woods", True, 0)


@pytest.mark.rule("G16")
def test_a_weapon_is_no_help_in_closing_by_force(town):
    town.give("gun", weapon={"damage": "physical", "bonus": 4, "hands": 1})
    close(town, "fight")
    assert town.checks[0].pool == 1


@pytest.mark.rule("G16")
def test_closing_a_gate_takes_the_mark_from_all_who_explored_it(pair):
    pair.explore("leng", at="woods")
    pair.explore("leng", at="woods", seat=1)
    close(pair)
    assert [each.explored for each in pair.sheets] == [False, False]


@pytest.mark.rule("G17")
def test_after_a_failure_he_tries_again_next_turn_and_not_before(town):
    town.begin("encounters")
    town.choose(Close, "lore", dice=[MISS])
    assert ("woods" in town.state.gates, town.next_step) == (True, ("mythos", 0))
    town.skip_to("encounters")
    town.choose(Close, "fight", dice=[HIT])
    assert (town.state.round, town.sheet.gate_trophies) == (2, ("yuggoth",))


@pytest.mark.rule("G18")
def test_five_clues_seal_a_closed_gate_and_he_keeps_the_trophy(town):
    town.have(clues=6)
    town.doom(3)
    close(town)
    town.choose(Seal)
    assert (town.state.seals, town.state.doom) == (("woods",), 3)
    assert (town.sheet.clues, town.sheet.gate_trophies) == (1, ("yuggoth",))


@pytest.mark.rule("G18")
def test_he_may_keep_his_clues_instead(town):
    town.have(clues=5)
    close(town)
    town.choose(Pass)
    assert (town.state.seals, town.sheet.clues) == ((), 5)


@pytest.mark.rule("G18")
def test_a_clue_spent_on_the_check_is_not_there_for_the_seal(town):
    town.have(clues=5)
    town.begin("encounters")
    town.choose(Close, "lore", dice=[MISS])
    town.choose(SpendClue, dice=[HIT])
    assert (town.decision, town.sheet.clues, town.state.seals) == (None, 4, ())


@pytest.mark.rule("G19")
@pytest.mark.parametrize(("answer", "reopens"), [(Seal, False), (Pass, True)])
def test_a_gate_opens_again_where_it_was_only_closed(town, answer, reopens):
    town.have(clues=5)
    close(town)
    town.choose(answer)
    town.mythos(gate="woods")
    assert ("woods" in town.state.gates) == bool(town.kinds_at("woods")) == reopens


@pytest.mark.rule("G20")
def test_an_elder_sign_seals_with_no_check_and_takes_a_doom_off_the_track(town):
    town.doom(3)
    town.have(clues=5)
    use_sign(town)
    sheet, state = town.sheet, town.state
    assert (state.seals, state.doom, town.checks) == (("woods",), 2, [])
    assert (sheet.sanity, sheet.stamina, sheet.clues) == (4, 4, 5)
    assert (sheet.gate_trophies, sheet.cards, state.boxed) == (("yuggoth",), (), ("sign",))
    assert len(state.piles["unique"]) == 3


@pytest.mark.rule("G20")
@pytest.mark.parametrize(
    ("left", "space"),
    [({"sanity": 1}, "asylum"), ({"stamina": 1}, "hospital"), ({"sanity": 1, "stamina": 1}, "")],
)
def test_the_seal_holds_though_the_sign_fells_him(town, left, space):
    town.have(**left)
    use_sign(town)
    assert (town.state.seals, town.state.doom, town.sheet.space) == (("woods",), 0, space)


@pytest.mark.rule("G20")
def test_nothing_softens_the_price_of_a_sign(town):
    town.give("coat", modifiers=[mod("reduce_loss", vital="stamina")])
    use_sign(town)
    assert town.sheet.stamina == 4


@pytest.mark.rule("G20")
def test_a_sign_is_no_use_to_one_who_has_not_explored(town):
    town.give("sign", deck="unique", power={"use": "seal"})
    town.place("unnamable")
    town.begin("encounters")
    assert (town.sheet.space, town.sheet.cards) == ("abyss_1", ("sign",))


@pytest.mark.rule("G21")
@pytest.mark.parametrize(
    "shut", [close, use_sign, lambda town: town.mythos(do("close_gate", at="woods"))]
)
def test_a_closed_gate_takes_the_monsters_of_its_symbol_and_no_others(town, shut):
    town.write("monsters", "mi_go", symbol="circle", copies=4)
    for space in ("uptown", "diner", "sky", "outskirts"):
        town.monster("mi_go", at=space)
    town.monster("ghoul", at="woods")
    shut(town)
    assert [(each.kind, each.space) for each in town.state.monsters.values()] == [
        ("ghoul", "woods")
    ]
    assert (town.state.piles["cup"].bag.count("mi_go"), town.sheet.monster_trophies) == (4, ())


@pytest.mark.rule("G21")
def test_a_failed_attempt_takes_no_monster(town):
    town.monster("mi_go", at="sky", symbol="circle")
    town.begin("encounters")
    town.choose(Close, "lore", dice=[MISS])
    assert town.kinds_at("sky") == ["mi_go"]


@pytest.mark.rule("G22")
def test_a_gate_closed_by_an_encounter_gives_no_trophy_and_cannot_be_sealed(town):
    town.give("sign", deck="unique", power={"use": "seal"})
    town.have(clues=5)
    town.place("library")
    town.encounter(do("close_gate"))
    town.choose(PickSpace, "woods")
    assert (town.decision, town.sheet.gate_trophies, town.state.seals) == (None, (), ())
    assert list(town.state.gates) == ["unnamable"]
    assert town.state.piles["gates"].bottom == ("yuggoth",)


@pytest.mark.rule("G23")
@pytest.mark.parametrize("space", ["library", "uptown"])
def test_a_gate_in_a_street_or_a_stable_location_is_closed_but_never_sealed(town, space):
    town.give("sign", deck="unique", power={"use": "seal"})
    town.have(clues=5)
    town.explore("leng", at=space)
    town.begin("encounters")
    assert town.why_not(Use, "sign") == "stable"
    town.choose(Close, "lore", dice=[HIT])
    assert (town.decision, town.sheet.gate_trophies, town.state.seals) == (None, ("leng",), ())


@pytest.fixture
def last_gate():
    town = Town(seats=3)
    town.explore("yuggoth", at="woods")
    town.gate_trophy("leng", seat=1)
    town.gate_trophy("abyss", seat=2)
    return town


@pytest.mark.rule("G24")
@pytest.mark.parametrize(
    ("shut", "seals"), [(close, ()), (use_sign, ("woods",))], ids=["check", "sign"]
)
def test_closing_the_last_gate_wins_with_a_trophy_for_each_seat(last_gate, shut, seals):
    last_gate.have(clues=5)
    shut(last_gate)
    assert (last_gate.outcome, last_gate.state.seals) == (Outcome("closed", (0, 1, 2)), seals)


@pytest.mark.rule("G24")
def test_a_spent_trophy_does_not_count_towards_the_win(last_gate):
    last_gate.emit(GateTrophySpent(1, "leng", "docks"))
    close(last_gate)
    assert (last_gate.state.gates, last_gate.outcome) == ({}, None)


@pytest.mark.rule("G24")
def test_trophies_do_not_win_while_a_gate_is_open(last_gate):
    last_gate.open_gates("isle")
    close(last_gate)
    assert last_gate.outcome is None


@pytest.mark.rule("G24")
@pytest.mark.parametrize(("more", "ending"), [([], None), (["rlyeh"], "closed")])
def test_a_card_that_closes_the_last_gate_wins_if_the_trophies_are_there(last_gate, more, ending):
    last_gate.gate_trophy(*more)
    last_gate.mythos(do("close_gate"))
    assert last_gate.state.ending == ending


@pytest.mark.rule("G25")
@pytest.mark.parametrize(("seals", "outcome"), [(4, None), (5, Outcome("sealed", (0,)))])
def test_the_sixth_seal_wins_at_once_with_gates_still_open(town, seals, outcome):
    town.seal(*FIVE_SITES[:seals])
    town.have(clues=5)
    close(town)
    town.choose(Seal)
    assert town.outcome == outcome


@pytest.mark.rule("G25")
def test_a_sixth_seal_by_an_elder_sign_wins_though_it_takes_his_last_breath(town):
    town.seal(*FIVE_SITES)
    town.have(sanity=1, stamina=1)
    use_sign(town)
    assert town.outcome == Outcome("sealed", (0,))


@pytest.mark.rule("G24")
def test_a_win_in_the_middle_of_a_fight_leaves_no_fight_and_no_lone_monster(last_gate):
    last_gate.gate_trophy("rlyeh")
    last_gate.give("viol", triggers=[on("horror_passed", do("close_gate"))])
    last_gate.write("monsters", "gug", horror={"rating": 0, "damage": 1})
    last_gate.place("library")
    last_gate.encounter(do("monster"), draws=["gug"])
    last_gate.choose(Fight, dice=[HIT])
    state = last_gate.state
    assert (state.ending, state.combat, state.monsters) == ("closed", None, {})


@pytest.mark.rule("G23")
def test_a_gate_in_a_street_gives_him_a_part_in_the_encounters_phase(town):
    town.explore("leng", at="uptown")
    town.begin("movement")
    town.choose(Pass)
    assert town.next_step == ("encounters", 0)


@pytest.mark.rule("G20")
def test_a_sign_that_takes_his_last_sanity_fells_him_before_any_card_can_answer(town):
    town.give("star", triggers=[on("gate_closed", do("gain", sanity=1))], deck="ally")
    town.have(sanity=1)
    use_sign(town)
    assert town.sheet.space == "asylum"


@pytest.mark.rule("G20")
@pytest.mark.parametrize(("stamina", "terror"), [(5, 1), (1, 0)], ids=["insane", "devoured"])
def test_cards_answer_a_gate_that_is_closed_by_the_sign_that_fells_him(town, stamina, terror):
    town.ancient_one(triggers=[on("gate_closed", do("terror"))])
    town.have(sanity=1, stamina=stamina)
    use_sign(town)
    assert town.state.terror == terror


def test_his_companion_is_put_out_of_a_closed_location_though_the_sign_fells_him(pair):
    pair.environment(modifiers=[mod("closed", location="woods")])
    pair.explore("leng", at="woods")
    pair.place("woods", seat=1)
    pair.have(sanity=1)
    use_sign(pair)
    assert [sheet.space for sheet in pair.sheets] == ["asylum", "uptown"]
