"""Personal stories and scars in the window."""

from dataclasses import replace

import pytest

from game.engine import Changed, Seat, Setup
from game.games import open_game
from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Retire, TakeScar, TryTask, Use
from game.ui.scenes.epilogue import EpilogueScene
from tests.games.arkham.staging import Town
from tests.ui.late_positions import sit_down, sit_down_in
from tests.ui.legibility import faults_in, faults_of_the_layout
from tests.ui.playing import play

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


@pytest.fixture
def town():
    town = Town(seats=("heiress", "professor"), options=("stories", "scars"), box=open_box())
    town.setup = replace(town.setup, seats=(Seat(), Seat(bot="normal")))
    town.emit(ev.StoryBegan(0, "story_attic", 7), ev.StoryBegan(1, "story_retraction", 10))
    town.give("niblick", "crowbar", "galoshes")
    town.have(money=14, clues=4)
    return town


def sit(window, town, phase):
    table = sit_down_in(window, town, phase)
    window.wait(1, frames=30)
    return table.states["arkham"]


def read_on(window):
    """Turn over whatever waits to be read, until there is something to decide."""
    for _ in range(10):
        window.wait(3, frames=10)
        if window.find("go on"):
            window.click("go on")


def tells(window, words):
    """Whether the words are on the screen, even broken over lines."""
    return words in " ".join(window.texts)


def test_the_sheet_has_her_name_and_the_map_shows_where_her_story_leads(window, town):
    sit(window, town, "movement")
    assert tells(window, "Cordelia Van Alst")
    assert window.find(("story", ("bank", 0)))
    window.point_at(("story", ("bank", 0)))
    window.wait(1, frames=5)
    assert tells(window, "The Standing Order")


def test_a_bots_story_is_on_the_map_only_while_its_sheet_is_open(window, town):
    sit(window, town, "movement")
    assert not window.find(("story", ("woods", 1)))
    window.click(("seat", 1))
    assert window.find(("story", ("woods", 1)))


@LANGUAGES
def test_a_task_is_one_click_and_the_next_step_is_held_up(open_window, town, language):
    window = open_window(language=language)
    town.place("bank")
    state = sit(window, town, "encounters")
    assert list(faults_in(window.app.canvas)) == []
    window.click(TryTask(0))
    window.wait(4, frames=20)
    assert (state.sheets[0].money, state.sheets[0].quest.step) == (2, 1)
    assert tells(window, "Master Edwin" if language == "en" else "мастера Эдвина")
    assert list(faults_in(window.app.canvas)) == []


@LANGUAGES
@pytest.mark.parametrize("borne", [(), ("scar_river", "scar_moths")])
def test_the_choice_of_a_scar_shows_what_is_at_stake(open_window, town, language, borne):
    window = open_window(language=language)
    town.emit(*(ev.ScarTaken(0, each) for each in borne))
    town.have(sanity=1)
    town.explore("yuggoth", at="woods")
    town.give("elder_sign")  # which takes her last Sanity
    sit(window, town, "encounters")
    window.click(Use(0, "elder_sign"))
    read_on(window)
    assert window.find(TakeScar(0))
    assert list(faults_in(window.app.canvas)) == []
    if language == "en":
        assert tells(window, "2 in 12 that you are devoured") == bool(borne)
        assert tells(window, "Lose 2 clues and an item or spell")


def test_retiring_brings_a_newcomer_with_a_story_of_his_own(window, town):
    town.emit(ev.ScarTaken(0, "scar_arm"), ev.ScarTaken(0, "scar_river"))
    state = sit(window, town, "upkeep")
    window.click(Retire(0))
    read_on(window)
    newcomer = state.sheets[0]
    assert (
        open_box().catalogue.stories[newcomer.quest.card].investigator == newcomer.who != "heiress"
    )


@LANGUAGES
def test_the_ending_tells_what_became_of_each(open_window, town, language):
    window = open_window(language=language)
    town.emit(ev.StoryEnded(0, "story_attic", True, "gift_cousin"), ev.GameEnded("sealed"))
    sit(window, town, "mythos")
    window.wait(3, frames=10)
    assert isinstance(window.scene, EpilogueScene)
    assert tells(window, "napkin" if language == "en" else "салфетке")
    assert list(faults_in(window.app.canvas)) == []


@LANGUAGES
def test_a_new_table_has_both_options_and_its_briefing_tells_his_story(open_window, language):
    window = open_window(language=language)
    for key in ("arkham", "begin"):
        window.click(key)
    window.wait(2, frames=20)
    assert {"stories", "scars"} <= set(window.session.setup.options)
    assert tells(window, "Your story" if language == "en" else "Ваша история")
    assert tells(window, "Step 2: " if language == "en" else "Шаг 2: ")
    assert list(faults_in(window.app.canvas)) == []


@pytest.mark.parametrize(("seed", "seats", "language"), [(1, 2, "ru"), (2, 4, "en")])
def test_a_whole_game_with_stories_and_scars_is_legible(open_window, seed, seats, language):
    window, game = open_window(language=language), open_game("arkham")
    setup = Setup((Seat(), Seat(), *[Seat(bot="normal")] * (seats - 2)), ("stories", "scars"))
    table, faults = sit_down(window, game, game.deal(setup, seed)), set()

    def look():
        faults.update(faults_in(window.app.canvas), faults_of_the_layout(window))

    play(window, bot=game.bots["easy"](seed), look=look, on_the_board=False)
    look()
    played = {type(each.event) for each in table.records if isinstance(each, Changed)}
    assert {ev.StoryTurned, ev.StoryEnded, ev.ScarTaken} <= played
    assert isinstance(window.scene, EpilogueScene)
    assert faults == set()
