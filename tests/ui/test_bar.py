from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.pictures import Disc
from game.ui.table.bar import DecisionBar, height_on
from game.ui.table.view import Choice, Prompt

WORDS = [
    "за",
    "1",
    "Ману",
    "раз",
    "в",
    "ход",
    "восстановите",
    "Здоровье",
    "любому",
    "герою",
    "Воинствующий",
    "поп",
    "Подмена",
]


def draw(window, bar, choices, keeps_low=False):
    window.app.draw()
    canvas = window.app.canvas
    canvas.writings.clear()
    canvas.hotspots.clear()
    height = bar.lay_out(canvas, Prompt(Disc(theme.GOLD), "", "", choices, keeps_low=keeps_low))
    bar.draw(canvas, box := FRect(0, 0, canvas.box.width, height))
    return canvas, box


def random_choices(seed):
    random = Random(seed)

    def words(least, most):
        return " ".join(random.choices(WORDS, k=random.randint(least, most)))

    return [
        Choice(
            number,
            f"{number} {words(1, 4)}",
            print,
            words(0, 22),
            odds=random.choice([None, 0.5]),
            icon=random.choice([None, Disc(theme.GOLD)]),
        )
        for number in range(random.choice([1, 2, 3, 5, 9, 14, 30]))
    ]


@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_every_button_has_all_its_words_at_full_size_on_some_page(open_window, text_size):
    window = open_window(text_size=text_size)
    for seed in range(12):
        bar, choices, seen, turns = DecisionBar(), random_choices(seed), [], set()
        while len(seen) < len(choices):
            canvas, box = draw(window, bar, choices)
            buttons = [spot for spot in canvas.hotspots if spot.click]
            assert all(box.contains(spot.box) for spot in buttons)
            assert not any(
                one.box.colliderect(other.box) for one, other in combinations(buttons, 2)
            )
            for spot in (each for each in buttons if each.key != "more"):
                seen.append(spot.key)
                choice = choices[spot.key]
                on_it = {it.text: it for it in canvas.writings if spot.box.contains(it.box)}
                for text, size in ((choice.title, 14), (choice.detail, 12)):
                    if text:
                        assert not on_it[text].cut
                        assert not on_it[text].broken
                        least = canvas.measure(text, theme.SMALL.sized(size), spot.box.width).y
                        assert on_it[text].box.height >= least - 1
            if more := window.find("more"):
                turns.add(tuple(more.box))
                more.click()
        assert seen == list(range(len(choices)))
        assert len(turns) <= 1, "a second click on More would land on an answer"


def test_the_bar_grows_only_when_its_buttons_need_it(window):
    short = [Choice(number, "Stop here", print, "End the move.") for number in range(4)]
    canvas, box = draw(window, DecisionBar(), short)
    assert box.height == height_on(canvas)
    long = [Choice(number, "Stop here", print, "End the move. " * 6) for number in range(6)]
    canvas, box = draw(window, DecisionBar(), long)
    assert box.height > height_on(canvas)
    assert not window.find("more")


def test_a_bar_that_keeps_low_moves_its_longest_details_to_their_tips(window):
    long = "End the move. " * 40
    choices = [Choice(n, "Stop here", print, long if n else "A gate") for n in range(4)]
    canvas, box = draw(window, DecisionBar(), choices, keeps_low=True)
    assert box.height == height_on(canvas)
    assert "A gate" in window.texts
    assert long not in window.texts
    assert [window.find(number).tip().body for number in (1, 2, 3)] == [long] * 3


def test_buttons_that_may_shed_their_icons_do_so_before_the_bar_grows(window):
    window.app.draw()
    canvas, icon = window.app.canvas, Disc(theme.GOLD)
    choices = [Choice(n, "Strike", print, "Win: deal 1\nLose: take 1", 0.5, icon) for n in range(6)]
    prompt = Prompt(icon, "", "", choices)
    assert DecisionBar().lay_out(canvas, prompt) > height_on(canvas)
    assert DecisionBar().lay_out(canvas, replace(prompt, sheds_icons=True)) == height_on(canvas)
