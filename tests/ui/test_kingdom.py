"""The Kingdom in the window: the view follows a visitor there and back."""

import re
from itertools import takewhile

import pygame
import pytest

from game.engine import Changed, Chosen, Seat, Setup
from game.games import open_game
from game.games.heroes.events import VisitorArrived, VisitorLeft
from game.games.heroes.options import Walk
from game.games.heroes.ui.cover import LACQUER
from game.games.saga.trips import clues_for
from game.session import read_game
from game.text import language
from game.ui.drawing.theme import GASLIGHT
from game.ui.game_uis import ui_of
from game.ui.scenes.replay import ScreenshotScene
from game.ui.table.playback import Playback
from tests.ui.late_positions import sit_down as sit_down_to
from tests.ui.legibility import faults_in
from tests.ui.playing import EVERY_PAUSE, begin, go_on_to_a_decision, lasting_texts, play, take
from tests.ui.seams import (
    about_to_walk,
    can_be_taken_back,
    events_in,
    is_on_the_road,
    save_of,
    sit_down,
    states_shown,
    whole_game,
)
from tests.ui.test_bots import ask_for_a_hint

BOTH = pytest.mark.parametrize("game", ["arkham", "saga"])


def hero_of(window, seat=0):
    return window.session.table.states["heroes"].sheets[seat]


def name_of(window, card):
    return window.app.say.text(window.session.game.rules.road.box.catalogue.entries[card].name)


def shows_the_road(window):
    return window.app.canvas.skin == LACQUER and not window.find(("space", "woods"))


def own(game, kind):
    return [at for at, event in events_in(whole_game(game)[1], kind) if event.seat == 0]


def just_before(length):
    """The first seat's last decision before so many records."""

    def is_so(table, records):
        later = records[len(table.records) + 1 : length]
        return not any(type(each) is Chosen and each.option.seat == 0 for each in later)

    return is_so


def play_up_to(window, game, at, kind):
    """By mouse from his last decision, until that event waits to be read."""
    records = whole_game(game)[1]
    sit_down(window, game, lambda table: just_before(at)(table, records))
    take(window, records[len(window.session.table.records)].option, on_the_board=False)
    for _ in range(200):
        playback = window.scene.playback
        if isinstance(playback.event, kind) and playback.event.seat == 0:
            return window.wait(1)
        window.click("go on") if window.find("go on") else window.wait(0)
    raise AssertionError("it never came")


def test_the_kingdom_is_an_option_on_arkhams_setup_screen(window):
    begin(window, seed=1, clicks=["kingdom"])
    go_on_to_a_decision(window)
    assert window.session.setup.options == ("epic-battle", "kingdom", "scars", "stories")
    assert window.session.table.states["heroes"].visiting
    assert window.find(("space", "woods"))
    assert not window.find("milepost")


@BOTH
def test_one_who_steps_through_is_shown_whom_he_has_become(window, game):
    play_up_to(window, game, own(game, VisitorArrived)[0], VisitorArrived)
    name = name_of(window, window.scene.playback.event.who)
    assert shows_the_road(window)
    assert any(text.endswith(f"is the {name}") for text in window.texts)
    assert any(text.startswith("Beyond the gate") for text in window.texts)
    assert window.find("go on")


@BOTH
def test_on_the_road_the_town_stays_in_sight_with_the_way_left_and_its_worth(window, game):
    sit_down(window, game, about_to_walk)
    assert shows_the_road(window)
    assert all(map(window.find, ["doom", "terror", ("seat", 1), ("seat", 2), ("hero", 0)]))
    assert {"8 sectors to go", "0 Experience, 3 short of a clue"} <= set(window.texts)
    window.click("look round")
    assert window.find(("space", "woods"))
    window.press(pygame.KSCAN_ESCAPE)
    assert shows_the_road(window)


@BOTH
def test_the_view_comes_back_to_town_and_a_visitor_can_still_be_found(window, game):
    def is_in_town_with_a_hero_abroad(table):
        hero = table.states["heroes"].sheets[:1]
        is_abroad = hero and table.states["heroes"].visiting and not hero[0].away
        return is_abroad and hero[0].trail and not is_on_the_road(table)

    sit_down(window, game, is_in_town_with_a_hero_abroad)
    assert window.app.canvas.skin == GASLIGHT
    assert window.find(("space", "woods"))
    assert name_of(window, hero_of(window).who) in window.find(("visitor", 0)).tip().title
    window.click_at(window.find(("hero", 0)).box.move(0, 10).midtop)
    assert shows_the_road(window)
    assert window.find(("token", 0))


@BOTH
def test_his_return_tells_what_he_has_brought(window, game):
    records = whole_game(game)[1]
    at = next(at for at in own(game, VisitorLeft) if "rule.kingdom" in str(records[at + 1]))
    saved = read_game(save_of(game))
    window.app.push(still := ScreenshotScene(window.app, saved, 0))
    still.jump_to(at)
    clues = clues_for(states_shown(still.view)["heroes"].sheets[0].experience)
    still.show_after(at + 1)
    window.wait(0)
    assert clues == records[at + 1].event.amount
    assert any(re.fullmatch(rf"Brought home: {clues} clues?\.", text) for text in window.texts)
    assert window.app.canvas.skin == GASLIGHT


@BOTH
def test_a_person_with_a_hero_on_the_road_sets_his_reactions(window, game):
    sit_down(window, game, about_to_walk)
    before = window.session.setup.seats[0].reactions
    window.click(("reactions", 0))
    assert window.session.setup.seats[0].reactions != before


def test_one_log_tells_of_both_with_reasons_and_of_no_hero_who_is_not_there():
    saved, say = read_game(save_of("arkham")), language("en")
    playback = Playback(ui_of(saved.game).view(saved.setup, say), say, print)
    playback.jump_to(saved.table, len(saved.records), say, told=len(saved.records))
    for who, hero in saved.game.rules.road.box.catalogue.heroes.items():
        arrivals = [at for at, it in events_in(saved.records, VisitorArrived) if it.who == who]
        told = [line.at for line in playback.log if f"he {hero.name.en}" in line.text]
        assert told[:1] == arrivals[:1]
    walks = [each for each in saved.records if type(each) is Chosen and type(each.option) is Walk]
    reasons = [line for line in playback.log if line.reason and re.search("goes . sec", line.text)]
    assert 0 < len(walks) == sum(line.times for line in reasons)


@BOTH
def test_a_hint_on_the_road_is_the_heros_and_a_click_takes_it(window, game):
    decision = sit_down(window, game, about_to_walk)
    hint, length = ask_for_a_hint(window), len(window.session.table.records)
    assert hint in decision.options
    words = window.find("take the hint").box
    above = [it.text for it in window.app.canvas.writings if words.move(0, -20).colliderect(it.box)]
    assert any(name_of(window, hero_of(window).who) in text for text in above)
    window.click("take the hint")
    assert window.session.table.records[length] == Chosen(hint)


@BOTH
def test_an_undo_from_the_road_goes_back_to_the_same_screen(window, game):
    window.app.change_settings(**EVERY_PAUSE)

    decision = sit_down(window, game, lambda it: is_on_the_road(it) and can_be_taken_back(game, it))
    shown = lasting_texts(window)
    take(window, whole_game(game)[1][len(window.session.table.records)].option, False)
    go_on_to_a_decision(window)
    window.click("undo")
    window.point_at("menu")
    assert window.session.table.decision == decision
    assert states_shown(window.scene.view) == window.session.table.states
    assert window.texts[: len(shown)] == shown


@BOTH
def test_a_rewind_from_the_road_reaches_the_town_before_he_left_it(window, game):
    sit_down(window, game, about_to_walk)
    arrival = own(game, VisitorArrived)[0]
    lines = [n for n, line in enumerate(window.scene.playback.log) if line.at < arrival - 30]
    while not (spot := window.find(("log", lines[-1]))) or spot.box.height < 10:
        window.wheel("log", 1)
    window.click(spot.key)
    window.click("confirm")
    assert len(window.session.table.records) < arrival
    assert states_shown(window.scene.view) == window.session.table.states
    assert not window.find(("hero", 0))


@BOTH
def test_quitting_on_the_road_and_continuing_in_russian_finds_the_same_decision(open_window, game):
    window = open_window()
    decision, shown = sit_down(window, game, about_to_walk), window.texts
    window.click("menu")
    window.click("quit")
    window = open_window()
    window.click("continue")
    assert (window.session.table.decision, window.texts) == (decision, shown)
    for key in ("menu", "settings", ("language", "ru"), "back", "resume"):
        window.click(key)
    assert "Осталось 8 секторов" in window.texts
    assert not list(faults_in(window.app.canvas))
    faults = set()
    play(
        window,
        lambda _: hero_of(window).away,
        look=lambda: faults.update(faults_in(window.app.canvas)),
        on_the_board=False,
    )
    assert not faults


def test_eight_seats_all_on_the_road_can_be_reached_and_each_person_has_his_setting(open_window):
    window = open_window(language="ru")
    begin(window, seed=1, people=4, seats=8, clicks=["kingdom"])
    go_on_to_a_decision(window)
    road = window.scene.view.road
    for seat, who in enumerate(road.position.catalogue.heroes):
        if seat < 8:
            VisitorArrived(seat, who).apply(road.state)
            window.wait(0)
            assert not list(faults_in(window.app.canvas))
    window.wheel(("seat", 0), -20)
    assert window.scene.regions.seats.contains(last := window.find(("hero", 7)).box)
    assert last.height == pytest.approx(window.find(("seat", 7)).box.height, abs=0.01)
    assert all(window.find(("hero", seat)) for seat in range(8))
    assert all(window.find(("reactions", seat)) for seat in range(4))


def test_a_question_in_town_is_asked_there_although_a_visitor_has_just_arrived(window):
    def follows_an_arrival(table):
        changes = (each for each in reversed(table.records) if type(each) is Changed)
        on_the_road = takewhile(lambda each: each.state == "heroes", changes)
        has_arrived = any(isinstance(each.event, VisitorArrived) for each in on_the_road)
        return has_arrived and not is_on_the_road(table)

    game, setup = open_game("arkham"), Setup((Seat(),) * 4, ("kingdom",))
    for seed in range(100):
        table, bot = game.deal(setup, seed), game.bots["normal"](seed)
        while table.decision and not follows_an_arrival(table):
            length, option = len(table.records), bot.decide(table, table.decision.seats[0])
            table.choose(option)
        if asked := table.decision:
            break
    table.go_back(length)
    # The arrival must be played in the window, so the answer before it is given there.
    sit_down_to(window, game, table)
    window.scene.choose(option)
    window.wait(0)
    while not window.scene.moment().decision:
        window.scene.go_on()
        window.wait(1)
    assert window.scene.moment().decision.question == asked.question
    assert window.find(asked.options[0])
    assert not shows_the_road(window)
