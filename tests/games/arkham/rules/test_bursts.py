"""Gate bursts."""

import pytest

from game.games.arkham.events import MonstersSurged, SealBurst
from tests.games.arkham.staging import Town


@pytest.mark.rule("G3")
@pytest.mark.rule("G19")
@pytest.mark.parametrize(("options", "doom"), [([], 1), (["printed-rules"], 0)])
def test_a_burst_breaks_the_seal_and_adds_doom_except_by_the_printed_rules(options, doom):
    town = Town(options=options)
    town.seal("woods", "isle")
    town.mythos(gate="woods", bursts=True, draws=["leng"])
    assert (town.state.seals, town.state.gates) == (("isle",), {"woods": "leng"})
    assert (town.state.doom, town.kinds_at("woods")) == (doom, ["ghoul"])


@pytest.mark.rule("G3")
def test_a_burst_takes_whoever_stood_on_the_seal(town):
    town.seal("woods")
    town.place("woods")
    town.mythos(gate="woods", bursts=True, draws=["leng"])
    assert (town.sheet.space, town.sheet.delayed) == ("leng_1", True)


@pytest.mark.rule("G3")
@pytest.mark.parametrize("options", [[], ["printed-rules"]])
def test_a_burst_where_there_is_no_seal_is_an_ordinary_gate(options):
    town = Town(options=options)
    town.seal("isle")
    town.mythos(gate="woods", bursts=True)
    assert (town.state.doom, list(town.state.gates), town.state.seals) == (1, ["woods"], ("isle",))


@pytest.mark.rule("G3")
def test_a_burst_that_names_an_open_gate_is_an_ordinary_surge(pair):
    pair.open_gates("woods")
    pair.mythos(gate="woods", bursts=True)
    assert (pair.events(MonstersSurged), pair.events(SealBurst)) == (
        [MonstersSurged("woods", 2)],
        [],
    )
    assert pair.state.doom == 0


@pytest.mark.parametrize(("bursts", "flown_to"), [(True, "sky"), (False, "uptown")])
def test_every_flyer_moves_on_a_burst_whatever_its_symbol(town, bursts, flown_to):
    flyer = town.monster("byakhee", at="uptown", movement="flying")
    walker = town.monster(at="uptown")
    town.mythos(gate="woods", bursts=bursts, white=["star"])
    assert [town.state.monsters[each].space for each in (flyer, walker)] == [flown_to, "uptown"]


def test_a_flyer_whose_symbol_is_on_a_burst_moves_only_once(town):
    flyer = town.monster("byakhee", at="easttown", movement="flying")
    town.place("uptown")
    town.mythos(gate="woods", bursts=True, white=["crescent"])
    assert town.state.monsters[flyer].space == "sky"
