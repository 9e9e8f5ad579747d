"""Words for players, in their language. Rules never produce any."""

from game.text.language import Language, language, phrase
from game.text.locales import LANGUAGES, language_names

__all__ = ["LANGUAGES", "Language", "language", "language_names", "phrase"]
