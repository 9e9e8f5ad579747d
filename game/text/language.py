"""Translation. Messages are written in English where they are used, and catalogues have the rest.

    say("Round {round}", round=3)
    say.plural("{n} clue", "{n} clues", 5)
    say.within("genitive", "Will")

Values are put in after translation, so braces in a player's name are only text.
"""

from collections.abc import Mapping
from functools import cache

from game.pack_format import Declined, Text
from game.pack_format.locales import ENGLISH, LocaleFolder
from game.text.catalogues import (
    CARD_CASES,
    CARD_TEXT,
    TITLE_CATALOGUE,
    Case,
    Key,
    Translation,
    read_catalogue,
    readable_catalogues,
)
from game.text.locales import find_languages


class Language:
    """Translates messages and cards' texts, and gives the English for whatever it lacks."""

    def __init__(self, code: str, folders: tuple[LocaleFolder, ...] = ()) -> None:
        """Take messages from these folders. Of two that have the same one, the earlier counts."""
        self.code, self.folders = code, folders
        self._translations: dict[Key, Translation] = {}
        self._unread = [
            path
            for folder in folders
            for path in sorted(readable_catalogues(folder), key=lambda p: p.stem != TITLE_CATALOGUE)
        ]

    def __call__(self, message: str, /, **values: object) -> str:
        return self._format((None, message), message, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._format((None, (one, many)), one if n == 1 else many, {"n": n, **values}, n)

    def within(self, context: str, message: str, /, **values: object) -> str:
        """Translate a message that has several translations: by case, gender or sense.

        A translation may also use any placeholder that the context names.
        """
        return self._format((context, message), message, values)

    def text(self, text: Text) -> str:
        """Return a card's text: its own in this language, or a catalogue's, or its English."""
        return text.given_in(self.code) or self._card(CARD_TEXT, text) or text.en

    def as_object(self, entry: Declined, undeclined: str) -> str:
        """Return a card's name as the object of a verb, or `undeclined` if it has no such form."""
        return self.in_case("accusative", entry, undeclined)

    def in_case(self, case: Case, entry: Declined, undeclined: str) -> str:
        """Return a card's name in a case that its model has, or `undeclined` if none is given."""
        own: str | None = getattr(entry, case).given_in(self.code)
        return own or self._card(CARD_CASES[case], entry.name) or undeclined

    def _card(self, context: str, text: Text) -> str | None:
        found = self._find((context, text.en))
        return found.forms[0] if found else None

    def _format(self, key: Key, english: str, values: Mapping[str, object], n: int = 1) -> str:
        if found := self._find(key):
            try:
                form = found.form_for(n) if len(found.forms) > 1 else 0
                return found.forms[form].format_map(values)
            except (ValueError, TypeError, LookupError, ArithmeticError):
                pass  # a word form that this value lacks, or a number that breaks the plural rule
        return english.format_map(values)

    def _find(self, key: Key) -> Translation | None:
        """Read only as many catalogues as it takes, so that the title screen needs just one."""
        while key not in self._translations and (unread := self._unread):
            self._translations = (
                read_catalogue(unread[0], self.code).translations | self._translations
            )
            self._unread = unread[1:]
        return self._translations.get(key)


_load = cache(Language)


def language(*codes: str | None) -> Language:
    """Return the first of these languages that there is, or else English."""
    found = find_languages()
    code = next((code for code in codes if code and code in found), ENGLISH)
    return _load(code, found[code])


def phrase(message: str) -> str:
    """Mark a message in a table, to be translated by `say` when it is used."""
    return message
