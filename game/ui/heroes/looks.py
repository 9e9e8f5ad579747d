"""The picture and the card of everything in Hero of Heroes."""

from game.heroes.cards.adventures import Adventure
from game.heroes.cards.catalogue import Box
from game.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.heroes.cards.people import Companion, Hero, Item
from game.heroes.position import Position
from game.text.heroes import Narrator
from game.ui.drawing import theme
from game.ui.drawing.pictures import Emblem, Image, Picture
from game.ui.drawing.portraits import portrait_in
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import Atlas
from game.ui.table.marks import medallion, on_backdrop
from game.ui.widgets.cards import Card

_RIBBONS: dict[str, Colour] = {
    "monster": (176, 40, 32),
    "location": (52, 116, 60),
    "quest": (176, 116, 20),
    "lock": (60, 92, 140),
    "trap": (112, 52, 130),
    "weapon": (140, 60, 40),
    "armour": (70, 90, 120),
    "artifact": (112, 60, 150),
    "potion": (36, 120, 104),
    "legendary": (190, 110, 16),
    "companion": (40, 96, 130),
    "hero": (170, 44, 30),
}
_EMBLEM_INK = (255, 240, 200)


def atlas_of(box: Box, adventure: str) -> Atlas:
    track = box.tracks[adventure]
    return Atlas({track.path: (0, 0)}, {track.path: track})


def icon(word: str) -> Picture:
    return Image(f"folk/pieces/{word}")


def portrait(who: str) -> Picture:
    return portrait_in("heroes", who, focus=0.35)


def token(who: str, seat: int) -> Picture:
    return medallion(portrait(who), theme.SEAT_COLOURS[seat])


def cover(adventure: str) -> Picture:
    return portrait_in("adventures", adventure)


class Looks:
    def __init__(self, position: Position, words: Narrator) -> None:
        self._entries = position.catalogue.entries
        self._words = words

    def has_card(self, name: str) -> bool:
        return name in self._entries

    def card(self, name: str) -> Card:
        picture, colour = self.picture(name)
        return Card(picture, colour, *self._words.face(name))

    def quarry_card(self) -> Card:
        picture = on_backdrop(Image("folk/cards/scene_field"), icon("quarry"), theme.GOLD)
        return Card(picture, _RIBBONS["quest"], *self._words.quarry_face())

    def picture(self, name: str) -> tuple[Picture, Colour]:
        """With the colour of its ribbon."""
        kind: str
        scene: str
        match entry := self._entries[name]:
            case Hero():
                return portrait(name), _RIBBONS["hero"]
            case Adventure():
                return cover(name), _RIBBONS["hero"]
            case Item():
                kind = scene = entry.type
            case Companion():
                kind = scene = "companion"
            case Monster():
                kind = scene = "monster"
            case Location() | Lock() | Trap():
                kind, scene = entry.kind, entry.terrain[0]
            case _:
                raise KeyError(name)
        backdrop = Image(f"folk/cards/scene_{scene}")
        return on_backdrop(backdrop, Emblem(entry.emblem, _EMBLEM_INK), theme.GOLD), _RIBBONS[kind]
