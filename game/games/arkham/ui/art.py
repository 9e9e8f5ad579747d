"""The picture of everything in Arkham Gates."""

from typing import get_args

from game.games.arkham.cards.terms import Deck, Family, Symbol
from game.ui.drawing import theme
from game.ui.drawing.figures import FigureInScene, figure_in, spotlit
from game.ui.drawing.pictures import (
    Disc,
    Emblem,
    Halo,
    Image,
    Layer,
    Picture,
    Tinted,
    stack,
)
from game.ui.drawing.portraits import pack_picture, portrait_in
from game.ui.drawing.relief import Finish, Relief
from game.ui.drawing.theme import Colour
from game.ui.table.marks import medallion

MONSTERS_SYMBOL = (0.32, 0.84, 0.16)
"""The size of a monster's symbol and its place across and down, as shares of the token."""
_GILT = Finish("gold", (20, 58, 62), (255, 214, 130))
_FINISHES = {
    "spell": Finish("silver", (70, 30, 130), (220, 180, 255)),
    "environment": Finish("silver", (18, 50, 84), (170, 220, 255)),
    "rumor": Finish("gold", (110, 16, 30), (255, 150, 120)),
}
_HORRIBLE = Finish("obsidian", (200, 255, 190), (255, 255, 230))
_SCENES = {"deputy": "common", "reshuffle": "headline"}
_PIECES = {
    "sanity": "sanity",
    "stamina": "stamina",
    "money": "money",
    "clues": "clue",
    "doom": "doom",
    "terror": "terror",
    "seals": "seal",
    "explored": "explored",
    "first": "first_player",
}
_GATE_TINTS = {"gates": (120, 255, 200), "new_gate": (190, 110, 255)}
_GLYPHS: dict[str, tuple[str, Colour]] = {
    "blessed": ("angel-wings", (255, 240, 170)),
    "cursed": ("death-skull", (220, 140, 255)),
    "retainer": ("mdi:cash-clock", (170, 230, 170)),
    "loan": ("mdi:bank", (255, 170, 150)),
    "deputy": ("mdi:police-badge", (150, 200, 255)),
    "member": ("mdi:triangle-outline", (200, 170, 255)),
    "order": ("mdi:bullhorn", (255, 224, 130)),
    "claim": ("mdi:flag-variant", (255, 224, 130)),
    "delayed": ("mdi:timer-sand", (255, 200, 130)),
    "exhausted": ("mdi:sleep", (210, 215, 225)),
    "lost": ("mdi:help-circle-outline", (200, 170, 255)),
    "jailed": ("mdi:handcuffs", (210, 215, 225)),
    "devoured": ("skull", (255, 140, 120)),
    "monsters": ("monster-skull", (170, 255, 170)),
    "outskirts": ("mdi:barn", (255, 200, 130)),
    "closed": ("mdi:lock", (255, 170, 150)),
    "rumor": ("mdi:ear-hearing", (255, 190, 170)),
    "story": ("mdi:book-open-variant", (255, 232, 190)),
    "deadline": ("mdi:timer-sand", (255, 200, 130)),
    "gift": ("mdi:star-four-points", (255, 224, 130)),
    "grief": ("mdi:weather-pouring", (170, 190, 225)),
    "injury": ("mdi:bandage", (255, 150, 130)),
    "madness": ("mdi:brain", (220, 170, 255)),
    "town_track": ("mdi:weather-hurricane", (214, 160, 255)),
    "raid": ("mdi:alarm-light", (150, 200, 255)),
    "martial_law": ("mdi:shield-alert", (255, 170, 150)),
    "devouring_gate": ("shark", (255, 255, 255)),
    "doom_gate": ("hourglass", (255, 170, 80)),
    "endless_gate": ("mdi:infinity", (150, 220, 255)),
    "monstrous_gate": ("monster-skull", (170, 255, 170)),
    "blood_gate": ("mdi:water", (255, 90, 90)),
    "madness_gate": ("mdi:brain", (220, 170, 255)),
    "moving_gate": ("mdi:shoe-print", (255, 235, 130)),
    "environment": ("mdi:cloud", (214, 236, 255)),
    "patron": ("mdi:hand-heart", (255, 224, 130)),
    "harbinger": ("raven", (214, 170, 255)),
    "act": ("mdi:drama-masks", (255, 224, 130)),
    "marked": ("mdi:target", (255, 110, 90)),
    "shield": ("mdi:shield-account", (150, 205, 255)),
    "rites": ("mdi:candelabra-fire", (214, 170, 255)),
    "dismissal": ("mdi:flare", (255, 224, 130)),
    "circle_rite": ("mdi:circle-double", (150, 240, 210)),
    "naming": ("mdi:account-voice", (214, 170, 255)),
    "time": ("hourglass", (255, 170, 80)),
    "speed": ("mdi:run-fast", (255, 224, 130)),
    "sneak": ("mdi:incognito", (190, 220, 235)),
    "fight": ("mdi:boxing-glove", (255, 160, 130)),
    "will": ("mdi:candle", (255, 236, 190)),
    "lore": ("mdi:book-open-page-variant", (210, 180, 255)),
    "luck": ("mdi:clover", (150, 235, 160)),
    "focus": ("mdi:tune-variant", (255, 224, 130)),
    "evade": ("mdi:shoe-print", (190, 220, 235)),
    "horror": ("mdi:eye", (214, 170, 255)),
    "combat": ("crossed-swords", (255, 200, 150)),
    "spell": ("mdi:pentagram", (214, 170, 255)),
    "closing": ("mdi:key-variant", (150, 240, 210)),
    "toughness": ("mdi:shield", (255, 130, 110)),
    "physical": ("revolver", (225, 230, 240)),
    "magical": ("mdi:creation", (214, 170, 255)),
    "hands": ("mdi:hand-back-right", (255, 220, 180)),
    "moves_normal": ("mdi:walk", (240, 230, 205)),
    "moves_stationary": ("mdi:anchor", (255, 224, 110)),
    "moves_fast": ("mdi:chevron-double-right", (255, 130, 110)),
    "moves_flying": ("feathered-wing", (150, 205, 255)),
    "moves_stalking": ("mdi:target", (214, 170, 255)),
    "moves_lurking": ("mdi:spider", (150, 235, 160)),
}


def icon(word: str) -> Picture:
    """Return the icon of a resource, a status, a track, a symbol or a card's figure."""
    if word in get_args(Symbol):
        return Image(f"pieces/symbol_{word}")
    if word in _GATE_TINTS:
        return gate(_GATE_TINTS[word])
    return Image(f"pieces/{_PIECES[word]}") if word in _PIECES else Emblem(*_GLYPHS[word])


def badge(word: str) -> Picture:
    """Return an icon on a dark disc, to lie on the board."""
    return stack(Layer(Disc(theme.BRASS)), Layer(Disc(theme.NIGHT), 0.9), Layer(icon(word), 0.68))


def symbol(name: Symbol) -> Picture:
    return icon(name)


def investigator(who: str, focus: float = 0.3) -> Picture:
    return portrait_in("investigators", who, focus)


def ancient_one(name: str) -> Picture:
    return portrait_in("ancient_ones", name, focus=0.3)


def token(who: str, seat: int) -> Picture:
    return medallion(investigator(who), theme.SEAT_COLOURS[seat])


def story_marker(seat: int) -> Picture:
    """Return what marks a place to which a seat's story leads."""
    ring = Layer(Disc(theme.SEAT_COLOURS[seat]))
    return stack(ring, Layer(Disc(theme.NIGHT), 0.8), Layer(icon("story"), 0.58))


def scar(name: str, emblem: str) -> Picture:
    scene = Image("cards/scene_rumor")
    usual = FigureInScene(scene, Relief(emblem, _FINISHES["rumor"]))
    return figure_in("pictures", name) or pack_picture("scars", name, scene, usual)


def monster(name: str, emblem: str, family: Family) -> Picture:
    figure = figure_in("figures", name) or Relief(emblem, _HORRIBLE)
    scene = Image(f"cards/scene_{family}")
    return pack_picture("monsters", name, scene, FigureInScene(scene, figure))


def monster_token(picture: Picture, sign: Symbol) -> Picture:
    return stack(
        Layer(picture, 0.86),
        Layer(Image("pieces/monster_tile")),
        Layer(symbol(sign), *MONSTERS_SYMBOL),
    )


def swirl(tint: Colour) -> Picture:
    return stack(
        Layer(Tinted(Image("pieces/gate_swirl"), tint)),
        Layer(Tinted(Halo(tint), (255, 255, 255, 170)), 0.9),
        Layer(Halo(theme.WHITE), 0.3),
    )


def gate(tint: Colour) -> Picture:
    return stack(Layer(swirl(tint)), Layer(Image("pieces/gate_ring")))


def ladder_card(section: str, name: str, emblem: str) -> Picture:
    """Return the picture of a Patron or a Harbinger."""
    kind, finish = ("ally", _GILT) if section == "patrons" else ("spirit", _HORRIBLE)
    scene = Image(f"cards/scene_{kind}")
    usual = FigureInScene(scene, Relief(emblem, finish))
    return figure_in("pictures", name) or pack_picture(section, name, scene, usual)


def card(name: str, emblem: str, kind: str) -> Picture:
    """Return the picture of a card that an investigator holds, or of a Mythos card."""
    if picture := figure_in("pictures", name):
        return picture
    scene = Image(f"cards/scene_{_SCENES.get(kind, kind)}")
    if figure := figure_in("figures", name):
        return FigureInScene(spotlit(scene), figure)
    usual = FigureInScene(scene, Relief(emblem, _FINISHES.get(kind, _GILT)))
    return pack_picture("cards" if kind in get_args(Deck) else "mythos", name, scene, usual)
