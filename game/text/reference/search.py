"""Finding entries by words that are half typed, or have another ending than the text's.

The endings are English and Russian; in other languages a word is found by its beginning. Snowball's
stemmer would not do: it gives different stems to forms of рассудок, печать, герой and опыт.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_ENDING = re.compile(
    r"[иь]?(?:[аяоеыиуюьй]|[ая](?:ми|м|х)|[ое](?:го|му|в)|[оеыи][йме]|[ыи](?:ми|х)|[ая]я|[уюое]ю)"
    r"|ing|ies|e[ds]|[eys]"
)
_VERB_ENDING = re.compile(r"(?:[аяеи]ть|[аяе]?ет|[ая]?ют|ит|ят)(?:ся)?")
_SHORTEST_STEM = 3
_FLEETING_VOWEL = re.compile(r"(?<=\w\w)[ое](?=[кцнл]$)")
_IRREGULAR = {"dice": "die", **dict.fromkeys(("боя", "бою", "боем", "бое", "бои", "боях"), "бой")}


def words_of(text: str) -> list[str]:
    """Split text into words, dropping case, the dots of ё and the apostrophes of R'lyeh."""
    return re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold().replace("ё", "е")))


@lru_cache(maxsize=32_768)
def _stems(word: str, verbs: bool = True) -> frozenset[str]:
    """Return every stem that the word may have. Two forms of a word share one: герой, героя."""
    found = {_IRREGULAR.get(word, word), _FLEETING_VOWEL.sub("", word)}
    for cut in range(_SHORTEST_STEM, len(word)):
        is_a_verb = verbs and cut > _SHORTEST_STEM and _VERB_ENDING.fullmatch(word, cut)
        if is_a_verb or _ENDING.fullmatch(word, cut):
            found.add(word[:cut])
    return frozenset(found)


def is_a_form_of(word: str, other: str) -> bool:
    """Return whether both are forms of one noun or adjective: уходит is no form of уход."""
    return not _stems(word, False).isdisjoint(_stems(other, False))


class _SearchText(NamedTuple):
    words: str
    """The words, each after a space, so that `in` finds how they begin."""
    stems: frozenset[str]

    @classmethod
    def of(cls, text: str) -> "_SearchText":
        words = words_of(text)
        return cls("".join(f" {word}" for word in words), frozenset().union(*map(_stems, words)))

    def has(self, word: str) -> bool:
        return f" {word}" in self.words or not self.stems.isdisjoint(_stems(word))


def matches(query: str, text: str) -> Iterator[re.Match[str]]:
    """Yield the words of the text that match the query, ignoring its very short words."""
    sought = [word for word in words_of(query) if len(word) > 2]
    words = re.finditer(r"[\w'’]+", text) if sought else ()
    return (word for word in words if any(map(_SearchText.of(word[0]).has, sought)))


class Index(Generic[_T]):
    def __init__(self, entries: Iterable[tuple[_T, str, str]]) -> None:
        """Take each entry with its title and its text. Equally good matches keep this order."""
        self._waiting = (
            (each, _SearchText.of(title), _SearchText.of(text)) for each, title, text in entries
        )
        self._entries: list[tuple[_T, _SearchText, _SearchText]] = []

    def take_in(self, count: int | None = None) -> None:
        """Index `count` more entries, or all. The first search indexes whatever is left."""
        self._entries += islice(self._waiting, count)

    def find(self, query: str) -> list[_T]:
        """Return the entries that have every word, ranked by title: most words, then shortest."""
        self.take_in()
        words, whole = words_of(query), _SearchText.of(query)
        found = []
        for entry, title, text in self._entries if words else ():
            missing = [word for word in words if not title.has(word)]
            if all(map(text.has, missing)):
                length = 0 if missing else title.words.count(" ")
                rank = (title.words != whole.words, len(missing), length)
                found.append((rank, entry))
        return [entry for _, entry in sorted(found, key=lambda each: each[0])]
