import pytest

from game.text.reference.search import Index, matches


def finds(query, text):
    return Index([("found", "", text)]).find(query) == ["found"]


@pytest.mark.parametrize(
    "forms",
    [
        "улика улики улику уликой улик уликами уликах",
        "врата врат вратам вратами вратах",
        "замок замка замки замков замками",
        "рассудок рассудка рассудку рассудком",
        "заклинание заклинания заклинаний заклинанием заклинаниями",
        "печать печати печатью печатей печатями",
        "герой героя герою героем герои героев героями",
        "бой боя бою боем боях",
        "трофей трофея трофеи трофеев трофеями",
        "зелье зелья зелий зельем",
        "ловушка ловушки ловушек",
        "мертвец мертвеца мертвецов",
        "очко очка очков",
        "древний древнего древнему древних",
        "безысходность безысходности безысходностью",
        "ссуда ссуду ссуды ссудой",
        "змей змея змеев",
        "clue clues",
        "trophy trophies",
        "ally allies",
        "seal seals sealed sealing",
        "close closes closed closing",
        "hero heroes",
        "die dice",
    ],
    ids=lambda forms: forms.split()[0],
)
def test_any_form_of_a_word_finds_every_other(forms):
    words = forms.split()
    assert [(a, b) for a in words for b in words if not finds(a, b)] == []


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("СТАРЬЕВЩИК", "Старьёвщик"),
        ("чёрт", "Чертов хмельник"),
        ("rlyeh", "R'lyeh"),
        ("рльех", "Р'льех"),
        ("сотот", "Йог-Сотот"),
        ("безыс", "Безысходность"),
        ("sign, elder!", "Elder Sign"),
    ],
)
def test_case_dots_marks_order_and_an_unfinished_word_do_not_matter(query, text):
    assert finds(query, text)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("улика", "улица"),
        ("печать", "печь"),
        ("врата", "враг"),
        ("gate", "investigate"),
        ("elder god", "Elder Sign"),
        ("", "anything"),
        (".*[(", "anything"),
    ],
)
def test_other_words_are_not_found(query, text):
    assert not finds(query, text)


def test_the_very_title_comes_first_then_titles_and_then_texts():
    titles = {"Doom": "It rises with each gate", "Gate burst": "", "Gates": "", "Gate": ""}
    index = Index((title, title, text) for title, text in titles.items())
    index.take_in(1)
    assert index.find("gate") == ["Gate", "Gates", "Gate burst", "Doom"]


def test_the_words_that_were_found_are_marked_but_not_the_short_ones():
    found = matches("улики в", "В улике, в уликах и на улице")
    assert [word[0] for word in found] == ["улике", "уликах"]
