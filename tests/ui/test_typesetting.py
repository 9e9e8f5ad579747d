import pytest
from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.fonts import font
from game.ui.drawing.typesetting import abridge, fit, wrap
from tests.ui.legibility import faults_in

ROBBER = "Соловей-разбойник"


def width_of(text):
    return font("serif", 20).size(text)[0]


@pytest.mark.parametrize("room", ["разбойник", "Соловей-разбой"])
def test_a_word_too_long_for_a_line_breaks_after_its_hyphen(window, room):
    block = wrap(ROBBER, "serif", 20, width_of(room))
    assert (block.lines, block.broken) == (("Соловей-", "разбойник"), ())


def test_a_word_that_fits_a_line_is_kept_whole(window):
    assert wrap(f"Сам {ROBBER}", "serif", 20, width_of(ROBBER)).lines == ("Сам", ROBBER)


def test_a_word_cut_short_gains_no_space(window):
    assert fit(ROBBER, "serif", 20, 20, (width_of("Соловей-раз…"), 24)).lines == ("Соловей-раз…",)


def test_abridged_text_cuts_a_long_word_short_and_keeps_the_next(window):
    block = abridge("Обсидиановый нож", "serif", 20, 20, (width_of("Обсидиан…"), 48))
    assert (block.lines, block.broken) == (("Обсидиан…", "нож"), ())


def test_a_word_broken_anywhere_else_is_a_fault_unless_it_is_a_players_name(window):
    canvas = window.app.canvas
    canvas.writings.clear()
    canvas.write("Rumpelstiltskin", FRect(0, 0, 40, 200), theme.BODY)
    assert [each.partition(":")[0] for each in faults_in(canvas)] == ["broken in mid-word"]
    assert list(faults_in(canvas, names=["Rumpelstiltskin"])) == []
