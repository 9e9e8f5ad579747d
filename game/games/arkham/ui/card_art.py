"""Any entry of the catalogue as a card."""

from game.games.arkham.cards import people
from game.games.arkham.cards.acts import Act, Onslaught, owner_of
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.ladder import Harbinger, Patron
from game.games.arkham.cards.mythos import Environment, Headline, Reshuffle, Rumor
from game.games.arkham.cards.places import FollowUp, TownEncounter, World, WorldEncounter
from game.games.arkham.cards.stories import Mark, Scar, Story
from game.games.arkham.cards.terms import At
from game.games.arkham.position import Position
from game.games.arkham.state import Sheet
from game.games.arkham.text import Narrator
from game.games.arkham.ui import art
from game.games.arkham.ui.maps import HOME, Maps
from game.ui.drawing import theme
from game.ui.drawing.figures import spotlit
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Greyed, Layer, Picture, stack
from game.ui.drawing.portraits import pack_picture
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import MapExcerpt
from game.ui.table.marks import medallion
from game.ui.widgets.cards import Card, Legend

_RIBBONS: dict[str, Colour] = {
    "common": (150, 100, 50),
    "deputy": (60, 90, 150),
    "unique": (160, 44, 44),
    "spell": (104, 62, 160),
    "skill": (36, 116, 120),
    "ally": (160, 96, 30),
    "monster": (44, 108, 72),
    "headline": (96, 88, 76),
    "reshuffle": (96, 88, 76),
    "environment": (44, 96, 136),
    "rumor": (140, 40, 60),
    "investigator": (50, 76, 126),
    "ancient_one": (112, 24, 34),
    "story": (126, 84, 44),
    "gifts": (150, 118, 34),
    "griefs": (72, 78, 96),
    "stamina": (134, 44, 40),
    "sanity": (82, 56, 128),
    "patrons": (168, 118, 28),
    "harbingers": (70, 30, 84),
    "town": (46, 70, 108),
    "world": (98, 52, 126),
}
_VISTA = (452, 288)
_INLINE = frozenset(("sanity", "stamina", "clues", "doom", "terror", "seals"))
_QUIET = frozenset(("check", "round", "first", "cup", "mythos", "encounters", "upkeep", "movement"))


class CardArt:
    def __init__(self, position: Position, words: Narrator, maps: Maps) -> None:
        self.maps = maps
        self._catalogue = position.catalogue
        self._position = position
        self._words = words
        self._cards: dict[tuple[str, int | None], Card] = {}

    @property
    def legend(self) -> Legend:
        return Legend(self._words.glossary(), art.icon, _INLINE, _QUIET)

    def has_card(self, name: str) -> bool:
        return name in self._catalogue.entries or name in self._position.state.spaces

    def card(self, name: str, sheet: Sheet | None = None) -> Card:
        """Return an entry's card. A monster's has the figures that this investigator would meet."""
        if (key := (name, sheet.seat if sheet else None)) not in self._cards:
            picture, colour = self.picture(name)
            self._cards[key] = Card(picture, colour, *self._words.face(name, sheet), self.legend)
        return self._cards[key]

    def forget(self) -> None:
        """Have the cards worded anew, because the state has changed."""
        self._cards.clear()

    def gate_card(self, marker: str) -> Card:
        gate = self._catalogue.gates[marker]
        rings = [Layer(art.gate(tint), 0.8) for tint in self.tints(marker)]
        if gate.split:
            rings = [ring._replace(x=x) for ring, x in zip(rings, (0.36, 0.64), strict=True)]
        picture = stack(Layer(self._vista(gate.world)), *rings)
        return Card(picture, _RIBBONS["world"], *self._words.gate_face(marker), self.legend)

    def tints(self, marker: str) -> list[Colour]:
        worlds = self._catalogue.gates[marker].worlds
        return [theme.from_hex(self._catalogue.worlds[world].tint) for world in worlds]

    def tint(self, marker: str) -> Colour:
        return self.tints(marker)[0]

    def monster_token(self, kind: str) -> Picture:
        return art.monster_token(self.picture(kind)[0], self._catalogue.monsters[kind].symbol)

    def picture(self, name: str) -> tuple[Picture, Colour]:
        """Return an entry's picture, and the colour of its ribbon."""
        entry = self._catalogue.entries.get(name)
        match entry:
            case people.Card(deck=kind) | (
                Headline(kind=kind)
                | Environment(kind=kind)
                | Rumor(kind=kind)
                | Reshuffle(kind=kind)
            ):
                return art.card(name, entry.emblem, kind), _RIBBONS[kind]
            case Patron() | Harbinger():
                section = "patrons" if isinstance(entry, Patron) else "harbingers"
                return art.ladder_card(section, name, entry.emblem), _RIBBONS[section]
            case Monster():
                return art.monster(name, entry.emblem, entry.family), _RIBBONS["monster"]
            case people.Investigator():
                return art.investigator(name, focus=0.44), _RIBBONS["investigator"]
            case AncientOne() | Act() | Onslaught():
                return art.ancient_one(owner_of(name)), _RIBBONS["ancient_one"]
            case TownEncounter():
                vista = self._vista(entry.location)
                return pack_picture("encounters", name, vista, vista), _RIBBONS["town"]
            case WorldEncounter():
                vista = self._vista(entry.world or self._world_for(name))
                return pack_picture("world_encounters", name, vista, vista), _RIBBONS["world"]
            case FollowUp():
                scene = self.picture(self._catalogue.set_going_by[name])[0]
                return pack_picture("follow_ups", name, scene, scene), _RIBBONS["rumor"]
            case Story():
                scene = self._scene_of(entry)
                return pack_picture("stories", name, scene, scene), _RIBBONS["story"]
            case Scar():
                return art.scar(name, entry.emblem), _RIBBONS[entry.vital]
            case Mark():
                return self._gift_or_grief(name)
            case World() | None:
                return self._vista(self._position.state.world_of(name) or name), _RIBBONS["world"]
        return self._vista(name), _RIBBONS["town"]

    def landmark(self, world: str) -> Picture:
        """Return a picture of what stands in the world's second area."""
        atlas = self.maps.picturing(world)
        area = atlas.maps[world]
        x, y = area.left + area.width * 0.745, area.top + area.height * 0.35
        part = around((x, y), min(area.size) / 2)
        return MapExcerpt(atlas, (*part.topleft, *part.size))

    def _scene_of(self, story: Story) -> Picture:
        """Return its investigator before the first place that it names, or before his home."""
        named = [zone.space for step in story.steps for zone in step.at if isinstance(zone, At)]
        place = named[0] if named else self._catalogue.investigators[story.investigator].home
        face = medallion(art.investigator(story.investigator), theme.BRASS)
        return stack(Layer(self._vista(place)), Layer(face, 0.62, 0.24, 0.62))

    def _gift_or_grief(self, name: str) -> tuple[Picture, Colour]:
        section = "gifts" if name in self._catalogue.gifts else "griefs"
        story = self._catalogue.marked_by.get(name)
        scene = self._scene_of(story) if story else self._vista(HOME)
        scene = spotlit(scene) if section == "gifts" else Greyed(scene)
        return pack_picture(section, name, scene, scene), _RIBBONS[section]

    def _world_for(self, encounter: str) -> str:
        """Return the acting investigator's world, or else the first that has this encounter."""
        state, catalogue = self._position.state, self._catalogue
        here = state.world_of(state.sheets[state.acting].space) if state.sheets else None
        worlds = (world for world, met in catalogue.encounters_in.items() if encounter in met)
        return here or next(worlds, next(iter(catalogue.worlds)))

    def _vista(self, name: str) -> Picture:
        atlas = self.maps.picturing(name)
        if name in atlas.maps:
            area = atlas.maps[name]
            return MapExcerpt(
                atlas, (area.left + 20, area.top + 20, area.width - 40, area.height - 90)
            )
        home = self.maps.atlas(HOME).boards[HOME].spaces
        if name in home and home[name].kind == "holding":
            inside = atlas.boxes[name].scale_by(0.8)
            return MapExcerpt(atlas, (*inside.topleft, *inside.size))
        x, y = atlas.boxes[name].center
        return MapExcerpt(atlas, (x - _VISTA[0] / 2, y - _VISTA[1] / 2 - 6, *_VISTA))
