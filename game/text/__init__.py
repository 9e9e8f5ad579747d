"""Words for players, in their language. Rules never produce any."""

from game.text.language import LANGUAGES, Language, language, phrase

__all__ = ["LANGUAGES", "Language", "language", "phrase"]
