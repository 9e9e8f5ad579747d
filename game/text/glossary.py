"""All of a game's terms in one language: for the reference, and for tips on cards."""

import re
from collections.abc import Mapping

from game.text.wording import Label

_BETWEEN = re.compile(" · |, ")
_FIGURES = re.compile(r" [+−]?\d.*")


class Glossary:
    def __init__(self, terms: Mapping[str, Label]) -> None:
        """Each word with its name and its meaning."""
        self.terms = terms
        self._by_name = {label.title.casefold(): label for label in terms.values()}

    def listed_in(self, line: str) -> list[Label]:
        """The terms of a line such as "Toughness 2 · Awareness −1". Prose has none."""
        names = (_FIGURES.sub("", part).casefold() for part in _BETWEEN.split(line))
        found = [self._by_name[name] for name in names if name in self._by_name]
        return [] if line.endswith((".", ":")) else found
