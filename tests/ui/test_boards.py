import pytest

from game.ai import RandomBot
from game.engine import Seat, Setup
from game.games.arkham.options import Walk
from game.games.arkham.rules.setup import OPTIONS
from game.ui.scenes.ending import EndingScene
from tests.ui.legibility import faults_in
from tests.ui.playing import begin, past_the_epilogue, play, sit_down_at, take

FULL_BOX = Setup((Seat(), Seat(bot="normal")), ("dunwich", "innsmouth", "lurker"))


def trains(decision):
    return [each for each in decision.options if isinstance(each, Walk) and each.fare]


def test_a_tab_shows_a_boards_troubles_and_one_click_goes_there(window):
    def is_troubled(table):
        state = table.states["arkham"]
        gates = [space for space in state.gates if state.spaces[space].board == "dunwich"]
        return table.decision.question.topic == "move" and gates

    sit_down_at(window, "arkham", FULL_BOX, is_troubled)
    gates = is_troubled(window.session.table)
    window.click(("board", "innsmouth"))
    assert not window.find(("gate", gates[0]))
    assert ("Open gates", str(len(gates))) in window.find(("board", "dunwich")).tip().rows
    window.click(("board", "dunwich"))
    assert window.find(("gate", gates[0]))


def test_a_click_on_another_board_takes_the_train_there(window):
    walk = trains(sit_down_at(window, "arkham", FULL_BOX, lambda table: trains(table.decision)))[0]
    window.click(("board", window.scene.view.state.spaces[walk.space].board))
    take(window, walk)


@pytest.mark.parametrize(
    "trait", ["devouring", "doom", "endless", "monstrous", "blood", "madness", "moving"]
)
def test_each_kind_of_strange_gate_wears_a_badge_that_explains_it(window, trait):
    def where(table):
        markers = table.rules.box.catalogue.gates
        gates = table.states["arkham"].gates.items()
        found = [space for space, marker in gates if trait in markers[marker].traits]
        return table.decision.question.topic == "upkeep" and found

    sit_down_at(window, "arkham", Setup(FULL_BOX.seats, ("lurker",)), where)
    note = window.find((trait, where(window.session.table)[0])).tip()
    assert trait in note.title.lower()
    assert note.body


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "ru")])
def test_a_game_with_every_option_is_played_to_its_end_and_is_legible(open_window, seed, language):
    window, faults = open_window((1280, 720), language), set()
    begin(window, seed, seats=3, speed="normal", clicks=OPTIONS)
    play(
        window,
        bot=RandomBot(1),
        look=lambda: faults.update(faults_in(window.app.canvas)),
        on_the_board=False,
    )
    assert isinstance(past_the_epilogue(window), EndingScene)
    assert faults == set()
