"""A person raises a hand, by any means, and is asked where he would have been passed over."""

import pygame
import pytest

from game.engine import Seat, Setup
from game.games.heroes import events as ev
from game.games.heroes.options import Pass
from tests.ui.legibility import faults_in
from tests.ui.playing import about, begin, go_on_to_a_decision, play, says, sit_down_at, take

QUIET = Seat(picks={"hero": "highwayman"}, reactions="never")
ALONE = Setup((QUIET, Seat(bot="easy")))


def sit_down(window, setup=ALONE):
    sit_down_at(window, "heroes", setup, lambda table: about("move")(table.decision))


def next_window(window):
    """The next reaction window that he is shown within two rounds, if there is one."""
    last = window.scene.view.state.round + 2
    decision = play(window, lambda it: about("react")(it) or window.scene.view.state.round > last)
    return decision if about("react")(decision) else None


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_a_raised_hand_has_him_asked_once_and_then_goes_down(window, by):
    sit_down(window)
    window.click(("hand", 0)) if by == "mouse" else window.press(pygame.KSCAN_Q)
    assert window.find(("hand", 0)).tip().title == "Lower your hand (Q)"
    while not about("react")(decision := go_on_to_a_decision(window)):
        take(window, window.session.game.bots["easy"](0).decide(window.session.table, 0))
        if not window.session.hands:  # it has stopped his own turn instead
            window.click(("hand", 0))
    assert decision.seats == (0,)
    take(window, Pass(0))
    assert not window.session.hands
    assert next_window(window) is None


def test_a_hand_that_is_lowered_again_asks_nothing(window):
    sit_down(window)
    for _ in range(2):
        window.click(("hand", 0))
    assert next_window(window) is None


def watch_until(window, is_wanted):
    """Play at normal speed until such an event of the bot's turn is on the screen."""
    window.app.change_settings(speed="normal", bot_turns="full")
    scene, bot = window.scene, window.session.game.bots["easy"](0)
    while not (scene.view.state.acting == 1 and is_wanted(scene.playback.event, scene.view.state)):
        assert window.session.table.decision, "the game ended without such an event"
        if scene.moment().decision:
            scene.choose(bot.decide(window.session.table, 0))
        elif scene.playback.event:
            scene.go_on()
        else:
            scene.play_on(0)
    window.wait(0)


def is_a_round(event, state):
    is_rolled = isinstance(event, ev.DiceRolled) and state.exchange.stage == "clash"
    return is_rolled and state.exchange.victor and state.sheets[0].spent < 2


def test_a_controllers_x_raises_it_while_the_dice_tumble_and_not_yet_keeps_it_up(window):
    sit_down(window)
    watch_until(window, is_a_round)
    rolled = window.scene.view.state.exchange
    window.press_button(pygame.CONTROLLER_BUTTON_X)
    assert about("react")(go_on_to_a_decision(window))
    assert window.scene.view.state.exchange.sides[1].die == rolled.sides[1].die
    assert list(faults_in(window.app.canvas)) == []
    window.click(("later", 0))
    assert window.session.hands == {0}


def test_a_hand_raised_a_moment_late_still_catches_the_roll_on_the_screen(window):
    def has_just_been_passed(event, _):
        last = window.session.table.records[: window.scene.playback.played - 1][-2:]
        ended = window.scene.view.context(window.scene.moment()).memory.exchange
        is_his = Pass(0) in [getattr(each, "option", None) for each in last]
        return isinstance(event, ev.ExchangeEnded) and is_his and ended and ended.stage == "trial"

    sit_down(window)
    watch_until(window, has_just_been_passed)
    shown = window.scene.view.context(window.scene.moment()).memory.exchange
    window.press(pygame.KSCAN_Q)
    assert about("react")(window.scene.moment().decision)
    assert window.scene.view.state.exchange == shown


def test_with_a_hand_up_his_roll_to_move_is_left_to_him(window):
    sit_down(window)
    last = window.scene.view.state.round + 2
    while not about("start")(decision := go_on_to_a_decision(window)):
        assert window.scene.view.state.round <= last
        if not window.session.hands:
            window.click(("hand", 0))
        if window.find(("later", 0)):
            window.click(("later", 0))
        else:
            take(window, window.session.game.bots["easy"](0).decide(window.session.table, 0))
    take(window, decision.options[0])
    assert not window.session.hands


def test_among_friends_an_own_key_raises_his_hand_alone_while_another_decides(window):
    sit_down(window, Setup(tuple(Seat(name) for name in ("Ann", "Bob", "Cy"))))
    decision = window.session.table.decision
    seat = (decision.seats[0] + 1) % 3
    window.press([pygame.KSCAN_Q, pygame.KSCAN_P, pygame.KSCAN_X][seat])
    assert (window.session.hands, window.session.table.decision) == ({seat}, decision)
    assert not says(window, "That press did not count")
    assert list(faults_in(window.app.canvas)) == []


def test_arkham_has_no_windows_and_so_no_hand(window):
    begin(window, seed=1)
    go_on_to_a_decision(window)
    assert window.find("hint")
    assert not window.find(("hand", 0))
