"""Whether each town's entry, map and cards fit together: a function for each mechanic."""

from collections.abc import Iterable, Iterator

from game.boards import Space
from game.games.arkham.cards.sections import Cards
from game.games.arkham.cards.towns import Town
from game.pack_format import Fault, Pack

_Spaces = dict[str, Space]
_BOSS_MOVEMENTS = ("stationary", "stalking", "lurking")
"""The movements that never take a monster into a vortex or the Outskirts, and so to the cup."""


def faults_of_towns(pack: Pack, cards: Cards, spaces: _Spaces) -> Iterator[Fault]:
    for name, town in cards.towns.items():
        own = {key: space for key, space in spaces.items() if space.board == name}
        for field, message in (
            *_trains(own),
            *_boats(town, own),
            *_boss(name, town, own, cards),
            *_raid(town, own),
            *_martial_law(town, own),
            *_outside(("jail",), filter(None, [town.jail]), own),
            *_outside(("jailbreak", "at"), [town.jailbreak.at] if town.jailbreak else [], own),
        ):
            yield ("towns", name, *field), message
        yield from _places(pack, cards, own)
    for space in spaces.values():
        if space.kind == "vortex" and space.board not in pack.names("towns"):
            yield ("places", space.id), "a vortex must be in a town that has a track"
    if len(cards.towns) == len(pack.names("towns")):
        yield from _evidence(pack, cards)
        bosses = {town.boss.monster for town in cards.towns.values() if town.boss}
        for name, monster in cards.monsters.items():
            if (name in bosses) != bool(monster.guises):
                yield ("monsters", name), "a town's boss has guises, and no other monster does"


def _outside(field: tuple[str, ...], named: Iterable[str], own: _Spaces) -> Iterator[Fault]:
    return ((field, f"{each!r} is not on this town's map") for each in named if each not in own)


def _trains(own: _Spaces) -> Iterator[Fault]:
    if not any("depot" in space.flags for space in own.values()):
        yield (), "its map has no depot, so nobody could get there"


def _boats(town: Town, own: _Spaces) -> Iterator[Fault]:
    if not town.ferry:
        if any("offshore" in space.flags for space in own.values()):
            yield (), "its map has a place offshore, so it needs a ferry"
    elif not (quay := own.get(town.ferry.at)):
        yield from _outside(("ferry", "at"), [town.ferry.at], own)
    elif "offshore" in quay.flags or any("aquatic" in own[each].flags for each in quay.links):
        yield ("ferry", "at"), "the boat must wait on land, and not next door to a landing"


def _boss(name: str, town: Town, own: _Spaces, cards: Cards) -> Iterator[Fault]:
    if not town.boss:
        return
    yield from _outside(("boss", "at"), [town.boss.at], own)
    monster = cards.monsters.get(town.boss.monster)
    if monster and monster.guises:
        if monster.needs not in (None, name):
            yield ("boss", "monster"), f'it is in play only with "{monster.needs}"'
        if monster.movement not in _BOSS_MOVEMENTS:
            yield ("boss", "monster"), f"a boss's movement is one of {', '.join(_BOSS_MOVEMENTS)}"


def _raid(town: Town, own: _Spaces) -> Iterator[Fault]:
    if town.raid:
        yield from _outside(("raid", "districts"), town.raid.districts, own)
        if len(set(town.raid.districts)) < len(town.raid.districts):
            yield ("raid", "districts"), "a district is listed twice"


def _evidence(pack: Pack, cards: Cards) -> Iterator[Fault]:
    raidless = {name for name, town in cards.towns.items() if not town.raid}
    for section, name, _ in cards.named() if raidless else ():
        for town in raidless.intersection(_evidence_in(pack.sections[section][name])):
            yield (section, name), f"finds evidence, but {town!r} has no raid"


def _evidence_in(written: object) -> Iterator[str]:
    """Yield the town of each `evidence` effect in an entry."""
    if isinstance(written, dict):
        if written.get("do") == "evidence":
            yield written["town"]
        written = list(written.values())
    if isinstance(written, list):
        for each in written:
            yield from _evidence_in(each)


def _martial_law(town: Town, own: _Spaces) -> Iterator[Fault]:
    if town.martial_law:
        yield from _outside(("martial_law", "patrols"), town.martial_law.patrols, own)


def _places(pack: Pack, cards: Cards, own: _Spaces) -> Iterator[Fault]:
    """Yield what the town's places lack. A card that is only faulty is not also called missing."""
    are_sound = all(
        len(getattr(cards, it)) == len(pack.names(it)) for it in ("encounters", "mythos")
    )
    visited = {card.location for card in cards.encounters.values() if not card.members}
    opened = {card.gate for card in cards.mythos.values()}
    for name, space in own.items():
        if not (place := cards.places.get(name)):
            continue
        if space.kind != "location":
            if place.services or place.closes_at_terror:
                yield ("places", name), "only a location has services, or closes"
        elif are_sound:
            if name not in visited:
                yield ("places", name), f'has no encounter; add one with location = "{name}"'
            if "unstable" in space.flags and name not in opened:
                yield ("places", name), f'is unstable, but no Mythos card has gate = "{name}"'
