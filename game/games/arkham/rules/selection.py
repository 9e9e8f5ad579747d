"""What comes out of the box for a game with these options."""

from collections.abc import Iterable, Iterator, Mapping

from game.games.arkham.cards.catalogue import Box
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.people import Card, Investigator
from game.games.arkham.cards.places import GateMarker
from game.games.arkham.cards.terms import DECKS
from game.games.arkham.state import PileName


def in_the_box(
    entries: Mapping[str, AncientOne | Card | Investigator], options: Iterable[str]
) -> list[str]:
    """Return the ids of the entries that a game with these options has."""
    allowed = {None, *options}
    return [name for name, entry in entries.items() if entry.needs in allowed]


class Selection:
    def __init__(self, box: Box, options: Iterable[str]) -> None:
        self._catalogue = catalogue = box.catalogue
        self.options = tuple(sorted(options))
        self._left_out = {
            *(name for name in catalogue.towns if name not in self.options),
            *(name for name, world in catalogue.worlds.items() if not self._has(world.needs)),
        }
        self.spaces = tuple(space for space in box.spaces if space.board not in self._left_out)

    def piles(self, masks: bool) -> Iterator[tuple[PileName, Iterable[str]]]:
        catalogue, spaces = self._catalogue, {space.id for space in self.spaces}
        cards = [(it, catalogue.cards[it]) for it in in_the_box(catalogue.cards, self.options)]
        for deck in DECKS:
            yield deck, _copies((name, card.copies) for name, card in cards if card.deck == deck)
        monsters, gates = catalogue.monsters.items(), catalogue.gates.items()
        yield "cup", _copies((name, it.copies) for name, it in monsters if self._in_cup(it, masks))
        yield "gates", _copies((name, it.copies) for name, it in gates if self._in_stack(it))
        yield "investigators", in_the_box(catalogue.investigators, self.options)
        yield "mythos", [name for name, card in catalogue.mythos.items() if self._has(card.needs)]
        here, beyond = catalogue.encounters.items(), catalogue.world_encounters.items()
        yield "encounters", [name for name, card in here if card.location in spaces]
        yield "world_encounters", [name for name, it in beyond if it.world not in self._left_out]

    def _has(self, needs: str | None) -> bool:
        return needs is None or needs in self.options

    def _in_cup(self, monster: Monster, masks: bool) -> bool:
        return self._has(monster.needs) and (masks or not monster.mask) and not monster.guises

    def _in_stack(self, marker: GateMarker) -> bool:
        is_of_the_set = marker.either_set or (marker.needs == "lurker") == self._has("lurker")
        return (
            is_of_the_set and self._has(marker.needs) and self._left_out.isdisjoint(marker.worlds)
        )


def _copies(counts: Iterable[tuple[str, int]]) -> list[str]:
    return [name for name, copies in counts for _ in range(copies)]
