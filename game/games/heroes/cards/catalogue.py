"""Everything in the box: the cards of a pack, checked against each other and the tracks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from game.boards import Board, BoardError, load_board
from game.folders import ASSETS, MAPS
from game.games.heroes.cards.adventures import Adventure, Twist
from game.games.heroes.cards.backs import Back, back_of
from game.games.heroes.cards.loops import endless_effects, endless_refunds
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.people import Companion, Hero, Item
from game.games.heroes.cards.perks import Boon, Talent, Trick
from game.games.heroes.cards.soundness import (
    faults_of_adventure,
    faults_of_goal,
    faults_of_pins,
    faults_of_sequels,
    faults_of_track,
    faults_of_twist,
)
from game.games.heroes.cards.terms import MAX_SEATS
from game.games.heroes.cards.traits import Traits
from game.pack_format import ContentError, Fault, Id, Model, Pack, Problem, read_pack

BUILT_IN = ASSETS / "content" / "heroes"
TRACKS = MAPS / "tracks"
PACK_TRACKS = "maps/tracks"
_LEVEL_OF_COMMON_CARDS = 2
_RETIRABLE = ("items", "milestones", "tricks", "talents", "boons", "twists")


class Cards(Model):
    """A pack's sections. They share one set of ids."""

    adventures: dict[Id, Adventure] = Field(default_factory=dict)
    heroes: dict[Id, Hero] = Field(default_factory=dict)
    items: dict[Id, Item] = Field(default_factory=dict)
    companions: dict[Id, Companion] = Field(default_factory=dict)
    milestones: dict[Id, Milestone] = Field(default_factory=dict)
    tricks: dict[Id, Trick] = Field(default_factory=dict)
    talents: dict[Id, Talent] = Field(default_factory=dict)
    boons: dict[Id, Boon] = Field(default_factory=dict)
    twists: dict[Id, Twist] = Field(default_factory=dict)


class Catalogue:
    """The cards, by section and by id."""

    def __init__(self, cards: Cards, retired: Iterable[str] = ()) -> None:
        self.retired = frozenset(retired)
        """The cards that are no longer dealt, though a saved game may hold them."""
        self.tales = dict(sorted(cards.adventures.items(), key=lambda each: each[1].number))
        self.adventures = {name: it for name, it in self.tales.items() if not it.goal.is_crossing}
        """The adventures that a campaign can be made of: all the tales but crossings."""
        self.heroes = cards.heroes
        self.items = cards.items
        self.companions = cards.companions
        self.milestones = cards.milestones
        self.tricks = cards.tricks
        self.talents = cards.talents
        self.boons = cards.boons
        self.twists = cards.twists
        self.tellings = {
            name: twist.applied_to(self.tales[twist.adventure])
            for name, twist in cards.twists.items()
            if twist.adventure in self.tales
        }
        """Each adventure as a twist changes it, by the twist's id."""
        self.backs: dict[str, Back] = {
            name: back_of(card, self._level_of(card)) for name, card in cards.milestones.items()
        }
        self.sequels = {name: it.follows for name, it in cards.milestones.items() if it.follows}
        """Each card that follows from another, with that other."""
        self.monsters = {
            name: entry for name, entry in cards.milestones.items() if isinstance(entry, Monster)
        }
        self.entries: dict[str, Model] = {
            name: entry for _, section in cards for name, entry in section.items()
        }
        self.traits: dict[str, Traits] = {
            name: entry for name, entry in self.entries.items() if isinstance(entry, Traits)
        }
        goals = (each.goal for each in (*self.tales.values(), *self.tellings.values()))
        self.burdens = {goal.burden for goal in goals if goal.burden}
        """The items that goals ask to be carried home."""

    def _level_of(self, card: Milestone) -> int:
        adventure = self.tales.get(card.adventure or "")
        return adventure.level if adventure else _LEVEL_OF_COMMON_CARDS


@dataclass(frozen=True)
class Box:
    pack: Pack
    catalogue: Catalogue
    tracks: dict[str, Board]
    """Each adventure's track, by its id."""


def open_box(packs: Iterable[Pack] = (), folder: Path = BUILT_IN) -> Box:
    """Return the cards of the folder, and of the packs that extend it. Raises ContentError."""
    return _open(tuple(pack for pack in packs if pack.has_any(Cards.model_fields)), folder)


@lru_cache(maxsize=16)
def _open(packs: tuple[Pack, ...], folder: Path) -> Box:
    pack = read_pack(folder).extended(packs, Cards.model_fields)
    problems = list(pack.problems)
    tracks = {}
    for name in pack.names("adventures"):
        owner = pack.addition_with("adventures", name)
        maps = owner.folder / PACK_TRACKS if owner else TRACKS
        try:
            tracks[name] = load_board(maps / f"{name}.tmx", scenery=False)
        except BoardError as error:
            problems += [Problem("", "", cause) for cause in error.causes]
    for edition in pack.editions(_RETIRABLE):
        cards, faulty = edition.validate_entries(Cards, {})
        problems += faulty + [pack.problem(*each) for each in _cross_check(edition, cards, tracks)]
    if problems:
        raise ContentError(list(dict.fromkeys(problems)))
    return Box(pack, Catalogue(cards, pack.retired), tracks)


def _cross_check(pack: Pack, cards: Cards, tracks: dict[str, Board]) -> Iterator[Fault]:
    """Yield the faults between a pack's valid cards, but none that follows from an invalid one."""
    sections: dict[str, str] = {}
    for section, name in pack.files:
        if sections.setdefault(name, section) != section:
            yield (section, name), f"the id is also used in {sections[name]}"
    if len(pack.names("heroes")) < MAX_SEATS:
        yield ("heroes",), f"{MAX_SEATS} seats need as many heroes"
    yield from endless_effects(cards.items, cards.milestones)
    yield from endless_refunds(cards.items, dict(cards))
    yield from faults_of_sequels(cards.milestones)
    written = pack.names("milestones")
    for name, track in tracks.items():
        adventure = cards.adventures.get(name)
        is_a_crossing = adventure is not None and adventure.goal.is_crossing
        if is_a_crossing and pack.addition_with("adventures", name):
            yield ("adventures", name, "goal"), "only the Kingdom is crossed; choose another kind"
        faults = [*faults_of_track(track, is_a_crossing), *faults_of_pins(track, written)]
        if adventure:
            faults += faults_of_adventure(adventure, cards.items)
        if adventure and len(written) == len(cards.milestones):
            faults += faults_of_goal(name, adventure, track, cards.milestones)
        yield from ((("adventures", name), fault) for fault in faults)
    for name, twist in cards.twists.items():
        adventure, road = cards.adventures.get(twist.adventure), tracks.get(twist.adventure)
        if adventure and road and len(written) == len(cards.milestones):
            faults = list(faults_of_twist(twist, adventure, road, cards.milestones, cards.items))
            yield from ((("twists", name), fault) for fault in faults)
