"""Every card of both games can be read."""

import re
from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from game.text import BUILT_IN_LANGUAGES, language
from game.ui.drawing import canvas as drawing
from game.ui.drawing.pictures import painted
from game.ui.reference.library import library_of
from game.ui.widgets.cards import Card
from tests.ui.legibility import faults_in


def every_card(code):
    return [entry.card for entry in library_of(language(code), ()).entries("saga", "cards")]


@pytest.fixture
def unpainted(monkeypatch):
    """Text is set and measured as ever, but no time goes on pixels."""
    dot = pygame.Surface((1, 1))
    monkeypatch.setattr(drawing, "painted", lambda *_: dot)


def faults_of(canvas, card, size, margin):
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


def faults_as_a_tip(canvas, card):
    return list(faults_of(canvas, card, card.size(canvas), (-4, -4)))


def faults_in_its_frame(canvas, card):
    return list(faults_of(canvas, card, (250, card.height(canvas, 250, most=548)), (-20, -30)))


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
@pytest.mark.parametrize(
    ("text_size", "faults"), [(200, faults_as_a_tip), (100, faults_in_its_frame)]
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


@pytest.mark.parametrize(("plain", "order"), [(True, "rule story"), (False, "story rule")])
def test_only_a_plain_card_puts_its_rules_before_its_story(window, unpainted, plain, order):
    card = Card(None, (0, 0, 0), "title", story="story", rules=("rule",), plain=plain)
    card.draw(window.app.canvas, FRect(0, 0, 250, 350))
    lowest_last = sorted(window.app.canvas.writings[-2:], key=lambda each: each.box.top)
    assert [each.text for each in lowest_last] == order.split()
