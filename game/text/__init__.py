"""Words for players, in their language. Rules never produce any."""

from game.text.language import Language, language, phrase
from game.text.locales import BUILT_IN_LANGUAGES, language_names

__all__ = ["BUILT_IN_LANGUAGES", "Language", "language", "language_names", "phrase"]
