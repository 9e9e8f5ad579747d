"""The manual's rules are the game's, and the Russian pages keep step with the English."""

import re

import pytest

from game.games.heroes.cards.moves import MOVES
from game.games.heroes.text.terms import glossary
from game.text import language
from game.text.reference.articles import articles, read_articles
from game.text.reference.prose import Address, Paragraph, Span, Table, linking_to, spans_in

GAMES = ["arkham", "heroes", "saga"]
TITLE = '## Gates <a id="gates" data-icon="gates"></a>\n\n'


def outline(article):
    """All that a translation leaves as it is."""
    shapes = [
        (len(block.rows), len(block.rows[0])) if isinstance(block, Table) else block.marker
        for block in article.blocks
    ]
    figures = [
        set(re.findall(r"[$+−]?\d+", " ".join(span.text for span in spans_in(block))))
        for block in article.blocks
    ]
    links = {span.link for span in spans_in(*article.blocks)}
    return article.name, article.icon, shapes, figures, links


@pytest.mark.parametrize("game", GAMES)
def test_the_russian_rules_have_the_english_ones_paragraphs_figures_and_links(game):
    for english, russian in zip(
        *(articles(game, language(code)) for code in ("en", "ru")), strict=True
    ):
        assert outline(russian) == outline(english)


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_table_of_monsters_moves_has_the_names_and_figures_of_the_game(code):
    def figures(text):
        return sorted(re.findall(r"−?\d+", text))

    say = language(code)
    [article] = (each for each in articles("heroes", say) if each.name == "moves")
    told = {
        name.link.name: (name.text, figures("".join(span.text for span in effect)))
        for (name,), effect in article.blocks[-1].rows[1:]
    }
    terms = glossary(say).terms
    assert told == {move: (terms[move][0], figures(terms[move][1])) for move in MOVES}


def test_what_only_the_manual_needs_is_left_out():
    page = f"# Rules\n\nA preface.\n\n{TITLE}![A gate](gate.webp)\n\nShut (`id`) it.\n<sup>G1</sup>"
    (article,) = read_articles("arkham", page)
    assert article == ("gates", "Gates", "gates", (Paragraph((Span("Shut it."),)),))


@pytest.mark.parametrize(
    ("target", "address"),
    [
        ("term:doom", ("arkham", "terms", "doom")),
        ("card:bank", ("arkham", "cards", "bank")),
        ("#options", ("arkham", "rules", "options")),
        ("saga-rules.md#the-saga", ("saga", "rules", "the-saga")),
    ],
)
def test_a_link_leads_to_a_term_a_card_or_an_article(target, address):
    (article,) = read_articles("arkham", f"{TITLE}**[See]({target})**")
    assert list(spans_in(*article.blocks)) == [Span("See", strong=True, link=address)]


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ("## Gates\n\nText.", "lacks its id"),
        (f"{TITLE}> Quoted.", "cannot hold a blockquote"),
        (f"{TITLE}Run `check`.", "cannot hold 'check'"),
        (f"{TITLE}[Saves](saves.md)", "leads to no term"),
    ],
)
def test_what_the_window_could_not_show_is_refused(page, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_articles("arkham", page)


def test_a_term_is_given_only_the_rows_of_a_table_that_speak_of_it():
    page = f"{TITLE}Other.\n\n| Word |\n|---|\n| [Doom](term:doom) |\n| [Terror](term:terror) |"
    (article,) = read_articles("arkham", page)
    found = linking_to(Address("arkham", "terms", "doom"), *article.blocks)
    assert [span.text for span in spans_in(*found)] == ["Word", "Doom"]
