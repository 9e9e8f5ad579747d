"""All of a game's terms in one language: for the reference, and for tips on cards."""

import re
from collections.abc import Mapping
from functools import lru_cache

from game.text.reference.search import is_a_form_of
from game.text.wording import Label

_BETWEEN = re.compile(" · |, ")
_FIGURES = re.compile(r"^[+−]\d+ (к )?| [+−]?\d.*")


class Glossary:
    def __init__(self, terms: Mapping[str, Label]) -> None:
        """Each word with its name and its meaning."""
        self.terms = terms
        self._by_name = {label.title.casefold(): label for label in terms.values()}
        self.listed_in = lru_cache(maxsize=512)(self._listed_in)

    def _listed_in(self, line: str) -> list[Label]:
        """The terms of a line such as "Toughness 2 · Awareness −1". Prose has none."""
        parts = () if line.endswith((".", ":")) else _BETWEEN.split(line)
        return list(filter(None, map(self._term_of, parts)))

    def _term_of(self, part: str) -> Label | None:
        word = _FIGURES.sub("", part).casefold()
        if part.startswith(("+", "−")):  # a bonus, whose term Russian declines
            word = next((name for name in self._by_name if is_a_form_of(word, name)), word)
        return self._by_name.get(word)
