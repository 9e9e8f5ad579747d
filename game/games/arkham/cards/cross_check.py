"""Checks across entries: whether a pack fits its maps, and can be played with any options."""

from collections.abc import Iterator

from game.boards import Space
from game.games.arkham.cards.chains import faults_of_chains
from game.games.arkham.cards.loops import endless_effects
from game.games.arkham.cards.misplaced import misplaced_traits
from game.games.arkham.cards.places import Encounter
from game.games.arkham.cards.sections import Cards
from game.games.arkham.cards.terms import MAX_SEATS, VITALS
from game.games.arkham.cards.town_checks import faults_of_towns
from game.pack_format import Fault, Pack, Problem
from game.pack_format.locales import language_code

_Spaces = dict[str, Space]


def cross_check(pack: Pack, cards: Cards, spaces: tuple[Space, ...]) -> Iterator[Problem]:
    """Yield the faults that lie between entries, given those that are sound by themselves."""
    by_id = {space.id: space for space in spaces}
    for field, message in (
        *_ids(pack, cards, by_id),
        *_essentials(cards, by_id),
        *faults_of_towns(pack, cards, by_id),
        *_out_of_play(pack, cards, by_id),
        *misplaced_traits(cards),
        *endless_effects(pack, cards),
        *faults_of_chains(pack, cards),
    ):
        yield pack.problem(field, message)


def _ids(pack: Pack, cards: Cards, spaces: _Spaces) -> Iterator[Fault]:
    sections: dict[str, str] = {}
    for section, name, _ in cards.named():
        if sections.setdefault(name, section) != section:
            yield (section, name), f"the id is also used in {sections[name]}"
    places = {space.id for space in spaces.values() if space.kind != "area"}
    worlds = {space.board for space in spaces.values() if space.kind == "area"}
    # Arkham is the board with the holding spaces, and needs no entry.
    arkham = {space.board for space in spaces.values() if space.id == "outskirts"}
    towns = {spaces[name].board for name in places} - arkham
    for section, drawn in (("places", places), ("worlds", worlds), ("towns", towns)):
        written = set(pack.names(section))
        for name in sorted(drawn - written):
            yield (section, name), "is on a map, but has no entry"
        for name in sorted(written - drawn):
            if not pack.addition_with(section, name):
                yield (section, name), "is on no map"
            elif section == "places":
                yield (section, name), "is on the map of none of the pack's towns"
    led_to = {world for marker in cards.gates.values() for world in marker.worlds}
    if len(cards.gates) == len(pack.names("gates")):
        for name in sorted(cards.worlds.keys() - led_to):
            yield ("worlds", name), f"no gate leads there; add a [gates.{name}]"


def _essentials(cards: Cards, spaces: _Spaces) -> Iterator[Fault]:
    """Yield what a game needs and lacks, even with no option on."""
    places = [
        place
        for name, place in cards.places.items()
        if name in spaces and spaces[name].board not in cards.towns
    ]
    for vital in VITALS:
        if not any(place.refuge == vital for place in places):
            yield ("places",), f"no place in Arkham is the refuge for {vital}"
    if not any(place.releases_prisoners for place in places):
        yield ("places",), "no place in Arkham releases prisoners"
    deck = [card for card in cards.mythos.values() if not card.needs]
    if not any(card.gate and card.kind in ("headline", "environment") for card in deck):
        yield ("mythos",), "no card can open the game: it needs a gate, and no Rumor"
    if not any(card.kind == "headline" for card in deck):
        yield ("mythos",), "the deck can run dry: it needs a Headline, which never stays in play"
    sets = {marker.needs for marker in cards.gates.values()}
    if None not in sets:
        yield ("gates",), "there is no ordinary marker"
    if "lurker" not in sets:
        yield ("gates",), 'no marker needs "lurker", so that option would leave none'
    if sum(not each.needs for each in cards.investigators.values()) <= MAX_SEATS:
        yield ("investigators",), f"{MAX_SEATS} seats need more, and one to spare"


def _out_of_play(pack: Pack, cards: Cards, spaces: _Spaces) -> Iterator[Fault]:
    """Yield the entries that name what may be out of play, such as a board left in the box."""
    towns = {name: name for name in cards.towns}
    boards = towns | {name: each.board for name, each in spaces.items() if each.board in towns}
    boards |= {name: card.needs for name, card in cards.follow_ups.items() if card.needs}
    worlds = {name: world.needs for name, world in cards.worlds.items()}
    for section, name, entry in cards.named():
        needs = (
            getattr(entry, "needs", None)
            or boards.get(getattr(entry, "location", name))
            or worlds.get(getattr(entry, "world", name))
        )
        for word in dict.fromkeys(_words(pack.sections[section][name])):
            if word == "discard_this" and section != "cards":
                yield (section, name), '"discard_this" works only on a card that is held'
            if word in cards.follow_ups and not isinstance(entry, Encounter):
                yield (section, name), "only an encounter can set a follow-up going"
            if boards.get(word, needs) != needs:
                yield (
                    (section, name),
                    f'names {word!r}, which is in play only with "{boards[word]}"',
                )


def _words(value: object) -> Iterator[str]:
    """Yield every string in an entry that could be an id."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _words(each)
    elif isinstance(value, dict) and not all(map(language_code, value)):
        for key, each in value.items():
            if key not in ("emblem", "accusative"):
                yield from _words(each)
