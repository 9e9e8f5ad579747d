"""All of a game's terms in one language: for the reference, and for tips on cards."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.text.reference.search import is_a_form_of, words_of
from game.text.wording import Label

_BETWEEN = re.compile(" · |, ")
_FIGURES = re.compile(r"^[+−]\d+ (к )?| [+−]?\d.*")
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
        self.terms_in = lru_cache(maxsize=512)(self._terms_in)

    def _terms_in(self, line: str) -> tuple[Label, ...]:
        """Return the terms in a rule, or in a line such as "Toughness 2 · Awareness −1"."""
        if line.endswith((".", ":")):
            named = dict.fromkeys(self.terms[each.word] for each in self.mentions(line))
            return tuple(each for each in named if each.detail not in line)
        return tuple(filter(None, map(self._term_of, _BETWEEN.split(line))))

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

    def _term_of(self, part: str) -> Label | None:
        word = _FIGURES.sub("", part).casefold()
        if part.startswith(("+", "−")):  # a bonus, whose term Russian declines
            word = next((name for name in self._by_name if is_a_form_of(word, name)), word)
        return self._by_name.get(word)


def _is_the_name(words: list[str], name: list[str]) -> bool:
    return len(words) == len(name) and all(map(is_a_form_of, words, name))
