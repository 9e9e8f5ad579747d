"""Moving gates, and everything that they can run into."""

import pytest

from game.games.arkham.events import GateMoved
from game.games.arkham.options import Close, PickSpace, Use
from tests.games.arkham.staging import HIT, Town


def stir(town):
    town.mythos(white=["diamond"])


@pytest.mark.rule("G34")
@pytest.mark.parametrize(
    ("start", "card", "end"),
    [
        ("woods", {"white": ["diamond"]}, "uptown"),
        ("uptown", {"white": ["diamond"]}, "university"),
        ("uptown", {"black": ["diamond"]}, "southside"),
        ("uptown", {"white": ["star"], "black": ["circle"]}, "uptown"),
    ],
)
def test_it_follows_one_arrow_when_its_symbol_comes_up(town, start, card, end):
    marker = town.strange_gate("moving", at=start)
    town.mythos(**card)
    assert (town.state.gates, town.state.doom, town.state.monsters) == ({end: marker}, 0, {})


@pytest.mark.rule("G34")
def test_no_other_gate_moves(town):
    town.strange_gate("blood", at="woods")
    stir(town)
    assert list(town.state.gates) == ["woods"]


@pytest.mark.rule("G34")
def test_a_split_one_moves_once_on_either_symbol(town):
    town.strange_gate("moving", at="woods", split={"world": "yuggoth", "symbol": "circle"})
    town.mythos(black=["circle"])
    assert list(town.state.gates) == ["uptown"]
    town.mythos(white=["diamond"], black=["circle"])
    assert list(town.state.gates) == ["university"]


@pytest.mark.rule("G34")
def test_it_can_move_on_the_card_that_opens_it_and_leaves_its_monster_behind(town):
    town.drop_clues(2, at="uptown")
    town.mythos(gate="woods", white=["diamond"], draws=[town.strange_gate("moving")])
    assert (list(town.state.gates), town.kinds_at("woods")) == (["uptown"], ["ghoul"])
    assert town.state.clues == {}


@pytest.mark.rule("G23")
@pytest.mark.rule("G34")
def test_in_a_street_it_can_be_closed_and_never_sealed(pair):
    pair.give("sign", deck="unique", power={"use": "seal"})
    pair.have(clues=5)
    marker = pair.strange_gate("moving", at="woods")
    pair.place("leng_2")
    stir(pair)
    pair.begin("movement")
    assert (pair.sheet.space, pair.sheet.explored) == ("uptown", True)
    pair.begin("encounters")
    assert pair.why_not(Use, "sign") == "stable"
    pair.choose(Close, "lore", dice=[HIT])
    assert (pair.decision, pair.sheet.gate_trophies, pair.state.seals) == (None, (marker,), ())


@pytest.mark.rule("G19")
@pytest.mark.rule("G34")
def test_it_stops_short_of_a_seal(town):
    town.seal("uptown")  # no arrow of the built-in maps leads to a place that can be sealed
    town.strange_gate("moving", at="woods")
    stir(town)
    assert (list(town.state.gates), town.state.seals) == (["woods"], ("uptown",))


@pytest.mark.rule("G34")
def test_it_never_enters_a_vortex():
    town = Town(options=["dunwich"])
    town.strange_gate("moving", at="commons")
    stir(town)
    assert (list(town.state.gates), town.state.terror, town.state.tracks) == (["commons"], 0, {})


@pytest.mark.rule("G35")
def test_it_stops_short_of_another_gate(town):
    town.open_gate("abyss", "uptown")
    marker = town.strange_gate("moving", at="woods")
    stir(town)
    assert town.state.gates == {"uptown": "abyss", "woods": marker}


@pytest.mark.rule("G35")
@pytest.mark.parametrize(("first", "stays"), [("cave", "graveyard"), ("graveyard", "cave")])
def test_the_first_player_says_which_of_two_gets_the_street(pair, first, stays):
    pair.lead(1)
    markers = {space: pair.strange_gate("moving", at=space) for space in ("cave", "graveyard")}
    stir(pair)
    pair.choose(PickSpace(1, first))
    assert pair.state.gates == {"rivertown": markers[first], stays: markers[stays]}


@pytest.mark.rule("G35")
@pytest.mark.parametrize(("first", "behind"), [("uptown", "uptown"), ("woods", "woods")])
def test_one_follows_another_only_if_that_has_gone_first(town, first, behind):
    town.strange_gate("moving", at="woods")
    town.strange_gate("moving", at="uptown")
    stir(town)
    town.choose(PickSpace, first)
    assert set(town.state.gates) == {"university", behind}


@pytest.mark.rule("G35")
def test_nobody_is_asked_when_the_order_cannot_matter(town):
    town.strange_gate("moving", at="woods")
    town.strange_gate("moving", at="cave")
    stir(town)
    assert (town.decision, len(town.events(GateMoved))) == (None, 2)


@pytest.mark.rule("G36")
@pytest.mark.parametrize(
    ("traits", "fate"),
    [([], ("leng_1", True, 0)), (["doom"], ("leng_1", True, 1)), (["devouring"], ("", False, 0))],
)
def test_it_takes_whoever_it_reaches_as_if_it_had_opened_there(town, traits, fate):
    town.strange_gate("moving", *traits, at="woods")
    town.place("uptown")
    stir(town)
    assert (town.sheet.space, town.sheet.delayed, town.state.doom) == fate


@pytest.mark.rule("G37")
def test_it_leaves_an_explored_investigator_and_takes_his_mark(town):
    town.explore(town.strange_gate("moving", at="woods"), at="woods")
    stir(town)
    assert (town.sheet.space, town.sheet.explored) == ("woods", False)
    town.begin("movement")
    town.walk("uptown")
    assert town.sheet.space == "leng_1"


@pytest.mark.rule("G37")
def test_he_keeps_the_mark_if_it_cannot_move(town):
    town.open_gate("abyss", "uptown")
    town.explore(town.strange_gate("moving", at="woods"), at="woods")
    stir(town)
    assert town.sheet.explored


@pytest.mark.rule("G36")
@pytest.mark.rule("G37")
def test_one_gate_can_leave_him_and_the_next_pull_him_in(town):
    town.explore(town.strange_gate("moving", at="uptown"), at="uptown")
    town.strange_gate("moving", at="woods", world="abyss")
    stir(town)
    town.choose(PickSpace, "uptown")
    assert (town.sheet.space, town.sheet.explored) == ("abyss_1", False)
