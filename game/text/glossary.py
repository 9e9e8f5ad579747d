"""All of a game's terms in one language: for the reference, and for tips on cards."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from game.text.reference.search import is_a_form_of, words_of
from game.text.wording import Label

_BETWEEN = re.compile(" · |, ")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


class Mention(NamedTuple):
    word: str
    start: int
    end: int


class Glossary:
    def __init__(
        self, terms: Mapping[str, Label], everyday: Collection[str], proper: Collection[str]
    ) -> None:
        """Index the `terms`, which give each word its name and its meaning.

        The `everyday` ones are not looked for in sentences, where they mostly mean something else.
        The `proper` ones are terms only with a capital: "a Fight check", but "win a fight".
        """
        self.terms = terms
        self._proper = proper
        self._by_name = {label.title.casefold(): label for label in terms.values()}
        sought = [(words_of(it.title), word) for word, it in terms.items() if word not in everyday]
        self._longest_first = sorted((it for it in sought if it[0]), key=lambda each: -len(each[0]))

    def terms_in(self, kind: str) -> tuple[Label, ...]:
        """Return the terms in a card's kind, such as "Monster · beast, spirit"."""
        named = (self._by_name.get(part.casefold()) for part in _BETWEEN.split(kind))
        return tuple(filter(None, named))

    def mentions(self, sentence: str) -> Iterator[Mention]:
        """Yield each place where a sentence names a term, in any of its forms."""
        found = list(_WORD.finditer(sentence))
        words = [words_of(each[0])[0] for each in found]
        place = 0
        while place < len(words):
            step = 1
            for name, word in self._longest_first:
                here = words[place : place + len(name)]
                if name[0][0] != here[0][0] or not _is_the_name(here, name):
                    continue
                if word not in self._proper or found[place][0][0].isupper():
                    step = len(name)
                    yield Mention(word, found[place].start(), found[place + step - 1].end())
                    break
            place += step


def _is_the_name(words: list[str], name: list[str]) -> bool:
    return len(words) == len(name) and all(map(is_a_form_of, words, name))
