"""Reading .po files. Players write them, so nothing in one is trusted."""

import gettext
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Formatter
from typing import Literal, NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from game.pack_format import ContentError, Problem, did_you_mean
from game.pack_format.limits import MAX_CATALOGUE_BYTES, MAX_TEXT, MEGABYTE
from game.pack_format.locales import LocaleFolder
from game.pack_format.toml_files import UNPRINTABLE, read_text

TITLE_CATALOGUE = "scenes"
"""The catalogue that has all the words of the title screen."""
CARD_TEXT = "card"
Case = Literal["accusative", "genitive", "dative"]
CARD_CASES: dict[Case, str] = {
    "accusative": "card, as the object of a verb",
    "genitive": "card, as an owner",
    "dative": "card, as the taker of a gift",
}
CARD_CONTEXTS = (CARD_TEXT, *CARD_CASES.values())
"""The contexts of messages that translate cards. These are plain text, with no placeholders."""

_MOST_PLURAL_FORMS = 6
_LINE = re.compile(r'|#.*|(?:msg(?:ctxt|id|id_plural|str|str\[\d]) +)?"(?:[^"\\]|\\.)*"')
# A "|" before an alignment would be Python's fill character, and take any width.
_WORD_FORM = re.compile(r"whom|[^{}|]*\|(?![<>=^])[^{}|]*")

Key = tuple[str | None, str | tuple[str, ...]]
"""A message's context, and its English: a text, or a singular and a plural."""


class Translation(NamedTuple):
    forms: tuple[str, ...]
    form_for: Callable[[int], int]
    """Which of the forms goes with a number."""
    line: int


class Catalogue(NamedTuple):
    translations: dict[Key, Translation]
    """Only those that are finished and safe to format."""
    problems: list[Problem]


class _BoundedCatalog(Catalog):
    @property
    def num_plurals(self) -> int:
        """The header's number, capped, since the parser makes a list of that length."""
        return min(super().num_plurals, _MOST_PLURAL_FORMS)


def readable_catalogues(folder: LocaleFolder) -> list[Path]:
    """Return the folder's .po files, or none if together they are over the limit."""
    return [] if size_problem(folder) else [folder.path / it.name for it in folder.catalogues]


def size_problem(folder: LocaleFolder) -> Problem | None:
    if sum(each.size for each in folder.catalogues) <= MAX_CATALOGUE_BYTES:
        return None
    limit = MAX_CATALOGUE_BYTES // MEGABYTE
    return Problem(str(folder.path), "", f"has more than {limit} MB of catalogues")


def read_catalogue(path: Path, code: str) -> Catalogue:
    """Return a file's usable translations, and what is wrong with the others. Never raises."""
    try:
        catalog = _parse(path, code)
        form_for = _plural_rule(path, catalog)
    except ContentError as error:
        return Catalogue({}, list(error.problems))
    found = Catalogue({}, [])
    for message in catalog:
        forms, line = _forms(message.string or ""), message.lineno or 1
        if not message.id or message.fuzzy or not any(form.strip() for form in forms):
            continue
        if fault := next(_faults(message, forms), None):
            found.problems.append(Problem(str(path), f"line {line}", fault))
        else:
            english = message.id if isinstance(message.id, str) else tuple(message.id)
            found.translations[message.context, english] = Translation(forms, form_for, line)
    return found


def placeholders(text: str) -> Iterator[tuple[str, str]]:
    """Yield the name and the word form of each placeholder. Raises ValueError for a lone brace."""
    for _, name, form, conversion in Formatter().parse(text):
        if name is not None:
            yield f"{name}!{conversion}" if conversion else name, form or ""


def _parse(path: Path, code: str) -> Catalog:
    """Read a .po file. Raises ContentError, which names the line."""
    text, number = read_text(path, str(path)), 0

    def checked_lines() -> Iterator[str]:
        # Babel takes the first and last characters for quotes, whatever they are.
        nonlocal number
        for line in text.split("\n"):
            number += 1
            if not _LINE.fullmatch(line.strip()):
                raise ValueError('write a keyword and a text in straight quotes: msgstr "Text"')
            yield line

    catalog = _BoundedCatalog(locale=code)
    try:
        PoFileParser(catalog, ignore_obsolete=True, abort_invalid=True).parse(checked_lines())
    except PoFileError as error:
        number, cause = error.lineno + 1, str(error).removesuffix(f" on {error.lineno}")
    except Exception as error:  # Babel lets any kind out of a malformed header or entry
        cause = str(error)
    else:
        return catalog
    raise ContentError([Problem(str(path), f"line {number}", f"cannot be read: {cause}")])


def _plural_rule(path: Path, catalog: Catalog) -> Callable[[int], int]:
    """Return the header's plural rule. Raises ContentError unless it fits every usual number."""
    try:
        rule = gettext.c2py(catalog.plural_expr)
        if all(0 <= rule(n) < catalog.num_plurals for n in range(112)):
            return rule
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    message = "Plural-Forms does not pick one of its forms for every number"
    raise ContentError([Problem(str(path), "line 1", message)])


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _faults(message: Message, forms: tuple[str, ...]) -> Iterator[str]:
    for form in forms:
        if not form.strip():
            yield "one of the plural forms is empty"
        if len(form) > MAX_TEXT:
            yield f"is longer than {MAX_TEXT} characters"
        if odd := UNPRINTABLE.search(form):
            yield f"has the character {odd[0]!r}, which cannot be shown"
        if message.context not in CARD_CONTEXTS and ("{" in form or "}" in form):
            yield from _placeholder_faults(message, form)


def _placeholder_faults(message: Message, text: str) -> Iterator[str]:
    """Find placeholders that are not plain names from the English or from its context."""
    known = set(re.findall(r"\{([a-z_]+)[:}]", f"{message.context} {message.id}"))
    known |= {"n"} if message.pluralizable else set()
    try:
        for name, form in placeholders(text):
            if name not in known:
                yield f"{{{name}}} is no placeholder of this message{did_you_mean(name, known)}"
            elif form and not _WORD_FORM.fullmatch(form):
                yield f"{{{name}:{form}}} is no word form, as :whom and :he|she are"
    except ValueError:
        yield "has a brace without its pair; write {{ or }} for a brace itself"
