"""Translation. Messages are written in English where they are used, and assets/locale has the rest.

    say("Round {round}", round=3)
    say.plural("{n} clue", "{n} clues", 5)
    say.within("genitive", "Will")

Values are put in after translation, so braces in a player's name are only text.
"""

import gettext
import io
from functools import cache

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.content import Text
from game.folders import ASSETS

LANGUAGES = {"en": "English", "ru": "Русский"}
LOCALE = ASSETS / "locale"


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self._messages = gettext.NullTranslations()
        for path in sorted((LOCALE / code).glob("*.po")):
            compiled = io.BytesIO()
            with path.open("rb") as source:
                write_mo(compiled, read_po(source))
            compiled.seek(0)
            self._messages.add_fallback(gettext.GNUTranslations(compiled))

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
