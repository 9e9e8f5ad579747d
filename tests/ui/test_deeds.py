"""The ending's page of deeds, and an encounter's line beside its card."""

import pytest

from game.games import open_game
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Accept, HaveEncounter
from game.games.arkham.ui.chronicle import chronicle_of
from game.text import BUILT_IN_LANGUAGES
from tests.games.arkham.staging import Town
from tests.ui.held import played
from tests.ui.late_positions import sit_down
from tests.ui.legibility import faults_in
from tests.ui.playing import says, take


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
