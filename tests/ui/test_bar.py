import pytest
from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.pictures import Disc
from game.ui.table.bar import DecisionBar, height_on
from game.ui.table.view import Choice, Prompt


@pytest.mark.parametrize("count", [5, 9, 14, 30])
def test_long_titles_get_wider_buttons_rather_than_smaller_type(window, count):
    title, canvas = "Подмена: Воинствующий поп", window.app.canvas
    choices = [Choice(number, title, print) for number in range(count)]
    DecisionBar().draw(
        canvas, FRect(0, 0, 1280, height_on(canvas)), Prompt(Disc(theme.GOLD), "", "", choices)
    )
    heights = [each.box.height for each in canvas.writings if each.text == title]
    assert min(heights) >= canvas.measure(title, theme.NAME.sized(12)).y - 1
