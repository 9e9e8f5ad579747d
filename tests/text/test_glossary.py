import pytest

from game.text import language
from game.text.arkham.explanations import glossary


@pytest.mark.parametrize(
    ("code", "line", "names"),
    [
        ("en", "Toughness 2 · Awareness −1", ["Toughness", "Awareness"]),
        ("en", "Speed 1–4 · Sneak 2–5", ["Speed", "Sneak"]),
        ("ru", "Монстр · обитатель глубин · круг", ["Обитатель глубин", "Круг"]),
        ("ru", "Боевой рейтинг −1 · урон: 1 здоровье", ["Боевой рейтинг"]),
        ("en", "+1 Will · −1 Speed", ["Will", "Speed"]),
        ("ru", "+1 к Воле · −1 к Скорости", ["Воля", "Скорость"]),
        ("en", "Fight 2 monsters, or lose 1 Sanity.", []),
    ],
)
def test_a_line_of_figures_has_terms_and_prose_has_none(code, line, names):
    assert [each.title for each in glossary(language(code)).listed_in(line)] == names
