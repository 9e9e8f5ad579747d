"""Which players' packs a game depends on: those that it has used, and those that it still may."""

import re
from collections.abc import Collection, Sequence

from msgspec.json import encode

from game.engine import Changed, Record
from game.games.game import Game, States
from game.pack_format.model import OWNER_MARK
from game.saves import Header

_OWNER = re.compile(rb'"([a-z][a-z0-9_]*?)%s' % OWNER_MARK.encode())


def _owner_of(name: str) -> str | None:
    """Return the id of the player's pack that a card or space is from. None for a built-in one."""
    owner, mark, _ = name.partition(OWNER_MARK)
    return owner if mark else None


class UsedPacks:
    """The packs whose cards or spaces have come into play, in a log that grows and is cut back."""

    def __init__(self) -> None:
        self._first_uses: dict[str, int] = {}
        self._length = 0

    def among(self, game: Game, records: Sequence[Record]) -> set[str]:
        """Return their ids. Only the records that are new since the last time are read."""
        for index in range(self._length, len(records)):
            if type(record := records[index]) is Changed:
                event = game.pack_use.without_idle_cards(record.event)
                for owner in set(_OWNER.findall(encode(event))):
                    self._first_uses.setdefault(owner.decode(), index)
        self._length = len(records)
        return set(self._first_uses)

    def forget_after(self, length: int) -> None:
        self._length = min(self._length, length)
        self._first_uses = {name: at for name, at in self._first_uses.items() if at < length}


class PackNeeds:
    """The packs that a save which is being opened cannot do without."""

    def __init__(
        self, header: Header, game: Game, records: Sequence[Record], states: States, is_sifted: bool
    ) -> None:
        """`is_sifted` says that the header lists only packs that were needed when it was saved."""
        self._is_sifted = is_sifted
        self._setup, self._records, self._states = header.setup, records, states
        self._game = game
        self._listed = {each.id for each in header.packs}
        self._at_hand = {pack.id: pack for pack in game.added}
        self._built_in = {pack.id for pack in game.built_in}
        self._used = UsedPacks()
        self._known: dict[str, bool] = {}

    def has_used(self, name: str) -> bool:
        return name in self._used.among(self._game, self._records)

    def includes(self, name: str) -> bool:
        """Return whether the pack has been used or may yet be. In doubt, it may."""
        if name not in self._known:
            pack, use = self._at_hand.get(name), self._game.pack_use
            self._known[name] = (
                name in self._built_in
                or (pack is not None and use.may_yet_use(self._setup, self._states, pack))
                or (pack is None and self._is_sifted and name in self._listed)
                or (
                    name in self._listed
                    and use.may_yet_use_missing(self._setup, self._states, name)
                )
                or self.has_used(name)
            )
        return self._known[name]

    def covers(self, card: str, unless_from: Collection[str]) -> bool:
        """Return whether the card must be known, and does not merely lie in the box."""
        owner = _owner_of(card)
        return owner is None or (owner not in unless_from and self.includes(owner))
