"""Where things are on the boards: the part of a Position that no card in play changes."""

from collections.abc import Mapping
from functools import lru_cache

from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.terms import At, District, InTown, Zone
from game.games.arkham.cards.towns import Town
from game.games.arkham.state import OUTSKIRTS, SKY, TOWN_KINDS, ArkhamState


class Geography:
    def __init__(self, catalogue: Catalogue, state: ArkhamState) -> None:
        self.catalogue = catalogue
        self.state = state

    def in_zone(self, space: str, zone: Zone, here: str | None = None) -> bool:
        state = self.state
        found = state.spaces.get(space)
        if found is None:
            return False
        match zone:
            case "locations":
                return found.kind == "location"
            case "streets":
                return found.kind == "street"
            case "town":
                return found.kind in TOWN_KINDS
            case "unstable":
                return "unstable" in found.flags and space not in state.seals
            case "gates":
                return space in state.gates
            case "other_worlds":
                return found.kind == "area"
            case "sky" | "outskirts":
                return space == zone
            case "here":
                return space == here
            case At():
                return space == zone.space
            case District():
                return state.in_town(space) and self.street_of(space) == zone.district
            case InTown():
                return state.in_town(space) and found.board == zone.town

    def monsters_in(self, zone: Zone, here: str | None = None) -> list[int]:
        monsters = self.state.monsters.items()
        return [number for number, each in monsters if self.in_zone(each.space, zone, here)]

    def street_of(self, space: str) -> str:
        """Return the street that a location is on. A street or a place offshore is its own."""
        found = self.state.spaces[space]
        is_on_a_street = found.kind == "location" and "offshore" not in found.flags
        return found.links[0] if is_on_a_street else space

    def first_area(self, world: str) -> str:
        areas = [each for each in self.state.spaces.values() if each.board == world]
        reached = {link for area in areas for link in area.links}
        return next(area.id for area in areas if area.id not in reached)

    def gates_to(self, world: str) -> list[str]:
        markers = self.catalogue.gates
        return [space for space, each in self.state.gates.items() if world in markers[each].worlds]

    # The extra boards

    def towns(self) -> Mapping[str, Town]:
        """Return the extra towns that are in play."""
        return _towns_in_play(self.catalogue, self.state.options)

    def town_of(self, space: str) -> str | None:
        """Return the extra town that the space is in, or None if it is in none."""
        found = self.state.spaces.get(space)
        return found.board if found and found.board in self.catalogue.towns else None

    def in_arkham(self, space: str) -> bool:
        found = self.state.spaces.get(space)
        return bool(found and found.kind in TOWN_KINDS and found.board not in self.catalogue.towns)

    def is_boss(self, monster: int) -> bool:
        return bool(self.catalogue.monsters[self.state.monsters[monster].kind].guises)

    def wounds_of(self, kind: str) -> int:
        """Return how much toughness a boss that is out has lost: what its track lacks of full."""
        for name, town in self.towns().items():
            if town.boss and town.boss.monster == kind and town.boss.wounded_by:
                is_out = any(each.kind == kind for each in self.state.monsters.values())
                return is_out * (town.track.length - self.state.tracks.get(name, 0))
        return 0

    # What the limits count

    def is_limited(self, space: str) -> bool:
        """Return whether a monster there counts towards the limit."""
        return space == SKY or self.in_arkham(space)

    @property
    def monsters_at_large(self) -> int:
        return len([each for each in self.state.monsters.values() if self.is_limited(each.space)])

    @property
    def monsters_in_outskirts(self) -> int:
        return len(self.state.monsters_at(OUTSKIRTS))


@lru_cache(maxsize=64)
def _towns_in_play(catalogue: Catalogue, options: tuple[str, ...]) -> Mapping[str, Town]:
    return {name: town for name, town in catalogue.towns.items() if name in options}
