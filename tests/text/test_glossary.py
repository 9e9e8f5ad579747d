import pytest

from game.games.arkham.text.explanations import explained, glossary
from game.text import language


@pytest.mark.parametrize(
    ("code", "line", "names"),
    [
        ("en", "Toughness 2 · Awareness −1", ["Toughness", "Awareness"]),
        ("en", "Speed 1–4 · Sneak 2–5", ["Speed", "Sneak"]),
        ("ru", "Монстр · обитатель глубин · круг", ["Обитатель глубин", "Круг"]),
        ("ru", "Боевой рейтинг −1 · урон: 1 здоровье", ["Боевой рейтинг"]),
        ("en", "+1 Will · −1 Speed", ["Will", "Speed"]),
        ("ru", "+1 к Воле · −1 к Скорости", ["Воля", "Скорость"]),
        ("en", "Return all monsters, or lose 1 Sanity and 1 Sanity.", ["Sanity"]),
        ("en", "Cultists have combat rating −2.", ["Cultist", "Combat rating"]),
        ("ru", "Пройдите проверку Воли или потеряйте 2 улики.", ["Проверка", "Воля", "Улики"]),
        ("ru", "Карта уходит из игры.", []),
    ],
)
def test_terms_are_found_in_figures_and_in_sentences(code, line, names):
    assert [each.title for each in glossary(language(code)).terms_in(line)] == names


def test_a_rule_that_explains_its_term_needs_no_second_explanation():
    say = language("en")
    assert "Ambush" not in [it.title for it in glossary(say).terms_in(explained(say, "ambush"))]
