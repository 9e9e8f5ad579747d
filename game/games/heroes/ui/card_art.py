"""The picture and the card of everything in Hero of Heroes."""

from dataclasses import replace
from itertools import product, starmap
from typing import get_args

from game.games.heroes.cards.adventures import Adventure, Twist
from game.games.heroes.cards.backs import Back
from game.games.heroes.cards.catalogue import Box
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.people import Companion, Hero, Item
from game.games.heroes.cards.perks import Boon, Talent, Trick
from game.games.heroes.cards.powers import favour
from game.games.heroes.cards.terms import STANCES, STATS, Omen, Terrain
from game.games.heroes.perils import Peril
from game.games.heroes.position import Position
from game.games.heroes.text import Narrator
from game.ui.drawing import theme
from game.ui.drawing.figures import FigureInScene, figure_in, spotlit
from game.ui.drawing.pictures import Disc, Emblem, Icon, Image, Layer, Picture, Stretched, stack
from game.ui.drawing.portraits import pack_picture, portrait_in
from game.ui.drawing.relief import Finish, Relief
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import Atlas
from game.ui.table.marks import Composed, medallion
from game.ui.widgets.cards import Card, Legend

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
    "trick": (124, 44, 128),
    "talent": (30, 100, 150),
    "boon": (170, 104, 12),
    "twist": (60, 60, 140),
}
_AIMS: dict[int, Colour] = {1: (28, 122, 58), 0: _RIBBONS["trick"], -1: (190, 36, 28)}
"""The ground of a Trick's token, by whether it helps its target, may do either, or harms him."""
_GILT = Finish("gold", (150, 30, 24), (255, 236, 170))
_FINISHES = {
    "weapon": Finish("silver", (110, 36, 26), (255, 236, 200)),
    "armour": Finish("silver", (30, 52, 96), (230, 240, 255)),
    "potion": Finish("gold", (16, 104, 84), (210, 255, 210)),
    "lock": Finish("silver", (30, 52, 96), (230, 240, 255)),
    "trap": Finish("obsidian", (240, 170, 90), (255, 220, 190)),
    "talent": Finish("gold", (20, 60, 110), (230, 240, 255)),
    "trick": Finish("gold", (70, 20, 80), (255, 226, 250)),
    "twist": Finish("silver", (30, 30, 90), (230, 230, 255)),
    "monster": Finish("obsidian", (255, 130, 70), (255, 220, 170)),
}
_KINDS = {"quest": "mdi:help", "lock": "mdi:lock", "trap": "mdi:exclamation-thick"}
_TERRAINS: dict[Terrain, str] = {
    "forest": "mdi:pine-tree",
    "marsh": "mdi:grass",
    "water": "mdi:waves",
    "field": "mdi:barley",
    "mountain": "mdi:image-filter-hdr",
    "village": "mdi:home",
    "road": "mdi:road-variant",
}
_GLYPHS: dict[str, tuple[str, Colour]] = {
    "damage": ("mdi:heart-broken", (255, 190, 90)),
    "roll": ("mdi:dice-5", theme.CREAM),
    "danger": ("mdi:skull", theme.WHITE),
    "talent": ("mdi:school", (140, 205, 255)),
    "boon": ("mdi:gift", theme.GOLD),
    "twist": ("mdi:weather-tornado", (190, 190, 255)),
}
_FILES: dict[str, str] = {
    **{omen: f"omen_{omen}" for omen in get_args(Omen)},
    **{stance: f"stance_{stance}" for stance in STANCES},
    **{move: f"move_{move}" for move in MOVES},
    "trophies": "trophy",
}
"""The pictures of the words that are not also their files' names."""
_BACKS = {back.id: back for back in starmap(Back, product(get_args(Omen), (1, 2, 3)))}
_INLINE = frozenset((*STATS, "experience", "glory"))
_QUIET = frozenset(("trial", "roll", "milestones", "inventory", "goal", "level", "clash"))


def atlas_of(box: Box, adventure: str) -> Atlas:
    track = box.tracks[adventure]
    return Atlas({track.path: (0, 0)}, {track.path: track})


def icon(word: str) -> Picture:
    for terrain in _TERRAINS:
        if word == terrain:
            return terrain_badge(terrain)
    if word in _BACKS:
        return Composed(((back_picture(_BACKS[word]), (0.14, 0, 0.72, 1)),))
    if word in _GLYPHS:
        return Emblem(*_GLYPHS[word])
    return Image(f"folk/pieces/{_FILES.get(word, word)}")


def back_picture(back: Back | None) -> Picture:
    """Return a face-down Milestone. One that has just been laid has a plain back."""
    return Stretched(name_of_back(back) if back else "folk/cards/back")


def name_of_back(back: Back) -> str:
    return f"folk/cards/back_{back.omen}_{back.danger}"


def kind_badge(kind: str) -> Picture | None:
    """Return a badge for a kind of Milestone that only its frame's colour would tell apart."""
    if kind not in _KINDS:
        return None
    return medallion(
        stack(Layer(Disc(_RIBBONS[kind])), Layer(Icon(_KINDS[kind], theme.WHITE), 0.72)),
        theme.CREAM,
    )


def peril_badge(peril: Peril) -> Picture:
    sign = Icon("mdi:skull" if peril == Peril.CERTAIN else "mdi:alert", theme.WHITE)
    return medallion(stack(Layer(Disc(_RIBBONS["monster"])), Layer(sign, 0.72)), theme.CREAM)


def terrain_badge(terrain: Terrain) -> Picture:
    sign = Layer(Icon(_TERRAINS[terrain], theme.SEPIA), 0.66)
    return stack(Layer(Disc(theme.SEPIA)), Layer(Disc(theme.CREAM), 0.9), sign)


def portrait(who: str, focus: float = 0.35) -> Picture:
    return portrait_in("heroes", who, focus)


def token(who: str, seat: int) -> Picture:
    return medallion(portrait(who), theme.SEAT_COLOURS[seat])


def cover(adventure: str) -> Picture:
    return portrait_in("adventures", adventure)


class CardArt:
    def __init__(self, position: Position, words: Narrator) -> None:
        self._entries = position.catalogue.entries
        self._position, self._words = position, words
        self._cards: dict[str, Card] = {}

    @property
    def legend(self) -> Legend:
        return Legend(self._words.glossary(), icon, _INLINE, _QUIET)

    def has_card(self, name: str) -> bool:
        return name in self._entries

    def card(self, name: str) -> Card:
        if name not in self._cards:
            picture, colour = self.picture(name)
            card = Card(picture, colour, *self._words.face(name), self.legend)
            if any(sheet.who == name for sheet in self._position.state.sheets):
                # In play a hero's story gives its room to his portrait.
                card = replace(card, story="", is_a_portrait=True)
            self._cards[name] = card
        return self._cards[name]

    def with_its_story(self, name: str) -> Card:
        """Return a card with the story that a hero's goes without in play."""
        return replace(self.card(name), story=self._words.face(name).story)

    def forget(self) -> None:
        """Have the cards worded anew, because the state has changed."""
        self._cards.clear()

    def quarry_card(self) -> Card:
        picture = FigureInScene(_scene("field"), stack(Layer(icon("quarry"), 0.8)))
        return Card(picture, _RIBBONS["quest"], *self._words.quarry_face(), self.legend)

    def picture(self, name: str) -> tuple[Picture, Colour]:
        """Return a card's picture, and the colour of its ribbon."""
        kind: str
        match entry := self._entries[name]:
            case Hero():
                return portrait(name, focus=0.5), _RIBBONS["hero"]
            case Adventure():
                return cover(name), _RIBBONS["hero"]
            case Item():
                section, kind, scene = "items", entry.type, _scene(entry.type)
            case Companion():
                section, kind, scene = "companions", "companion", _scene("companion")
            case Monster():
                lair = figure_in("folk/cards", f"lair_{entry.adventure}")
                section, kind, scene = "milestones", "monster", lair or _scene("monster")
            case Location() | Lock() | Trap():
                section, kind, scene = "milestones", entry.kind, _scene(entry.terrain[0])
            case Trick():
                section, kind, scene = "tricks", "trick", _scene("trick")
            case Talent():
                section, kind, scene = "talents", "talent", _scene("talent")
            case Boon():
                section, kind, scene = "boons", "boon", _scene("boon")
            case Twist():
                section, kind, scene = "twists", "twist", _scene("twist")
            case _:
                raise KeyError(name)
        figure = figure_in("folk/figures", name) or Relief(entry.emblem, _FINISHES.get(kind, _GILT))
        return pack_picture(section, name, scene, FigureInScene(scene, figure)), _RIBBONS[kind]

    def badge(self, name: str) -> Picture:
        """Return a Trick, a Talent or a boon as a token that can be told apart when it is tiny."""
        entry = self._entries[name]
        assert isinstance(entry, Trick | Talent | Boon)
        if isinstance(entry, Trick):
            ground = _AIMS[favour(entry.feat)]
        else:
            ground = _RIBBONS["talent" if isinstance(entry, Talent) else "boon"]
        sign = Layer(Icon(entry.emblem, theme.WHITE), 0.66)
        return stack(Layer(Disc(theme.CREAM)), Layer(Disc(ground), 0.9), sign)


def _scene(name: str) -> Picture:
    return spotlit(Image(f"folk/cards/scene_{name}"))
