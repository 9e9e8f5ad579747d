"""A saved campaign with people in it: their settings for reactions, and their asides."""

from contextlib import closing
from dataclasses import replace

import pytest

from game.ai import RandomBot
from game.engine import Chosen, Seat, Setup
from game.games.heroes.options import AskFee, Pass
from game.session import Session, read_game

WHIM = RandomBot(1)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Two people on the Firebird's track, where they begin with items and three abilities."""
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    sessions = []

    def start(setting):
        seats = (
            Seat(picks={"hero": "huntsman"}, reactions="always"),
            Seat(picks={"hero": "highwayman"}, reactions=setting),
        )
        sessions.append(Session.start("heroes", Setup(seats, (), {"adventures": "firebird"}), 5))
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


def moments(session, limit=150):
    """Plays on, stopping before each answer."""
    for _ in range(limit):
        if session.table.decision is None:
            return
        yield session.table.decision
        if session.bot_to_move is None:
            session.choose(WHIM.decide(session.table, session.table.decision.seats[0]))
        else:
            session.play_bot()


def play_until(session, is_there):
    return next(decision for decision in moments(session) if is_there(decision))


def is_his_window(decision):
    return decision.question.topic == "react" and decision.seats == (1,)


def choices(table):
    return [record for record in table.records if type(record) is Chosen]


@pytest.mark.parametrize(
    ("setting", "seen"), [("always", {None}), ("smart", {None, 1}), ("never", {1})]
)
def test_a_persons_setting_passes_for_him_in_no_window_in_some_or_in_all(start, setting, seen):
    session = start(setting)
    assert {session.bot_to_move for each in moments(session, 600) if is_his_window(each)} == seen
    automatic = {choice.option for choice in choices(session.table) if choice.automatic}
    assert automatic == ({Pass(1)} if 1 in seen else set())


@pytest.mark.parametrize("setting", ["smart", "never"])
def test_an_automatic_pass_is_saved_with_its_flag(start, setting):
    session = start(setting)
    play_until(session, lambda each: session.bot_to_move == 1)
    session.play_bot()
    made = choices(session.table)
    assert made[-1] == Chosen(Pass(1), automatic=True)
    assert read_game(session.path).table.records == session.table.records


def test_an_undo_takes_back_a_persons_choice_with_the_automatic_passes_after_it(start):
    session = start("never")
    play_until(session, lambda each: session.can_undo and choices(session.table)[-1].automatic)
    made = choices(session.table)
    last = max(place for place, choice in enumerate(made) if not choice.automatic)
    last -= isinstance(made[last].option, AskFee)  # A price goes back with its bargain.
    session.undo()
    assert choices(session.table) == made[:last]
    assert made[last].option in session.table.decision.options


def test_a_pass_by_hand_plays_as_an_automatic_one_does_but_is_his_to_take_back(start):
    by_hand, by_setting = start("always"), start("never")
    for session in (by_hand, by_setting):
        window = play_until(session, is_his_window)
    by_hand.choose(Pass(1))
    by_setting.play_bot()
    assert by_hand.table.states == by_setting.table.states
    assert by_hand.table.decision == by_setting.table.decision
    by_hand.undo()
    assert by_hand.table.decision == window


@pytest.mark.parametrize("change", [{"reactions": "never"}, {"bot": "random"}])
def test_a_changed_seat_acts_at_once_and_outlives_an_undo_and_a_load(start, change):
    session = start("always")
    play_until(session, lambda each: is_his_window(each) and session.can_undo)
    assert session.bot_to_move is None
    seat = replace(session.setup.seats[1], name="Ёж {0}", **change)
    session.change_seat(1, seat)
    assert session.bot_to_move == 1
    session.close()
    with closing(Session.open(session.path)) as loaded:
        assert (loaded.setup.seats[1], loaded.bot_to_move) == (seat, 1)
        play_until(loaded, lambda each: loaded.can_undo)
        loaded.undo()
    assert read_game(session.path).table.setup.seats[1] == seat


def test_an_aside_is_saved_replayed_and_can_be_taken_back(start):
    session = start("always")
    asked = play_until(session, lambda each: each.asides)
    aside = asked.asides[0]
    before = session.table.states["heroes"].copy()
    session.choose(aside)
    assert session.table.decision.options == asked.options
    assert session.table.states["heroes"].sheets[aside.seat] != before.sheets[aside.seat]
    saved = read_game(session.path)
    assert (saved.notices, choices(saved.table)[-1]) == ((), Chosen(aside))
    assert saved.table.states == session.table.states
    session.undo()
    assert session.table.states["heroes"] == before
