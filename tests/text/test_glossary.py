import pytest

from game.games.arkham.text.explanations import glossary
from game.text import language


@pytest.mark.parametrize(
    ("code", "kind", "names"),
    [
        ("en", "Unique item · tome", ["Unique item"]),
        ("ru", "Монстр · обитатель глубин, дух", ["Обитатель глубин", "Дух"]),
    ],
)
def test_terms_are_found_in_a_cards_kind(code, kind, names):
    assert [each.title for each in glossary(language(code)).terms_in(kind)] == names


@pytest.mark.parametrize(
    ("code", "line", "found"),
    [
        ("en", "Return all monsters, or lose 1 Sanity.", {"sanity": "Sanity"}),
        (
            "en",
            "Cultists have combat rating −2.",
            {"cultist": "Cultists", "combat_rating": "combat rating"},
        ),
        ("en", "It will fight on in R'lyeh: Will +1.", {"will": "Will"}),
        (
            "ru",
            "Пройдите проверку Воли или потеряйте 2 улики.",
            {"check": "проверку", "will": "Воли", "clues": "улики"},
        ),
        ("ru", "Карта уходит из игры.", {}),
    ],
)
def test_terms_are_found_where_they_stand_in_a_sentence(code, line, found):
    mentions = glossary(language(code)).mentions(line)
    assert [(word, line[start:end]) for word, start, end in mentions] == [*found.items()]
