"""Everything in the box: the cards of a pack, checked against each other and the maps."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, get_args

from game.boards import Board, Space, load_board, load_layout
from game.folders import ASSETS, MAPS
from game.games.arkham.cards.acts import act_card, attack_card
from game.games.arkham.cards.added_towns import added_towns, lay_out_towns
from game.games.arkham.cards.added_worlds import added_worlds, lay_out_worlds
from game.games.arkham.cards.chains import follow_ups_of
from game.games.arkham.cards.cross_check import cross_check
from game.games.arkham.cards.mythos import Rumor
from game.games.arkham.cards.places import Encounter
from game.games.arkham.cards.sections import Cards
from game.games.arkham.cards.terms import EXPANSIONS, ITEM_DECKS, CardTag
from game.games.arkham.cards.traits import Moment, Traits, Trigger
from game.pack_format import ContentError, Pack, Text, read_pack

BUILT_IN = ASSETS / "content" / "arkham"
LAYOUT = MAPS / "arkham.world"
_RETIRABLE = (
    "cards",
    "monsters",
    "mythos",
    "encounters",
    "world_encounters",
    "follow_ups",
    "patrons",
    "harbingers",
)


class Catalogue:
    """The cards, by section and by id, and indexed as the rules look for them. It never changes."""

    def __init__(self, cards: Cards) -> None:
        self.places = cards.places
        self.towns = cards.towns
        self.worlds = cards.worlds
        self.gates = cards.gates
        self.investigators = cards.investigators
        self.cards = cards.cards
        self.monsters = cards.monsters
        self.ancient_ones = cards.ancient_ones
        self.mythos = cards.mythos
        self.encounters = cards.encounters
        self.world_encounters = cards.world_encounters
        self.follow_ups = cards.follow_ups
        self.patrons = cards.patrons
        self.harbingers = cards.harbingers
        self.stories = cards.stories
        self.gifts = cards.gifts
        self.griefs = cards.griefs
        self.scars = cards.scars
        self.entries = {name: entry for _, name, entry in cards.named()}
        self.acts = {
            act_card(name, number): act
            for name, entry in self.ancient_ones.items()
            for number, act in enumerate(entry.acts, 1)
        }
        self.onslaughts = {
            attack_card(name, attack): attack
            for name, entry in self.ancient_ones.items()
            for act in entry.acts
            for attack in act.attacks
        }
        self.entries |= self.acts | self.onslaughts
        self.traits = {
            name: entry for name, entry in self.entries.items() if isinstance(entry, Traits)
        }
        self.modifiers: defaultdict[type, dict[str, list[Any]]] = defaultdict(dict)
        """For each kind of modifier, the entries that carry one."""
        self.triggers: defaultdict[Moment, dict[str, list[Trigger]]] = defaultdict(dict)
        self.powers: defaultdict[type, dict[str, Any]] = defaultdict(dict)
        for name, traits in self.traits.items():
            if traits.power:
                self.powers[type(traits.power)][name] = traits.power
            for modifier in traits.modifiers:
                self.modifiers[type(modifier)].setdefault(name, []).append(modifier)
            for trigger in traits.triggers:
                self.triggers[trigger.on].setdefault(name, []).append(trigger)
        for name, act in self.acts.items():
            for modifier in act.modifiers:
                self.modifiers[type(modifier)].setdefault(name, []).append(modifier)
        self.items = {name for name, card in self.cards.items() if card.deck in ITEM_DECKS}
        self.tagged = {
            tag: {name for name, card in self.cards.items() if card.has_tag(tag)}
            for tag in get_args(CardTag)
        }
        self.prices = {name: card.price for name, card in self.cards.items()}
        self.weapons = {name: card.weapon for name, card in self.cards.items() if card.weapon}
        self.refuges = {name: place.refuge for name, place in self.places.items() if place.refuge}
        self.closing_terror = {
            name: place.closes_at_terror
            for name, place in self.places.items()
            if place.closes_at_terror
        }
        self.openers = {
            name for name, card in self.mythos.items() if card.gate and not isinstance(card, Rumor)
        }
        """The Mythos cards that can open a game: they have a gate, and are not Rumors."""
        self.encounters_at: defaultdict[tuple[str, bool], set[str]] = defaultdict(set)
        """The encounters, by location and by whether they are for Lodge members."""
        for name, encounter in self.encounters.items():
            self.encounters_at[encounter.location, encounter.members].add(name)
        self.encounters_in = {name: self._met_in(name) for name in self.worlds}
        self.set_going_by = {
            later: name
            for name, entry in self.entries.items()
            if isinstance(entry, Encounter)
            for later in follow_ups_of(entry)
        }
        """For each follow-up, an encounter that leads to it."""
        self.marked_by = {mark: it for it in self.stories.values() for mark in (it.gift, it.grief)}
        """For each gift and each grief, a story that leaves it."""

    def name_of(self, entry: str) -> Text | None:
        return getattr(self.entries.get(entry), "name", None)

    def _met_in(self, world: str) -> set[str]:
        colours = self.worlds[world].colours
        cards = self.world_encounters.items()
        return {name for name, card in cards if card.world == world or card.colour in colours}


@dataclass(frozen=True, eq=False)
class Box:
    pack: Pack
    catalogue: Catalogue
    boards: dict[Path, Board]
    layout: dict[Path, tuple[int, int]] = field(default_factory=dict)
    """Where each board lies on the table."""

    @property
    def spaces(self) -> tuple[Space, ...]:
        return _spaces_of(self.boards)


def open_box(packs: Iterable[Pack] = (), folder: Path = BUILT_IN, layout: Path = LAYOUT) -> Box:
    """Return the cards of the folder, and of the packs that extend it.

    Raises ContentError, or BoardError for a map of the layout.
    """
    return _open(tuple(pack for pack in packs if pack.has_any(Cards.model_fields)), folder, layout)


@lru_cache(maxsize=16)
def _open(packs: tuple[Pack, ...], folder: Path, world_file: Path) -> Box:
    layout = load_layout(world_file)
    boards = {path: load_board(path, scenery=False) for path in layout}
    pack = read_pack(folder).extended(packs, Cards.model_fields)
    towns, problems = added_towns(pack, _spaces_of(boards))
    if problems:  # Without a town's map, every card that names its places would look faulty too.
        raise ContentError([*pack.problems, *problems])
    layout |= lay_out_towns(towns, layout, boards)
    boards |= towns
    added, problems = added_worlds(pack, _spaces_of(boards))
    layout |= lay_out_worlds(added, layout, boards)
    boards |= added
    spaces = _spaces_of(boards)
    known = {
        "expansions": [*EXPANSIONS, *pack.names("towns")],
        "town spaces": [each.id for each in spaces if each.kind in ("street", "location")],
        "streets": [each.id for each in spaces if each.kind == "street"],
        "locations": [each.id for each in spaces if each.kind == "location"],
        "unstable locations": [each.id for each in spaces if "unstable" in each.flags],
    }
    for edition in pack.editions(_RETIRABLE):
        cards, faulty = edition.validate_entries(Cards, known)
        problems += [*faulty, *cross_check(edition, cards, spaces)]
    if problems or pack.problems:
        raise ContentError(list(dict.fromkeys((*pack.problems, *problems))))
    return Box(pack, Catalogue(cards), boards, layout)


def _spaces_of(boards: dict[Path, Board]) -> tuple[Space, ...]:
    return tuple(space for board in boards.values() for space in board.spaces.values())
