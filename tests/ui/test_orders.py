"""The team at the table: plans in sight, and orders and claims by mouse, keys and controller."""

from dataclasses import replace

import pygame
import pytest

from game.engine import Seat
from game.games.arkham.aims import Aim, Claim
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.events import RumorBegan
from game.games.arkham.options import GiveOrder
from game.games.arkham.ui import plans
from game.games.arkham.ui import team as minds
from game.ui.input.targets import TargetKey
from tests.games.arkham.staging import Town
from tests.ui.driver import ControllerDriver, KeyboardDriver
from tests.ui.late_positions import sit_down_in
from tests.ui.legibility import faults_in
from tests.ui.playing import about, play

GATE = Aim("close", "woods")


@pytest.fixture
def town():
    town = Town(seats=("aviator", "heiress", "boxer"), box=open_box())
    town.setup = replace(town.setup, seats=(Seat(), Seat(bot="normal"), Seat(bot="hard")))
    town.place("downtown", seat=2)
    town.open_gate("yuggoth", at="woods")
    town.drop_clues(3, at="newspaper")
    town.monster("ghoul", "southside")
    town.monster("zoog", "southside")
    town.give("elder_sign", seat=2)
    return town


def sit(window, town):
    table = sit_down_in(window, town)
    window.wait(1, frames=90)
    return table.states["arkham"]


@pytest.mark.rule("A1")
def test_a_plan_is_named_on_its_seat_and_worked_out_once(window, town, monkeypatch):
    calls, intend = [], minds.intend
    monkeypatch.setattr(minds, "intend", lambda *a, **k: calls.append(a) or intend(*a, **k))
    sit(window, town)
    plan, sign = window.find(("errand", 2)).tip().body.splitlines()
    assert plan == "Heading to the Newspaper, for the clues."
    assert sign.startswith("Clues. Spend one")
    assert (len(calls), window.find(("errand", 0))) == (2, None)


@pytest.mark.rule("A2")
@pytest.mark.parametrize(
    ("seat", "thing", "aim"),
    [
        (1, ("gate", "woods"), GATE),
        (2, ("gate", "woods"), Aim("seal", "woods")),
        (1, ("monster", 0), Aim("hunt", monster=0, name="ghoul")),
        (1, ("name", "southside"), Aim("clear", "southside")),
        (1, ("clues", "newspaper"), Aim("gather", "newspaper")),
        (1, ("space", "docks"), Aim("go", "docks")),
        (2, ("held", 0), Aim("bring", name="elder_sign")),
    ],
)
def test_an_order_is_two_clicks_and_the_move_is_still_his(window, town, seat, thing, aim):
    state = sit(window, town)
    window.click(("token", seat))
    window.click(thing)
    assert (state.order_of(seat).aim, state.sheets[0].space) == (aim, "library")
    window.click(("space", "university"))
    assert state.sheets[0].space == "university"


@pytest.mark.rule("A2")
def test_the_bot_gives_its_opinion_first_and_the_same_clicks_withdraw_the_order(window, town):
    state = sit(window, town)
    window.click(("seat", 1))
    assert window.find(("gate", "woods")).tip().body.startswith("Heiress: “")
    window.click(("gate", "woods"))
    assert "Aviator: “Heiress, close the gate in the Woods”" in window.texts
    window.click(("seat", 1))
    window.click(("gate", "woods"))
    assert state.orders == ()


@pytest.mark.rule("A3")
def test_a_claim_is_his_own_seat_and_the_thing_and_the_plans_make_way(window, town):
    state = sit(window, town)
    window.click(("seat", 0))
    window.click(("clues", "newspaper"))
    window.wait(1, frames=90)
    assert state.claims == (Claim(0, Aim("gather", "newspaper")),)
    assert "Newspaper" not in window.find(("errand", 2)).tip().body


def test_escape_turns_back_to_his_own_move(window, town):
    state = sit(window, town)
    window.click(("seat", 1))
    window.press(pygame.KSCAN_ESCAPE)
    window.click(("space", "university"))
    assert (state.orders, state.sheets[0].space) == ((), "university")


@pytest.mark.rule("A2")
@pytest.mark.parametrize("driver", [KeyboardDriver, ControllerDriver])
def test_keys_and_a_controller_give_orders_in_the_bar(open_window, town, driver):
    window = open_window(driver=driver)
    state = sit(window, town)
    for key in ("orders", ("orders", 1, "wait"), GiveOrder(0, 1, Aim("hold"))):
        window.click(key)
    assert state.order_of(1).aim == Aim("hold")


def test_the_arrows_walk_the_board_from_the_bot(window, town):
    state = sit(window, town)
    window.press(pygame.KSCAN_O)
    window.press(pygame.KSCAN_RIGHT)
    target = window.app.canvas.input_state.focused
    assert isinstance(target, TargetKey)
    window.press(pygame.KSCAN_RETURN)
    assert state.order_of(1).aim.space == target.space


def test_a_bot_speaks_up_in_one_line_that_a_click_puts_away(window, town):
    town.place("yuggoth_1", seat=1)
    town.explore("yuggoth", at="woods")
    state = sit(window, town)
    assert "Heiress: “Don't close that gate yet. It is my only way home”" in window.texts
    window.click("request")
    assert (window.find("request"), state.sheets[0].space) == (None, "woods")


@pytest.mark.rule("A2")
def test_a_click_on_the_rumor_sends_a_bot_to_stop_it(window, town):
    town.emit(RumorBegan("omen_sleepers", 3))
    state = sit(window, town)
    window.click(("seat", 2))
    window.click(("rumor", "hospital"))
    assert state.order_of(2).aim == Aim("quell", "hospital", name="omen_sleepers")


def test_a_new_order_is_not_answered_before_it_is_given(window, town):
    sit(window, town)
    for key in (("seat", 1), ("gate", "woods"), ("seat", 1), ("space", "docks")):
        window.click(key)
    assert not [text for text in window.texts if text.startswith("Heiress: ")]


@pytest.mark.rule("A2")
@pytest.mark.parametrize("key", [("report", 2), ("speaker", ("report", 2))])
def test_a_report_waits_above_the_map_and_its_face_turns_to_the_bot(window, town, key):
    state = sit(window, town)
    for step in (("seat", 2), ("clues", "newspaper")):
        window.click(step)
    play(window, until=lambda decision: state.round == 2 and about("move")(decision))
    window.wait(0)
    assert state.orders == ()
    assert "Boxer: “Done. I have the clues”" in window.texts
    assert list(faults_in(window.app.canvas)) == []
    window.click(key)
    assert not window.find(("report", 2))
    assert bool(window.find("no orders")) == (key[0] == "speaker")


@pytest.mark.rule("A1")
def test_no_name_hides_the_badge_of_a_plan(window, town, monkeypatch):
    badges = []
    monkeypatch.setattr(plans, "_draw_badge", lambda _, box, *rest: badges.append((box, rest[-1])))
    sit(window, town)
    assert {plan.goal for _, plan in badges} >= {"newspaper"}
    for box, plan in badges:
        assert not window.find(("name", plan.goal)).box.collidepoint(box.center)


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("ru", 100), ("ru", 200)])
def test_every_list_of_orders_is_legible(open_window, town, language, text_size):
    window = open_window(language=language, text_size=text_size)
    sit(window, town)
    for seat in (1, 2):
        window.click("orders")
        assert list(faults_in(window.app.canvas)) == []
        for kind in ("seal", "hunt", "gather", "heal", "go", "wait"):
            while not window.find(("orders", seat, kind)):
                window.click("more")
            window.click(("orders", seat, kind))
            assert list(faults_in(window.app.canvas)) == []
            window.press(pygame.KSCAN_ESCAPE)


def test_a_report_is_put_away_by_his_next_move(window, town):
    state = sit(window, town)
    for key in (("seat", 1), ("orders", 1, "wait"), GiveOrder(0, 1, Aim("wait"))):
        window.click(key)
    play(window, until=lambda decision: state.round == 2 and about("move")(decision))
    window.wait(0)
    assert window.find(("report", 1))
    play(window, until=lambda decision: state.round == 3)
    window.wait(0)
    assert not window.find(("report", 1))


def test_the_heading_of_an_order_does_not_call_the_mover(window, town):
    town.setup = replace(town.setup, seats=(Seat(), Seat(), Seat(bot="normal")))
    sit(window, town)
    play(window, until=lambda decision: decision.seats == (1,))
    assert "Your move: Heiress" in window.texts
    window.click(("seat", 2))
    assert "Orders: Boxer" in window.texts
    window.press(pygame.KSCAN_ESCAPE)
    assert "Your move: Heiress" in window.texts
