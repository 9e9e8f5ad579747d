"""What is wrong with a language's files, and how much of the game they translate."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.pack_format import Pack, Problem
from game.pack_format.locales import ENGLISH, LocaleFolder, language_code, locale_folders
from game.text.catalogues import (
    CARD_CONTEXTS,
    CARD_TEXT,
    Catalogue,
    Key,
    Translation,
    placeholders,
    read_catalogue,
    readable_catalogues,
    size_problem,
)
from game.text.locales import built_in_folders, by_language, own_name
from game.text.reference.articles import english_articles, english_pages, translated_articles
from game.text.templates import built_in_texts, message_keys


class Progress(NamedTuple):
    """How much of the game a language has. Each pair is the number translated, and the total."""

    name: str
    messages: tuple[int, int]
    card_texts: tuple[int, int]
    rules_articles: tuple[int, int]

    def __str__(self) -> str:
        return "{}; messages {}/{}, card texts {}/{}, rules articles {}/{}".format(
            self.name, *self.messages, *self.card_texts, *self.rules_articles
        )


@lru_cache(maxsize=16)
def _read(folder: LocaleFolder) -> dict[Path, Catalogue]:
    code = folder.code
    return {it: read_catalogue(it, code) for it in readable_catalogues(folder)} if code else {}


def folders_of(pack: Pack) -> list[LocaleFolder]:
    return list(locale_folders(pack.folder, pack.listing))


def progress_of(folders: Iterable[LocaleFolder]) -> dict[str, Progress]:
    """Return the progress of each language in these folders, by its code."""
    return {code: _progress(code, found) for code, found in by_language(folders).items()}


def english_progress() -> dict[str, Progress]:
    none = _progress(ENGLISH, ())
    return {ENGLISH: Progress(none.name, *((total, total) for _, total in none[1:]))}


def _progress(code: str, folders: Sequence[LocaleFolder]) -> Progress:
    done = {key for folder in folders for it in _read(folder).values() for key in it.translations}
    messages = [key in done for keys in message_keys().values() for key in keys]
    cards = [
        code in codes or key in done
        for key, codes in built_in_texts().items()
        if key[0] == CARD_TEXT
    ]
    articles = [
        translated.get(each.name, each) != each
        for game in english_pages()
        for translated in [translated_articles(game, code, folders)[0]]
        for each in english_articles(game)
    ]
    counts = ((sum(each), len(each)) for each in (messages, cards, articles))
    return Progress(own_name(code, folders), *counts)


def problems_of_languages(folders: Iterable[LocaleFolder]) -> Iterator[Problem]:
    for folder in folders:
        if code := folder.code:
            yield from _problems_of_language(code, folder)
        elif folder.catalogues:
            is_english = language_code(folder.path.name) == ENGLISH
            cause = "English is not translated" if is_english else "name it like de or pt_BR"
            yield Problem(str(folder.path), "", f"is not read as a language; {cause}")


def _problems_of_language(code: str, folder: LocaleFolder) -> Iterator[Problem]:
    if too_large := size_problem(folder):
        yield too_large
    for path, catalogue in _read(folder).items():
        yield from catalogue.problems
        yield from _misplaced_forms(path, catalogue.translations)
    for game in english_pages():
        yield from translated_articles(game, code, [folder])[1]


def _misplaced_forms(path: Path, translations: dict[Key, Translation]) -> Iterator[Problem]:
    """Yield each `{name:he|she}` or `{name:whom}` whose value is not a person."""
    for key, translation in translations.items():
        if key in (people := _people()):
            for name in sorted(_with_forms(translation) - people[key]):
                message = f"{{{name}}} is not a person here, so it has no forms"
                yield Problem(str(path), f"line {translation.line}", message)


@cache
def _people() -> dict[Key, set[str]]:
    """Return for each message the placeholders that take forms in its built-in catalogue."""
    people: dict[Key, set[str]] = {}
    for folder in built_in_folders():
        for catalogue in _read(folder).values():
            found = catalogue.translations.items()
            messages = {key: it for key, it in found if key[0] not in CARD_CONTEXTS}
            names = {name for each in messages.values() for name in _with_forms(each)}
            people |= {key: names | people.get(key, set()) for key in messages}
    return people


def _with_forms(translation: Translation) -> set[str]:
    return {name for text in translation.forms for name, form in placeholders(text) if form}
