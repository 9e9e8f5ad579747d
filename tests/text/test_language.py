import re
from string import Formatter

import pytest

from game.text import BUILT_IN_LANGUAGES, language
from tools.update_translations import LOCALE, ROOT, SOURCES, messages_in_source, read_translations

CATALOGS = [
    LOCALE / code / f"{name}.po" for code in BUILT_IN_LANGUAGES if code != "en" for name in SOURCES
]


def keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def forms(words):
    return words if isinstance(words, tuple | list) else (words,)


def fields(words):
    return {name for form in forms(words) for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("path", CATALOGS, ids=lambda path: path.name)
def test_a_catalog_holds_exactly_the_messages_in_the_source(path):
    assert keys(read_translations(path)) == keys(messages_in_source(path.stem))


@pytest.mark.parametrize("path", CATALOGS, ids=lambda path: path.name)
def test_every_form_is_translated_and_asks_only_for_values_that_it_is_given(path):
    catalog = read_translations(path)
    for message in catalog:
        if message.id:
            assert len(forms(message.string)) == (
                catalog.num_plurals if message.pluralizable else 1
            )
            assert all(forms(message.string)), message.id
            given = fields(message.id) | fields(message.context or "") | {"n"}
            assert fields(message.string) <= given, message.id


def test_a_message_in_two_catalogs_is_translated_alike():
    seen = {}
    for path in CATALOGS:
        for message in read_translations(path):
            if message.id:
                key = (path.parent.name, message.context, message.id)
                assert seen.setdefault(key, message.string) == message.string, key


OFFICIALESE = re.compile(
    r"экипир|выбрав целью|применя\w+ способность|указанн\w+ вами|вступ\w+ в контакт|если неверно"
    r"|\b(явля[ею]тся|осуществл|данн(ый|ая|ое|ого)\b|в случае|посредством|необходимо)",
    re.IGNORECASE,
)


def test_the_russian_has_no_officialese():
    messages = (each for path in (LOCALE / "ru").glob("*.po") for each in read_translations(path))
    texts = [form for message in messages for form in forms(message.string)]
    pages = (ROOT / "docs" / "ru").glob("*.md")
    texts += [line for page in pages for line in page.read_text("utf-8").splitlines()]
    assert [text for text in texts if OFFICIALESE.search(text)] == []


def test_braces_in_a_value_are_only_text():
    assert language("en")("{name} moves", name="{0} {name} %s") == "{0} {name} %s moves"
