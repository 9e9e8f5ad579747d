"""What resting on the board tells, and the forecast that lies over it."""

import pygame
import pytest

from game.engine import Changed
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.effects import Draw, Gain
from game.games.arkham.events import EnvironmentBegan, EnvironmentEnded
from game.games.arkham.mythos_forecast import forecast_mythos
from game.games.arkham.options import PickSeat
from game.games.arkham.questions import Target
from game.games.arkham.risks import meeting_with
from game.games.arkham.text.narrator import Narrator
from game.games.arkham.ui import art
from game.games.arkham.ui.services import UNSTABLE, signs_of
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.clash import fight_in
from game.games.heroes.fight_odds import chance_from_the_start
from game.text import language
from game.ui.table.choice_button import percent
from tests.games.arkham.staging import Town
from tests.ui.late_positions import sit_down_in, sit_down_late
from tests.ui.legibility import faults_in


@pytest.fixture
def town():
    box = open_box()
    town = Town(seats=("aviator", "heiress"), box=box)
    town.place("library")
    walkers = (
        it for it in town.state.piles["cup"] if box.catalogue.monsters[it].movement == "normal"
    )
    for kind, space in zip(walkers, ("university", "outskirts"), strict=False):
        town.monster(kind, space)
    town.open_gates("science_building")
    town.emit(EnvironmentBegan("omen_frost"))
    return town


def rest_on(window, key):
    window.point_at(key)
    window.wait(1)
    return "\n".join(window.texts)


def test_resting_on_a_monster_far_away_gives_the_deciders_odds_whoever_is_inspected(window, town):
    sit_down_in(window, town)
    window.click(("seat", 1))
    meeting = meeting_with(town.position, town.sheet, 1)
    rest_on(window, ("monster", 1))
    rows = window.find(("monster", 1)).tip().note.rows
    assert ("To evade it", percent(meeting.evade)) in rows
    assert ("To win the whole fight", percent(meeting.win)) in rows
    assert {"To evade it", percent(meeting.evade)} <= set(window.texts)


def test_resting_on_a_destination_gives_the_risks_of_the_way(window, town):
    sit_down_in(window, town)
    meeting = meeting_with(town.position, town.sheet, 0)
    told = rest_on(window, ("space", "administration"))
    assert f"{percent(meeting.evade)} to slip past" in told
    assert f"you lose {meeting.damage} Stamina" in told
    assert "lose 1 Stamina" in window.find(("space", "university")).tip().body.splitlines()[-1]
    assert "The gate there pulls you" in rest_on(window, ("name", "science_building"))


@pytest.mark.parametrize(("language", "text_size"), [("ru", 100), ("ru", 200), ("en", 200)])
def test_the_tips_are_legible(open_window, town, language, text_size):
    window = open_window(language=language, text_size=text_size)
    sit_down_in(window, town)
    for key in (("monster", 0), ("space", "university"), ("space", "administration"), "forecast"):
        rest_on(window, key)
        assert list(faults_in(window.app.canvas)) == []


def test_the_forecast_is_shown_by_its_button_and_hidden_by_the_key_that_was_given_it(
    open_window, town
):
    window = open_window(keys={"forecast": "m"})
    sit_down_in(window, town)
    forecast = forecast_mythos(town.position)
    pieces = [*(("omen", it) for it in forecast.omens), *(("step", it) for it in forecast.steps)]
    assert {kind for kind, _ in pieces} == {"omen", "step"}
    assert not any(map(window.find, pieces))
    window.click("forecast")
    for piece in pieces:
        tip = window.find(piece).tip()
        own = tip.card if window.find(piece).click else tip
        assert own.rows == (("Chance", percent(piece[1].chance)),)
    window.press(pygame.KSCAN_M)
    assert not any(map(window.find, pieces))


def test_resting_on_any_face_up_monster_of_a_track_gives_the_odds_to_beat_it(window):
    table = sit_down_late(window, "heroes", 4, (), 3)
    position = window.scene.view.position
    sheet = position.state.sheets[table.decision.seats[0]]
    lairs = [it for it in position.state.sectors if isinstance(position.milestone(it), Monster)]
    assert len(lairs) > 2
    for space in lairs:
        chance = chance_from_the_start(position, fight_in(position, sheet, space))
        assert window.find(("card", space)).tip().note.rows == (("Chance to win", percent(chance)),)


def test_a_gate_is_tied_to_its_world_by_name_and_by_symbol_and_not_by_colour_alone(window, town):
    sit_down_in(window, town)
    gate = town.box.catalogue.gates[town.state.gates["science_building"]]
    assert f"→ {town.box.catalogue.worlds[gate.world].name.en}" in window.texts
    plates = window.scene.view._board_view._names._plates
    signs = {world: plates[world].lines[0].signs for world in ("yuggoth", "rlyeh", gate.world)}
    assert signs == {"yuggoth": (), "rlyeh": (), gate.world: (art.symbol(gate.symbol),)}


def test_a_place_shows_its_service_and_that_it_is_unstable_until_it_is_sealed(town):
    assert signs_of(town.position, "hospital") == (art.icon("stamina"),)
    assert signs_of(town.position, "library") == ()
    assert signs_of(town.position, "woods") == (UNSTABLE,)
    town.seal("woods")
    assert signs_of(town.position, "woods") == ()


@pytest.mark.parametrize(
    ("effect", "figure"),
    [
        (Gain(do="gain", money=2), "Money {money}"),
        (Draw(do="draw", deck="common", tag="weapon"), "Weapons: {weapons}"),
        (Draw(do="draw", deck="spell"), "Cards: {cards}"),
    ],
)
def test_a_choice_among_people_shows_the_figure_that_it_turns_on(town, effect, figure):
    town.give(min(town.box.catalogue.tagged["weapon"]))
    sheet, words = town.sheet, Narrator(language("en"), town.position)
    question = Target(0, "omen_frost", (effect,))
    expected = figure.format(money=sheet.money, weapons=1, cards=len(sheet.cards))
    assert words.option(question, PickSeat(0, 0)).detail == expected


def test_a_monsters_card_follows_the_state(window, town):
    sit_down_in(window, town)
    view, kind = window.scene.view, town.state.monsters[0].kind
    before = view.card_art.card(kind, view.state.sheets[0])
    view.show(Changed("arkham", EnvironmentEnded("omen_frost")))
    assert view.card_art.card(kind, view.state.sheets[0]).figures != before.figures


def test_a_long_rest_on_a_monster_brings_no_glossary_over_the_board(window, town):
    sit_down_in(window, town)
    at_first = rest_on(window, ("monster", 1))
    window.wait(3)
    assert "\n".join(window.texts) == at_first
