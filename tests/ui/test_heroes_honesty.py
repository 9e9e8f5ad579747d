"""What the table offers is what happens: its numbers, its warnings and its invitations to click."""

import pygame
import pytest

from game.engine import Chosen, Seat, Setup
from game.games.heroes import options as op
from game.games.heroes.perils import Peril, peril_of
from game.games.heroes.position import Position
from game.games.heroes.state import Sector
from game.ui.drawing.layout import around
from game.ui.keys import OPTIONS
from game.ui.table.unasked import Unasked
from tests.ui.legibility import faults_in
from tests.ui.playing import about, go_on_to_a_decision, play, says, sit_down_at, take

ALONE = Setup((Seat(picks={"hero": "huntsman"}),), picks={"adventures": "kolobok"})
KINGDOM = Setup((Seat(), Seat()), ("kingdom",))


def walks_in(decision):
    return [each for each in decision.options if isinstance(each, op.Walk)]


def is_a_fork(table, least=3):
    lengths = [len(each.path) for each in walks_in(table.decision)]
    return len(lengths) >= least and len(set(lengths[:8])) < len(lengths[:8])


def piece_in(window, space):
    return next(filter(window.find, ((kind, space) for kind in ("card", "back", "sign"))))


def number_on(window, key):
    """The figure that is written at a corner of a sector or a button."""
    box = window.find(key).box
    corner = around(box.bottomleft, 14)
    room = window.find(piece_in(window, key[1])).box if isinstance(key, tuple) else corner
    near = (it for it in window.app.canvas.writings if it.box.colliderect(room))
    return next((int(each.text) for each in near if each.text.isdigit()), None)


def assert_each_number_takes_its_sector(window, monkeypatch):
    taken, walks = [], walks_in(window.session.table.decision)
    monkeypatch.setattr(window.scene, "choose", taken.append)
    window.wait(1)
    marked = {walk: number_on(window, ("space", walk.space)) for walk in walks}
    assert [*marked.values()] == [*range(1, 10), *[None] * 20][: len(walks)]
    for walk, number in marked.items():
        assert not window.find(walk) or number_on(window, walk) == number
        if number:
            window.press(pygame.KSCAN_1 + number - 1)
            assert taken.pop() == walk


def test_at_a_fork_each_key_takes_the_sector_and_the_button_that_bear_its_number(
    window, monkeypatch
):
    decision = sit_down_at(window, "heroes", ALONE, is_a_fork)
    assert_each_number_takes_its_sector(window, monkeypatch)
    choices = window.scene.view.prompt(window.scene.moment()).choices
    assert not any(each.title[0].isdigit() for each in choices if each.key in decision.options)


def test_the_numbers_hold_past_nine_options_in_each_drawer(window, monkeypatch):
    def is_crowded(table):
        return is_a_fork(table, 11) and any(
            isinstance(each, op.Drop) for each in table.decision.options
        )

    sit_down_at(window, "heroes", ALONE, is_crowded)
    for button in ("deeds", "close", "fold", None):
        assert_each_number_takes_its_sector(window, monkeypatch)
        if button:
            window.click(button)


def test_the_other_buttons_take_the_numbers_that_the_sectors_leave(window):
    def is_short(table):
        may_drop = any(isinstance(each, op.Drop) for each in table.decision.options)
        return len(walks_in(table.decision)) == 3 and may_drop

    sit_down_at(window, "heroes", ALONE, is_short)
    window.click("fold")
    assert window.find("close").keys == (OPTIONS[3],)


def test_the_kingdoms_road_has_the_same_numbers_and_warnings(window, monkeypatch):
    decision = sit_down_at(window, "arkham", KINGDOM, lambda table: walks_in(table.decision))
    assert_each_number_takes_its_sector(window, monkeypatch)
    assert not says(window, "Fatal! ")

    road, walk = window.scene.view.road, walks_in(decision)[0]
    hero = road.state.sheets[walk.seat]
    hero.wounds += road.position.endurance_of(walk.seat) - 1
    road.state.sectors[walk.space] = Sector("bog")
    road.reset(window.app.say, {"heroes": road.state})
    window.wait(0)
    assert "Fatal! Bog" in window.texts


@pytest.mark.parametrize(
    ("language", "text_size", "title"),
    [("en", 100, "Fatal! Retreat"), ("ru", 200, "Гибель! Отступить")],
)
def test_a_fatal_retreat_says_so_on_its_button(open_window, language, text_size, title):
    def is_at_the_last_gasp(table):
        position = Position(table.rules.box.catalogue, table.states["heroes"])
        return op.Retreat(0) in table.decision.options and position.endurance_of(0) == 1

    window = open_window((1280, 720), language, text_size=text_size)
    setup = Setup((Seat(picks={"hero": "priest"}),))
    sit_down_at(window, "heroes", setup, is_at_the_last_gasp)
    if not window.find(op.Retreat(0)):
        window.click("more")
    assert title in window.texts
    assert list(faults_in(window.app.canvas)) == []
    window.click(op.Retreat(0))
    while about("react")(go_on_to_a_decision(window)):
        take(window, op.Pass(0))
    assert window.scene.view.state.sheets[0].falls


def test_a_perilous_sector_is_marked_on_the_track_and_a_safe_one_is_not(window):
    def perils(table):
        position = Position(table.rules.box.catalogue, table.states["heroes"])
        question = table.decision.question
        return {it: peril_of(position, question, it) for it in walks_in(table.decision)}

    sit_down_at(window, "heroes", ALONE, lambda it: {*perils(it).values()} >= {0, Peril.CERTAIN})
    for walk, peril in perils(window.session.table).items():
        tips = {tip().title for _, tip in window.find(piece_in(window, walk.space)).glosses}
        assert tips & {"Danger!", "Fatal!"} == [set(), {"Danger!"}, {"Fatal!"}][peril]


def test_every_click_that_the_sheet_or_the_stall_invites_works(window, monkeypatch):
    seats = (Seat(picks={"hero": "priest"}, reactions="always"), Seat(bot="normal"))
    setup = Setup(seats, picks={"adventures": "kolobok,water_king"})
    sit_down_at(window, "heroes", setup, lambda table: table.states["heroes"].sheets[0].inventory)
    scene, seen, taken = window.scene, set(), []
    choose = scene.choose

    def look():
        memory = scene.view.context(scene.moment()).memory
        spots = [it for it in window.app.canvas.hotspots if isinstance(it.key, tuple) and it.click]
        kinds = {each.key[0] for each in spots}
        assert says(window, "Inventory: click") <= ("carried" in kinds)
        assert says(window, "Click an item") <= ("carried" in kinds)
        assert says(window, "Click a ware") <= ("ware" in kinds)
        for spot in (each for each in spots if each.key[0] in ("carried", "slot", "ability")):
            taken.append(None)
            spot.click()
            assert taken.pop() or memory.selected or memory.aiming, memory.refusal
            memory.selected = memory.aiming = None
            seen.add((spot.key[0], scene.session.table.decision.question.topic))

    def choose_unless_trying(option):
        if taken:
            taken[-1] = Chosen(option)
        else:
            choose(option)

    monkeypatch.setattr(scene, "choose", choose_unless_trying)
    monkeypatch.setattr(Unasked, "wish", lambda _, option: choose_unless_trying(option))
    window.wait(0)
    play(window, lambda _: scene.view.state.adventure == "water_king", look=look)
    assert {("carried", "trade"), ("slot", "start"), ("ability", "react")} <= seen
