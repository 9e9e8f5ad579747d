"""A deck, a stack or a cup, kept with no hidden order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Self

from game.engine.values import Value


class Pile(Value):
    """Known cards on top, known cards underneath, and between them a bag with no order.

    Which card leaves the bag is settled by chance at the moment of the draw.
    """

    bag: tuple[str, ...] = ()
    """The unordered cards, sorted so that equal piles compare equal and draw alike."""
    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    """The known cards underneath, in the order in which they would come up."""

    @classmethod
    def of(cls, cards: Iterable[str]) -> Self:
        return cls(tuple(sorted(cards)))

    def __iter__(self) -> Iterator[str]:
        return iter(self.top + self.bag + self.bottom)

    def __len__(self) -> int:
        return len(self.top) + len(self.bag) + len(self.bottom)

    def __contains__(self, card: object) -> bool:
        return card in self.top or card in self.bag or card in self.bottom

    def candidates(self, fits: Callable[[str], bool] | None = None) -> tuple[str, ...]:
        """Return the equally likely candidates for the first fitting card under the known top."""
        if fits is None:
            return self.bag or self.bottom[:1]
        return tuple(filter(fits, self.bag)) or tuple(filter(fits, self.bottom))[:1]

    def without(self, card: str) -> "Pile":
        """Return the pile without the topmost copy of the card."""
        if card in self.top:
            return Pile(self.bag, without(self.top, card), self.bottom)
        return self._without_buried(card)

    def revealed(self, card: str) -> "Pile":
        """Return the pile with a card from lower down moved to the end of the known top."""
        rest = self._without_buried(card)
        return Pile(rest.bag, (*rest.top, card), rest.bottom)

    def put_under(self, *cards: str) -> "Pile":
        return Pile(self.bag, self.top, self.bottom + cards)

    def mixed_in(self, *cards: str) -> "Pile":
        return Pile(tuple(sorted(self.bag + cards)), self.top, self.bottom)

    def reshuffled(self, cards: Iterable[str]) -> "Pile":
        """Return the pile with these cards moved from the bottom into the bag."""
        moved = tuple(cards)
        return Pile(self.bag, self.top, _without_all(self.bottom, moved)).mixed_in(*moved)

    def without_from_the_bag(self, cards: Iterable[str]) -> "Pile":
        """Take all these cards out of the bag in one pass, however many they are."""
        return Pile(_without_all(self.bag, cards), self.top, self.bottom)

    def _without_buried(self, card: str) -> "Pile":
        if card in self.bag:
            return Pile(without(self.bag, card), self.top, self.bottom)
        return Pile(self.bag, self.top, without(self.bottom, card))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Return the cards without the first copy of this one, which must be among them."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _without_all(cards: tuple[str, ...], taken: Iterable[str]) -> tuple[str, ...]:
    """Return the cards less the first copies of those taken, which must be there."""
    wanted, kept = Counter(taken), []
    for card in cards:
        if wanted.get(card):
            wanted[card] -= 1
        else:
            kept.append(card)
    if missing := +wanted:
        raise ValueError(f"{next(iter(missing))!r} is not in the pile")
    return tuple(kept)
