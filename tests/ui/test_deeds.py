"""The ending's page of deeds, and an encounter's line beside its card."""

import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Accept, HaveEncounter
from game.games.arkham.ui.chronicle import chronicle_of
from game.text import BUILT_IN_LANGUAGES
from game.ui.game_uis import ui_of
from tests.games.arkham.staging import Town
from tests.ui.held import played
from tests.ui.late_positions import sit_down
from tests.ui.legibility import faults_in
from tests.ui.playing import says, sit_down_at, take


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
@pytest.mark.parametrize("text_size", [100, 200])
def test_the_ending_has_a_legible_page_of_deeds(open_window, code, text_size):
    window, game = open_window((1280, 720), code, text_size=text_size), open_game("arkham")
    table = sit_down(window, game, played("arkham", 0))
    window.wait(1, frames=3)
    window.click(("page", "deeds"))
    chronicle = chronicle_of(open_box().catalogue, window.app.say, table.setup, table.records)
    first = chronicle.accounts[0]
    assert says(window, first.heading)
    assert says(window, first.text)
    assert list(faults_in(window.app.canvas)) == []


def test_a_saga_tells_the_deeds_of_each_night_under_its_ancient_one(window):
    table = sit_down(window, open_game("saga"), played("saga", 0))
    window.wait(1, frames=3)
    window.click("onwards")
    window.wait(1, frames=3)
    window.click(("page", "deeds"))
    chronicle = ui_of(open_game("saga")).chronicle(window.app.say, table.setup, table.records)
    sleepers = open_box().catalogue.ancient_ones
    nights = {sleepers[night.ancient_one].name("en") for night in table.states["saga"].nights}
    assert {each.heading.split(" · ")[0] for each in chronicle.accounts} == nights
    assert says(window, chronicle.accounts[0].text)


def test_giving_up_is_told_before_the_stories_and_the_result_names_the_level(window):
    setup = Setup((Seat(),) * 2, ("epic-battle", "stories"), {"difficulty": "5"})
    sit_down_at(window, "arkham", setup, lambda it: it.states["arkham"].battle_round)
    window.click("menu")
    window.click("give up")
    window.click("confirm")
    window.wait(2, frames=4)
    assert says(window, "You lay down your arms")
    assert says(window, "This is how far your stories had got.")
    window.click("onwards")
    assert says(window, "Level 5: The Dogs Fall Silent")


def test_a_choice_has_the_odds_of_a_check_that_follows_a_gain(window):
    town = Town(seats=("nurse",), box=open_box())
    town.place("cave")
    table = town.table("encounters", draws=["cave_tide"])
    sit_down(window, open_game("arkham"), table)
    risky, safe = window.scene.view.prompt(window.scene.moment()).choices
    speed = window.scene.view.position.printed_skill(table.states["arkham"].sheets[0], "speed")
    assert (risky.odds, safe.odds) == (pytest.approx(1 - (2 / 3) ** (speed - 1)), None)


def test_the_line_for_a_choice_is_held_up_beside_the_card(open_window):
    window, town = open_window(speed="normal"), Town(seats=("nurse",), box=open_box())
    town.place("bank")
    table = town.table("encounters", draws=["bank_years"])
    table.choose(HaveEncounter(0))
    sit_down(window, open_game("arkham"), table)
    take(window, Accept(0, "sign_them_away"))
    line = open_box().catalogue.encounters["bank_years"].outcomes["sign_them_away"]("en")
    copies = []
    for _ in range(10):
        window.wait(0.3)
        copies.append(sum(line in text for text in window.texts))
    assert max(copies) == 3  # in the log, in the bar and beside the card
