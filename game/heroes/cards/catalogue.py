"""Everything in the box: the cards of a pack, checked against each other and the tracks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import Field

from game.boards import Board, load_board
from game.content import ContentError, Id, Model, Pack, Problem, read_pack
from game.folders import ASSETS, MAPS
from game.heroes.cards.adventures import Adventure, Carry
from game.heroes.cards.milestones import Milestone, Monster
from game.heroes.cards.people import Companion, Hero, Item
from game.heroes.cards.soundness import faults_of_adventure
from game.heroes.cards.terms import MAX_SEATS
from game.heroes.cards.traits import Traits

BUILT_IN = ASSETS / "content" / "heroes"
TRACKS = MAPS / "tracks"
_RETIRABLE = ("items", "milestones")


class Cards(Model):
    """A pack's sections. They share one set of ids."""

    adventures: dict[Id, Adventure] = Field(default_factory=dict)
    heroes: dict[Id, Hero] = Field(default_factory=dict)
    items: dict[Id, Item] = Field(default_factory=dict)
    companions: dict[Id, Companion] = Field(default_factory=dict)
    milestones: dict[Id, Milestone] = Field(default_factory=dict)


class Catalogue:
    """The cards, by section and by id."""

    def __init__(self, cards: Cards) -> None:
        self.tales = dict(sorted(cards.adventures.items(), key=lambda each: each[1].number))
        self.adventures = {name: it for name, it in self.tales.items() if it.goal.kind != "cross"}
        """Those of the tales that a campaign can be made of."""
        self.heroes = cards.heroes
        self.items = cards.items
        self.companions = cards.companions
        self.milestones = cards.milestones
        self.monsters = {
            name: entry for name, entry in cards.milestones.items() if isinstance(entry, Monster)
        }
        self.entries: dict[str, Model] = {
            name: entry for _, section in cards for name, entry in section.items()
        }
        self.traits: dict[str, Traits] = {**self.heroes, **self.items, **self.companions}
        goals = (adventure.goal for adventure in cards.adventures.values())
        self.burdens = {goal.item for goal in goals if isinstance(goal, Carry)}
        """The items that goals ask to be carried home."""


@dataclass(frozen=True)
class Box:
    pack: Pack
    catalogue: Catalogue
    tracks: dict[str, Board]
    """By adventure."""


@cache
def open_box(folder: Path = BUILT_IN, maps: Path = TRACKS) -> Box:
    """Raises ContentError or BoardError."""
    pack = read_pack(folder)
    for edition in pack.editions(_RETIRABLE):
        cards = edition.validate(Cards, {})
        tracks = {name: load_board(maps / f"{name}.tmx") for name in cards.adventures}
        if problems := list(_cross_check(pack, cards, tracks)):
            raise ContentError(problems)
    return Box(pack, Catalogue(cards), tracks)


def _cross_check(pack: Pack, cards: Cards, tracks: dict[str, Board]) -> Iterator[Problem]:
    sections: dict[str, str] = {}
    for section, entries in cards:
        for name in entries:
            if sections.setdefault(name, section) != section:
                yield pack.problem((section, name), f"the id is also used in {sections[name]}")
    if len(cards.heroes) < MAX_SEATS:
        yield pack.problem(("heroes",), f"{MAX_SEATS} seats need as many heroes")
    for name, adventure in cards.adventures.items():
        for fault in faults_of_adventure(
            name, adventure, tracks[name], cards.milestones, cards.items
        ):
            yield pack.problem(("adventures", name), fault)
