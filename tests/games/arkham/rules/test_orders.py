"""Orders and claims as the rules keep them: what may be said, and when it ends."""

import pytest

from game.engine import IllegalChoice
from game.games.arkham import events as ev
from game.games.arkham.aims import Aim, Claim
from game.games.arkham.options import (
    Attack,
    Close,
    DropClaim,
    Fight,
    Give,
    GiveOrder,
    MakeClaim,
    Pass,
    Seal,
    Trade,
    WithdrawOrder,
)
from tests.games.arkham.staging import HIT, MISS

GATE, SEAL = Aim("close", "woods"), Aim("seal", "woods")
pytestmark = pytest.mark.rule("A2")


def order(town, aim, seat=0, by=1, until=1):
    town.emit(ev.OrderGiven(seat, by, aim, until))


def ends(town):
    return [event.why for event in town.events(ev.OrderEnded)]


@pytest.fixture
def table(pair):
    """The first seat is about to move. There is a gate in the Woods, and a clue in the Cave."""
    pair.open_gate("yuggoth", at="woods")
    pair.drop_clues(1, at="cave")
    return pair.table("movement")


def test_an_order_leaves_the_decision_open_and_no_decision_lists_it(table):
    before = table.decision
    table.choose(GiveOrder(0, 1, GATE))
    assert table.decision == before
    assert not before.allows(GiveOrder(0, 1, GATE))
    assert table.states["arkham"].order_of(1).aim == GATE


@pytest.mark.parametrize(
    "option",
    [
        GiveOrder(1, 0, GATE),  # it is not his decision
        GiveOrder(0, 0, GATE),
        GiveOrder(0, 7, GATE),
        GiveOrder(0, -1, GATE),
        GiveOrder(0, 1, Aim("close", "cave")),
        GiveOrder(0, 1, SEAL),  # there is one clue in town
        GiveOrder(0, 1, Aim("hunt", monster=9, name="ghoul")),
        GiveOrder(0, 1, Aim("go", "atlantis")),
        GiveOrder(0, 1, Aim("go", "woods")),
        GiveOrder(0, 1, Aim("go", "train_station")),
        GiveOrder(0, 1, Aim("bring", name="crowbar")),
        WithdrawOrder(0, 1),
        MakeClaim(0, Aim("gather", "library")),
        MakeClaim(0, Aim("go", "cave")),
        DropClaim(0, GATE),
    ],
    ids=str,
)
def test_what_makes_no_sense_is_refused_and_changes_nothing(table, option):
    records = list(table.records)
    with pytest.raises(IllegalChoice):
        table.choose(option)
    assert table.records == records


def test_a_new_order_replaces_the_old_and_one_can_be_withdrawn(table):
    for option in (GiveOrder(0, 1, GATE), GiveOrder(0, 1, Aim("wait")), WithdrawOrder(0, 1)):
        table.choose(option)
    events = [getattr(each, "event", None) for each in table.records]
    assert [it.why for it in events if isinstance(it, ev.OrderEnded)] == ["replaced", "withdrawn"]
    assert table.states["arkham"].orders == ()


@pytest.mark.rule("A3")
def test_a_claim_and_an_order_to_the_same_gate_each_end_the_other(table):
    state = table.states["arkham"]
    table.choose(GiveOrder(0, 1, GATE))
    table.choose(MakeClaim(0, Aim("gather", "cave")))
    assert state.orders
    table.choose(MakeClaim(0, GATE))
    assert (state.orders, len(state.claims)) == ((), 2)
    table.choose(GiveOrder(0, 1, GATE))
    assert state.claims == (Claim(0, Aim("gather", "cave")),)


@pytest.mark.parametrize(
    ("aim", "answer", "why"), [(GATE, Pass, "done"), (SEAL, Seal, "done"), (SEAL, Pass, "unsealed")]
)
def test_an_order_to_seal_takes_more_than_closing(pair, aim, answer, why):
    pair.explore("yuggoth", at="woods")
    pair.have(clues=5)
    order(pair, aim)
    pair.begin("encounters")
    pair.choose(Close, "lore", dice=[HIT])
    pair.choose(answer)
    assert (ends(pair), pair.state.orders) == ([why], ())


def test_a_failed_try_leaves_the_order_standing(pair):
    pair.explore("yuggoth", at="woods")
    order(pair, GATE)
    pair.begin("encounters")
    pair.choose(Close, "lore", dice=[MISS])
    assert pair.state.order_of(0).aim == GATE


@pytest.mark.parametrize(("hunter", "why"), [(0, "done"), (1, "no_monster")])
def test_a_hunt_is_done_only_by_the_hunters_own_kill(pair, hunter, why):
    ghoul = pair.monster("ghoul", at="library")
    order(pair, Aim("hunt", monster=ghoul, name="ghoul"), hunter, by=1 - hunter)
    pair.begin("movement")
    pair.choose(Pass)
    pair.choose(Fight, ghoul)
    pair.choose(Attack, (), dice=[HIT])
    assert ends(pair) == [why]


@pytest.mark.rule("A3")
def test_clues_that_another_takes_end_the_order_and_the_claim(pair):
    pair.drop_clues(1, at="university")
    pair.drop_clues(1, at="cave")
    order(pair, Aim("gather", "university"), seat=1, by=0)
    claims = (Claim(0, Aim("gather", "university")), Claim(0, Aim("gather", "cave")))
    pair.emit(*(ev.ClaimMade(each.seat, each.aim) for each in claims))
    pair.begin("movement")
    pair.walk("university")
    assert (ends(pair), pair.state.claims) == (["no_clues"], claims[1:])


def test_a_card_is_brought_the_moment_it_changes_hands(pair):
    pair.place("library", seat=1)
    pair.give("crowbar", "lamp")
    order(pair, Aim("bring", name="crowbar"))
    pair.begin("movement")
    pair.choose(Trade, 1)
    pair.choose(Give, "lamp")
    assert pair.state.orders
    pair.choose(Give, "crowbar")
    assert (ends(pair), pair.topic) == (["done"], "trade")


def test_waiting_until_he_is_out_ends_when_he_comes_back(pair):
    pair.open_gate("yuggoth", at="woods")
    pair.place("yuggoth_1")
    order(pair, Aim("hold"), seat=1, by=0)
    pair.begin("movement")
    pair.mythos()
    assert pair.state.orders
    pair.begin("movement")
    assert (pair.sheet.space, ends(pair)) == ("woods", ["done"])


@pytest.mark.parametrize(("kind", "why"), [("wait", "done"), ("hold", "never_left")])
def test_nobody_waits_for_ever(pair, kind, why):
    order(pair, Aim(kind), until=2)
    pair.mythos()
    assert (ends(pair), pair.state.round) == ([], 2)
    pair.mythos()
    assert ends(pair) == [why]


def test_a_collapse_ends_his_order(pair):
    order(pair, Aim("go", "cave"))
    pair.encounter({"do": "lose", "stamina": 5})
    assert ends(pair) == ["fell"]


@pytest.mark.rule("A3")
def test_the_waking_ends_every_order_and_claim(pair):
    pair.drop_clues(1, at="cave")
    order(pair, Aim("go", "docks"))
    pair.emit(ev.ClaimMade(1, Aim("gather", "cave")))
    pair.mythos({"do": "doom", "amount": pair.state.doom_track})
    assert (ends(pair), pair.state.claims) == (["battle"], ())


def test_an_order_against_a_rumor_ends_when_it_comes_true(pair):
    pair.rumor(rounds=1)
    pair.emit(ev.OrderGiven(1, 0, Aim("quell", "diner", name="whisper"), 1))
    pair.mythos()
    assert ends(pair) == ["no_rumor"]
