"""Rules are set with bold terms and icons, and no text is ever read as markup."""

import pygame
import pytest

from game.games.arkham.text.explanations import explained, glossary
from game.games.arkham.ui import art
from game.text import language
from game.text.wording import Heading
from game.ui.drawing.rich_text import Span, flow
from game.ui.widgets.cards import Legend
from game.ui.widgets.cards.rules import spans_of


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def spans(rule, code="en", heading=None):
    legend = Legend(glossary(language(code)), art.icon, frozenset({"sanity"}), frozenset({"check"}))
    return spans_of(rule, heading, legend)


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def lines(spans, width):
    paragraph = flow(tuple(spans), "sans", 16, width)
    assert paragraph.width <= width
    told = [""] * (paragraph.height // paragraph.line_height)
    for piece in paragraph.pieces:
        told[piece.line] += piece.text or "@"
    return [plain(line).strip() for line in told]


@pytest.mark.parametrize(
    ("code", "rule", "bold"),
    [
        ("en", "Make a Will check (−1). Fail: lose 2 Sanity.", "Will|−1|Fail:|2|Sanity"),
        ("ru", "Проверка Воли (−1). Провал: теряете 2 рассудка.", "Воли|−1|Провал:|2|рассудка"),
        ("en", "You will win a fight with a Fight check.", "Fight"),
        ("en", "• Run for it: nothing happens.", "Run for it:"),
    ],
)
def test_terms_leads_and_modifiers_are_bold(code, rule, bold):
    assert [each.text.strip() for each in spans(rule, code) if each.bold] == bold.split("|")


def test_an_icon_stands_before_its_word_and_has_its_tip():
    [pictured] = [each for each in spans("Lose 2 Sanity and 1 clue.") if each.icon]
    assert (pictured.text, pictured.term.title) == ("Sanity", "Sanity")
    assert pictured.icon == art.icon("sanity")


def test_a_rule_that_explains_its_term_needs_no_second_explanation():
    name, *_ = spans(explained(language("en"), "ambush"))
    assert (name.text, name.bold, name.term) == ("Ambush", True, None)


def test_a_heading_is_bold_only_where_it_begins_the_rule():
    found = spans("Hush. Say Hush.", heading=Heading("Hush."))
    assert [(it.text, it.bold) for it in found] == [
        ("Hush.", True),
        (" Say Hush.", False),
    ]


@pytest.mark.parametrize("text", ["**a** _b_", "<b>a</b> &amp;", "{sanity} [b]x[/b] \\n %s", ""])
def test_what_looks_like_markup_is_shown_as_it_is(text):
    found = spans(text)
    assert plain("".join(each.text for each in found)) == text
    assert all(each.term for each in found if each.bold or each.icon)


def test_a_number_stays_with_its_icon_and_its_word():
    for width in range(90, 220, 7):
        assert any("2 @Sanity." in line for line in lines(spans("Then you lose 2 Sanity."), width))


def test_a_line_ends_at_a_newline_and_inside_only_a_word_that_fills_it():
    assert lines([Span("one\ntwo "), Span("three", bold=True)], 500) == ["one", "two three"]
    broken = lines([Span("a " + "w" * 30)], 100)
    assert len(broken) > 2
    assert "".join(broken).replace(" ", "") == "a" + "w" * 30


def test_a_bullet_in_mid_line_stays_with_its_choice():
    spans = spans_of("Pass: choose one: • Run: leave. • Stay: wait.", None, None)
    assert "".join(span.text for span in spans).count("•\N{NO-BREAK SPACE}") == 2
