"""Every card of both games can be read."""

import re
from dataclasses import replace
from functools import partial
from math import ceil
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect

from game.text import BUILT_IN_LANGUAGES, language
from game.ui.drawing import canvas as drawing
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.pictures import painted
from game.ui.reference.library import library_of
from game.ui.table.stage import ShownCard, draw_shown_cards
from game.ui.widgets.cards import FRAMED_HEIGHT, Card, draw_ware, ware_grid
from tests.ui.legibility import faults_in

STAGE_HEIGHT = 588


def every_card(code):
    return [entry.card for entry in library_of(language(code), ()).entries("saga", "cards")]


@pytest.fixture
def unpainted(monkeypatch):
    """Text is set and measured as ever, but no time goes on pixels."""
    dot = pygame.Surface((1, 1))
    monkeypatch.setattr(drawing, "painted", lambda *_: dot)


def faults_of(canvas, card, size, margin, smallest):
    """`smallest` is the least size of the rules. Other text may be 2 points smaller."""
    box = FRect((0, 0), size)
    canvas.writings.clear()
    card.draw(canvas, box)
    yield from faults_in(canvas)
    written = {each.text: each.box for each in canvas.writings}
    for text in filter(None, (card.title, card.kind, card.story, *card.rules)):
        if text not in written or not box.inflate(margin).contains(written[text]):
            yield f"off the card: {text!r}"
        if canvas.say.code == "en" and re.search("[А-яЁё]", text):
            yield f"not in English: {text!r}"
    for figure in card.figures:
        if figure.slot != "summary" and not any(figure.value in text for text in written):
            yield f"off the card: {figure.text!r}"
    for each in canvas.writings:
        if each.size < (smallest if each.text in card.rules else max(11, smallest - 2)):
            yield f"too small, at {each.size}: {each.text!r} on {card.title}"


def faults_as_a_tip(canvas, card):
    """With text at 200%, so that 11 points are 22 pixels."""
    return list(faults_of(canvas, card, card.size(canvas), (-4, -4), smallest=11))


def faults_in_a_frame(width, smallest, most=STAGE_HEIGHT):
    def faults(canvas, card):
        size = (width, card.height(canvas, width, most))
        return list(
            faults_of(canvas, card, size, (-20, -16 if most == STAGE_HEIGHT else -8), smallest)
        )

    return faults


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
@pytest.mark.parametrize(
    ("text_size", "faults"),
    [
        (200, faults_as_a_tip),
        (100, faults_in_a_frame(420, smallest=14)),
        (100, faults_in_a_frame(326, smallest=12)),
        (100, faults_in_a_frame(340, smallest=11, most=FRAMED_HEIGHT)),
    ],
    ids=["as a tip", "alone on the stage", "as one of three", "on the lowest stage"],
)
def test_every_card_holds_its_text_in_the_smallest_window(
    open_window, unpainted, code, text_size, faults
):
    canvas = open_window((1280, 720), code, text_size=text_size).app.canvas
    assert [fault for card in every_card(code) for fault in faults(canvas, card)] == []


@pytest.mark.parametrize(
    ("flaw", "fault"),
    [
        ({"rules": ("Очень длинное правило. " * 12,) * 12}, "off the card"),
        ({"title": "Очень длинное название " * 30}, "cut short"),
        ({"kind": "Очень длинный вид карты " * 4}, "too small"),
        ({"rules": ("Правило" * 30,)}, "broken in mid-word"),
        ({"story": "Иероглиф 門"}, "no glyph"),
        ({"kind": "Common item"}, "not in Russian"),
    ],
)
def test_a_card_with_a_flaw_would_be_caught(open_window, unpainted, flaw, fault):
    canvas = open_window((1280, 720), "ru", text_size=200).app.canvas
    card = Card(None, (0, 0, 0), "Лом", "Предмет", "Тяжёлый.", ("+1 к Силе.",))
    assert faults_as_a_tip(canvas, card) == []
    assert any(each.startswith(fault) for each in faults_as_a_tip(canvas, replace(card, **flaw)))


def test_every_card_has_a_picture(window):
    for picture in {card.picture for card in every_card("en")}:
        assert painted(picture, (32, 20)).get_bounding_rect(), picture


@pytest.mark.parametrize(
    ("layout", "order"),
    [
        ({}, "rule story"),
        ({"story_first": True}, "story rule"),
        ({"story_first": True, "plain": True}, "rule story"),
    ],
)
def test_a_story_comes_first_only_in_a_frame_and_if_it_leads_to_the_rules(
    window, unpainted, layout, order
):
    card = Card(None, (0, 0, 0), "title", story="story", rules=("rule",), **layout)
    card.draw(window.app.canvas, FRect(0, 0, 250, 350))
    lowest_last = sorted(window.app.canvas.writings[-2:], key=lambda each: each.box.top)
    assert [each.text for each in lowest_last] == order.split()


def tips_on(canvas, draw):
    canvas.hotspots[:] = [Hotspot("card", canvas.box)]
    draw()
    return {term for _, tip in canvas.hotspots[0].glosses for term in tip().terms}


@pytest.mark.parametrize("plain", [False, True])
def test_every_figure_has_a_tip_that_names_it(window, unpainted, plain):
    canvas = window.app.canvas
    one_of_each = {tuple(it[::3] for it in card.figures): card for card in every_card("en")}
    for card in one_of_each.values():
        unseen = ("summary", "emblem") if plain else ("summary",)
        shown = [figure for figure in card.figures if figure.slot not in unseen]
        labels = {each.label for it in shown for each in (it, it.harm) if each}
        draw = partial(replace(card, plain=plain).draw, canvas, FRect(0, 0, 420, STAGE_HEIGHT))
        assert labels <= tips_on(canvas, draw), card.title


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
def test_a_narrow_card_breaks_no_word_of_its_figures(open_window, unpainted, code):
    canvas = open_window((1280, 720), code).app.canvas
    for card in {card.figures: card for card in every_card(code)}.values():
        canvas.writings.clear()
        replace(card, plain=True, rules=(), story="").draw(canvas, FRect(0, 0, 170, 400))
        assert [each.broken for each in canvas.writings if each.broken] == [], card.title


def test_a_monsters_checks_are_always_in_the_same_places(window, unpainted):
    canvas, places = window.app.canvas, set()
    for card in every_card("en"):
        if card.figures_in("badge") and card.figures_in("badge")[0].icon == "toughness":
            canvas.writings.clear()
            card.draw(canvas, FRect(0, 0, 420, STAGE_HEIGHT))
            named = (it for it in canvas.writings if it.text in ("Evade", "Horror", "Combat"))
            places.add(tuple((each.text, round(each.box.centerx)) for each in named))
    [only] = places
    assert [name for name, _ in only] == ["Evade", "Horror", "Combat"]


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
def test_the_smallest_ware_shows_its_price_and_its_first_figure(open_window, unpainted, code):
    canvas = open_window((1280, 720), code).app.canvas
    _, size = ware_grid(400, 100, count=50)
    wares = [card for card in every_card(code) if card.figures_in("price")]
    assert len(wares) > 100
    for card in wares:
        canvas.writings.clear()
        draw_ware(canvas, FRect((0, 0), size).inflate(-10, -10), card)
        wanted = [*card.figures_in("price"), *card.figures_in("band", "summary")[:1]]
        assert {it.value for it in wanted} <= {it.text for it in canvas.writings}, card.title
        assert list(faults_in(canvas)) == []


@pytest.mark.parametrize("count", [1, 3, 5])
def test_cards_on_the_stage_keep_clear_of_a_bar_that_has_grown(window, unpainted, count):
    canvas, seen = window.app.canvas, FRect(0, 0, 1040, 510)
    moment = SimpleNamespace(taking=lambda _: None, elapsed=0)
    canvas.writings.clear()
    with canvas.clipped(seen):
        shown = [ShownCard(card) for card in every_card("en")[:count]]
        draw_shown_cards(canvas, FRect(8, 8, 1024, STAGE_HEIGHT), moment, shown)
    written = {each.text for each in canvas.writings if seen.contains(each.box)}
    assert {card.story if count < 5 else card.title for card, _ in shown} <= written


@pytest.mark.parametrize("count", [1, 4, 7, 12, 18])
def test_wares_grow_to_use_their_room(count):
    columns, (across, down) = ware_grid(720, 470, count)
    width, height = columns * across, ceil(count / columns) * down
    assert width <= 720
    assert height <= 470
    assert across == 250 or width == pytest.approx(720) or height == pytest.approx(470)
