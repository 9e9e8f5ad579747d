"""Several people at one screen: own keys and controllers, and presses meant for another."""

import pygame
import pytest

from game.engine import Chosen, Seat, SeededChance, Setup
from game.games.heroes.options import FightItOut, Pass
from game.ui.input.presses import QUIET_TIME
from game.ui.pacing import SECONDS_UNTIL_IDLE
from game.ui.scenes.controllers import ControllerScene
from game.ui.scenes.table import TableScene
from tests.ui.legibility import faults_in
from tests.ui.playing import begin, play, says, sit_down_at

A, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X
OWN_KEYS = [pygame.KSCAN_Q, pygame.KSCAN_P, pygame.KSCAN_X]
REFUSAL = "That press did not count"
FRIENDS = Setup(tuple(Seat(name, reactions="always") for name in ("Ann", "Bob", "Cy")))


def answers_since(window, length):
    return [each.option for each in window.session.table.records[length:] if type(each) is Chosen]


def gold_button(window):
    return next(spot for spot in window.app.canvas.hotspots if "confirm" in spot.keys)


def comes_before(wanted):
    """One person must roll, and whatever the die shows, such a decision follows."""

    def fits(table):
        decision = table.decision
        usual = [each for each in decision.options if each.wire == "roll_die"]
        if len(decision.seats) > 1 or not usual:
            return False
        forks = [table.fork(SeededChance(seed)) for seed in range(12)]
        for fork in forks:
            fork.choose(usual[0])
        return all(each.decision and wanted(decision.seats[0], each.decision) for each in forks)

    return fits


def others_may_meddle(seat, decision):
    return decision.question.topic == "react" and set(decision.seats) - {seat}


def drum(window, press, times=8):
    """Press again and again, slowly enough for each press to be a meant one for a lone player."""
    for _ in range(times):
        press()
        window.wait(0.6)


def tap(window, scancode):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        window.post(kind, scancode=scancode, key=0, mod=0, unicode="")


def tap_button(window, button, pad=0):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        window.post(kind, instance_id=pad, button=button)


@pytest.mark.parametrize("by", ["enter", "space", "digit", "own key", "mouse", "A", "X"])
def test_one_persons_repeated_press_never_waives_anothers_choice(window, by):
    (roller,) = sit_down_at(window, "heroes", FRIENDS, comes_before(others_may_meddle)).seats
    length, pixel = len(window.session.table.records), window.pixel_of(gold_button(window).key)

    def click():
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)

    presses = {
        "enter": lambda: tap(window, pygame.KSCAN_RETURN),
        "space": lambda: tap(window, pygame.KSCAN_SPACE),
        "digit": lambda: tap(window, pygame.KSCAN_1),
        "own key": lambda: tap(window, OWN_KEYS[roller]),
        "mouse": click,
        "A": lambda: tap_button(window, A),
        "X": lambda: tap_button(window, X),
    }
    window.take_a_breath()
    drum(window, presses[by])
    answers = answers_since(window, length)
    assert answers[0].wire == "roll_die"
    assert {each.seat for each in answers} == {roller}


def test_a_refused_press_is_explained_and_counts_again_after_a_pause(window):
    sit_down_at(window, "heroes", FRIENDS, comes_before(others_may_meddle))
    window.take_a_breath()
    drum(window, lambda: tap(window, pygame.KSCAN_RETURN), times=3)
    asked = window.session.table.decision
    assert says(window, REFUSAL)
    assert list(faults_in(window.app.canvas)) == []
    window.wait(QUIET_TIME)
    assert not says(window, REFUSAL)
    drum(window, lambda: tap(window, pygame.KSCAN_RETURN), times=1)
    assert window.session.table.decision is not asked


def test_a_refusal_is_over_before_the_window_idles_and_its_clock_slows(window):
    sit_down_at(window, "heroes", FRIENDS, comes_before(others_may_meddle))
    window.take_a_breath()
    drum(window, lambda: tap(window, pygame.KSCAN_RETURN), times=3)
    assert says(window, REFUSAL)
    window.wait(SECONDS_UNTIL_IDLE - window.app.idle_for)
    assert not says(window, REFUSAL)


def test_a_press_counts_at_once_after_a_hint_has_been_asked_for(window):
    sit_down_at(window, "heroes", FRIENDS, comes_before(others_may_meddle))
    window.take_a_breath()
    drum(window, lambda: tap(window, pygame.KSCAN_RETURN), times=3)
    asked = window.session.table.decision
    assert says(window, REFUSAL)
    tap(window, pygame.KSCAN_H)
    drum(window, lambda: tap(window, pygame.KSCAN_RETURN), times=1)
    assert window.session.table.decision is not asked


@pytest.mark.parametrize("rival", [Seat("Bob", reactions="never"), Seat(bot="easy")])
def test_a_person_is_not_held_back_from_a_reaction_that_is_his_alone(window, rival):
    def takes_her_stance(table):
        return any(
            isinstance(each, FightItOut) and each.seat == 0 for each in table.decision.options
        )

    ann = Seat("Ann", picks={"hero": "sorcerer"}, reactions="always")
    sit_down_at(window, "heroes", Setup((ann, rival)), takes_her_stance)
    length = len(window.session.table.records)
    window.take_a_breath()
    drum(window, lambda: tap(window, pygame.KSCAN_1), times=2)
    hers = [each for each in answers_since(window, length) if each.seat == 0]
    assert hers[1:2] == [Pass(0)]
    assert not says(window, REFUSAL)


def test_in_a_shared_window_an_own_key_opens_his_choices_and_then_passes_for_him_alone(window):
    decision = sit_down_at(window, "heroes", FRIENDS, lambda it: len(it.decision.seats) > 1)
    seat, length = decision.seats[1], len(window.session.table.records)
    assert "QPX"[seat] in window.texts
    window.press(OWN_KEYS[seat])
    assert window.find(Pass(seat))
    window.press(OWN_KEYS[decision.seats[0]])
    assert answers_since(window, length) == []
    window.press(OWN_KEYS[seat])
    assert answers_since(window, length) == [Pass(seat)]


def hand_out_controllers(window):
    """Seat n gets controller n."""
    window.press_button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, 0)
    for pad in (1, 2, 0):
        window.press_button(A, pad)
        assert isinstance(window.scene, ControllerScene)
        assert list(faults_in(window.app.canvas)) == []
        for _ in range(pad + 1):
            window.press_button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, pad)
        window.press_button(A, pad)
    assert window.app.controllers.holders == {pad: f"person_{pad + 1}" for pad in range(3)}


def test_a_persons_own_controller_answers_for_him_alone(window):
    decision = sit_down_at(window, "heroes", FRIENDS, comes_before(others_may_meddle))
    (roller,), length = decision.seats, len(window.session.table.records)
    hand_out_controllers(window)
    window.press_button(A, (roller + 1) % 3)
    assert says(window, REFUSAL)
    window.press_button(X, (roller + 1) % 3)
    assert answers_since(window, length) == []
    for _ in range(6):
        window.press_button(A, roller)
    assert {each.seat for each in answers_since(window, length)} == {roller}
    other = window.session.table.decision.seats[0]
    window.press_button(A, other)
    assert Pass(other) in answers_since(window, length)


def test_a_controller_can_change_hands_and_is_asked_about_again_when_the_people_change(window):
    sit_down_at(window, "heroes", FRIENDS, lambda _: True)
    hand_out_controllers(window)
    window.press_button(pygame.CONTROLLER_BUTTON_START, 2)
    window.walk_to("controller", 2)
    window.press_button(A, 2)
    window.click(("holder", None))
    assert window.app.controllers.holders[2] is None
    for key in ("seats", ("driver", 0), ("player", "normal")):
        window.click(key)
    assert window.app.controllers.holders == {}


def test_one_controller_is_shared_without_a_question(window):
    sit_down_at(window, "heroes", FRIENDS, comes_before(others_may_meddle))
    length = len(window.session.table.records)
    window.press_button(X)
    assert isinstance(window.scene, TableScene)
    assert answers_since(window, length)


def test_a_person_is_called_when_his_move_comes_and_never_to_meddle(window):
    begin(window, seed=7, people=3, seats=3, game="heroes")
    calls, topics = [], []

    def is_enough(decision):
        topics.append(decision.question.topic)
        if says(window, "Your move: "):
            who = window.scene.view.characters()[decision.seats[0]].title
            assert f"Your move: {who}" in window.texts
            assert decision.seats == (window.scene.view.state.acting,)
            calls.append(decision)
        return len(calls) == 12

    play(window, until=is_enough)
    assert "react" in topics
    assert {each.question.topic for each in calls} <= {"start", "move", "act", "fight"}
    first = calls[0].seats[0]
    assert [each.seats for each in calls[:6]] == [((first + n) % 3,) for n in range(6)]


@pytest.mark.parametrize(("names", "answered"), [("A B C", 1), ("A a B", 2), ("A A A", 3)])
def test_seats_that_bear_one_name_are_one_persons(window, names, answered):
    sit_down_at(window, "arkham", Setup(tuple(map(Seat, names.split()))), lambda _: True)
    length = len(window.session.table.records)
    drum(window, lambda: tap(window, pygame.KSCAN_RETURN), times=3)
    assert len(answers_since(window, length)) == answered
