"""Translation. Messages are written in English where they are used, and assets/locale has the rest.

    say("Round {round}", round=3)
    say.plural("{n} clue", "{n} clues", 5)
    say.within("genitive", "Will")

Values are put in after translation, so braces in a player's name are only text.
"""

import gettext
import io
from functools import cache, partial
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.folders import ASSETS
from game.pack_format import Text

LANGUAGES = {"en": "English", "ru": "Русский"}
LOCALE = ASSETS / "locale"
_FIRST = "scenes"
"""The catalog that has all the words of the title screen."""


class _Later(gettext.NullTranslations):
    """Catalogs that are read when a message is first sought in them."""

    def __init__(self, paths: list[Path]) -> None:
        super().__init__()
        self._messages = cache(partial(_read, paths))

    def gettext(self, message: str) -> str:
        return self._messages().gettext(message)

    def ngettext(self, one: str, many: str, n: int) -> str:
        return self._messages().ngettext(one, many, n)

    def pgettext(self, context: str, message: str) -> str:
        return self._messages().pgettext(context, message)


def _read(paths: list[Path]) -> gettext.NullTranslations:
    messages = gettext.NullTranslations()
    for path in paths:
        compiled = io.BytesIO()
        with path.open("rb") as source:
            write_mo(compiled, read_po(source))
        compiled.seek(0)
        messages.add_fallback(gettext.GNUTranslations(compiled))
    return messages


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        paths = sorted((LOCALE / code).glob("*.po"))
        self._messages = _read([path for path in paths if path.stem == _FIRST])
        self._messages.add_fallback(_Later([path for path in paths if path.stem != _FIRST]))

    def __call__(self, message: str, /, **values: object) -> str:
        return self._messages.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._messages.ngettext(one, many, n).format(n=n, **values)

    def within(self, context: str, message: str, /, **values: object) -> str:
        """For an English message that has several translations: a case, a gender, a sense."""
        return self._messages.pgettext(context, message).format(**values)

    def text(self, text: Text) -> str:
        """Words that a card carries in both languages."""
        return text(self.code)


@cache
def language(code: str) -> Language:
    return Language(code)


def phrase(message: str) -> str:
    """Marks a message in a table, to be translated by `say` when it is used."""
    return message
