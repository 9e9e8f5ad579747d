"""The battle in acts at the table: what there is to choose, and what each choice risks."""

import pytest

from game.engine import Seat, Setup
from game.games.arkham.odds import chance_to_pass, defence_check, rite_check
from game.games.arkham.options import Shield, WorkRite
from game.games.arkham.showdown import in_harms_way
from game.games.arkham.ui.acts import badges_of
from game.text import BUILT_IN_LANGUAGES
from game.ui.table.choice_button import percent
from tests.ui.legibility import faults_in
from tests.ui.playing import says, sit_down_at

SETUP = Setup((Seat(),) * 4, ("epic-battle",), {"ancient_one": "yig"})


def offers_everything(table):
    kinds = [type(each) for each in table.decision.options]
    return kinds.count(WorkRite) == 3 and kinds.count(Shield) == 3


def buttons(window):
    return {it.key: it for it in window.scene.view.prompt(window.scene.moment()).choices}


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
def test_the_attack_the_rites_and_the_shields_are_all_in_sight_at_once(open_window, code):
    window = open_window((1280, 720), code)
    sit_down_at(window, "arkham", SETUP, offers_everything)
    assert not window.find("more")
    for key, button in buttons(window).items():
        assert window.find(key)
        if isinstance(key, WorkRite | Shield):
            assert says(window, button.detail)
    assert says(window, window.app.say("Rounds left"))  # a low scene has only the figure
    assert list(faults_in(window.app.canvas)) == []


def test_a_badge_and_a_shields_button_give_the_risk_of_failing(window):
    sit_down_at(window, "arkham", SETUP, offers_everything)
    view = window.scene.view
    context = view.context(window.scene.moment())
    risks = {
        sheet.seat: percent(1 - chance_to_pass(defence_check(view.position, sheet, False)))
        for sheet in in_harms_way(view.position)
    }
    for key, button in buttons(window).items():
        if isinstance(key, Shield):
            [badge] = badges_of(context, view.state.sheets[key.companion])
            assert badge.label == risks[key.companion]
            assert button.detail.startswith(f"Their risk without you: {badge.label}.")
    assert says(window, "As this round ends, ")


def test_the_circle_is_named_as_a_rite_and_counts_the_hits_that_it_may_land(window):
    sit_down_at(window, "arkham", SETUP, offers_everything)
    position, [seat] = window.scene.view.position, window.session.table.decision.seats
    check = rite_check(position, position.state.sheets[seat], "circle")
    spare = check.pool * (7 - check.threshold) / 6 - chance_to_pass(check)
    circle = buttons(window)[WorkRite(seat, "circle")]
    assert circle.title.startswith("Rite: ")
    assert circle.detail.endswith(f"Hits on average: {spare:.1f}.")
