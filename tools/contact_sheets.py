"""Lay out the art for judging: `python tools/contact_sheets.py FOLDER [SHEET ...]`.

Each sheet is a PNG of one kind of picture, painted as the game paints it, with its ids beneath.
The sheet "cards" is a set of pages with every whole card, and "cards-ru" has them in Russian.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.games.arkham.cards import catalogue as arkham_cards
from game.games.arkham.position import Position as ArkhamPosition
from game.games.arkham.state import ArkhamState
from game.games.arkham.text import Narrator as ArkhamNarrator
from game.games.arkham.ui import art
from game.games.arkham.ui.card_art import CardArt as ArkhamLooks
from game.games.arkham.ui.maps import Maps
from game.games.arkham.ui.reference import reference_content as arkham_reference
from game.games.heroes.cards import catalogue as heroes_cards
from game.games.heroes.position import Position as HeroesPosition
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator as HeroesNarrator
from game.games.heroes.ui import card_art as folk
from game.games.heroes.ui.reference import reference_content as heroes_reference
from game.text import Language, language
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, DisplayOptions
from game.ui.drawing.fonts import font
from game.ui.drawing.hotspots import InputState
from game.ui.drawing.layout import grid, inset
from game.ui.drawing.pictures import Image, Picture, Size, painted
from game.ui.game_cover import covers
from game.ui.table.atlas import MapExcerpt

WIDTH = 1800
GAP, CAPTION = 8, 16
CARD, PORTRAIT, SCREEN = (214, 132), (214, 214), (590, 332)
TOKENS = (56, 28)
ON_STAGE, CARDS_ON_A_PAGE = (380, 588), (5, 3)
WHOLE_CARDS = {"cards": "en", "cards-ru": "ru"}


class Sheet(NamedTuple):
    pictures: Mapping[str, Picture]
    size: Size
    as_tokens: bool = False
    """Each is shown at the sizes of a token, in colour and in grey."""


def arkham_sheets() -> dict[str, Sheet]:
    box = arkham_cards.open_box()
    cards = box.catalogue
    position = ArkhamPosition(cards, ArkhamState())
    card_art = ArkhamLooks(position, ArkhamNarrator(Language("en"), position), Maps(box))

    def sheet(names: Iterable[str], size: Size = CARD) -> Sheet:
        return Sheet({name: card_art.picture(name)[0] for name in names}, size)

    def deck(*decks: str) -> Sheet:
        return sheet(name for name, card in cards.cards.items() if card.deck in decks)

    def tokens(names: Iterable[str], token: Callable[[str], Picture]) -> Sheet:
        return Sheet({name: token(name) for name in names}, (190, TOKENS[0]), as_tokens=True)

    encounters = {card.location: name for name, card in cards.encounters.items()}
    return {
        "investigators": sheet(cards.investigators, PORTRAIT),
        "investigator_tokens": tokens(cards.investigators, lambda who: art.token(who, 0)),
        "ancient_ones": sheet(cards.ancient_ones, PORTRAIT),
        "ancient_one_tokens": tokens(cards.ancient_ones, art.ancient_one),
        "locations": sheet(name for name in cards.places if card_art.maps.board_of(name)),
        "encounters": sheet(encounters.values()),
        "other_worlds": sheet(cards.worlds, (428, 264)),
        "monsters": sheet(cards.monsters),
        "monster_tokens": tokens(cards.monsters, card_art.monster_token),
        "items": deck("common", "unique", "deputy"),
        "spells": deck("spell", "skill"),
        "allies": deck("ally"),
        "mythos": sheet(cards.mythos),
        "scars": sheet(cards.scars),
        "stories": sheet(cards.stories),
        "icon": tokens(["icon"], lambda name: Image(f"screens/{name}")),
    }


def heroes_sheets() -> dict[str, Sheet]:
    box = heroes_cards.open_box()
    cards = box.catalogue
    position = HeroesPosition(cards, HeroesState())
    card_art = folk.CardArt(position, HeroesNarrator(Language("en"), position))

    def sheet(names: Iterable[str], size: Size = CARD) -> Sheet:
        return Sheet({name: card_art.picture(name)[0] for name in names}, size)

    atlases = {name: folk.atlas_of(box, name) for name in box.tracks}
    tracks = {name: MapExcerpt(it, (0, 0, *it.bounds.size)) for name, it in atlases.items()}
    tokens = {who: folk.token(who, 0) for who in cards.heroes}
    badges = {name: card_art.badge(name) for name in (*cards.tricks, *cards.talents, *cards.boons)}
    return {
        "heroes": sheet(cards.heroes, PORTRAIT),
        "hero_tokens": Sheet(tokens, (190, TOKENS[0]), as_tokens=True),
        "adventures": sheet(cards.tales, (428, 264)),
        "tracks": Sheet(tracks, SCREEN),
        "foes": sheet(cards.monsters),
        "milestones": sheet(name for name in cards.milestones if name not in cards.monsters),
        "loot": sheet(cards.items),
        "companions": sheet(cards.companions),
        "perks": sheet([*cards.tricks, *cards.talents, *cards.boons]),
        "twists": sheet(cards.twists),
        "badges": Sheet(badges, (190, TOKENS[0]), as_tokens=True),
    }


def lay_out(sheet: Sheet) -> Surface:
    across, down = sheet.size[0] + GAP, sheet.size[1] + CAPTION + GAP
    columns = min(WIDTH // across, len(sheet.pictures))
    page = Surface((columns * across + GAP, ceil(len(sheet.pictures) / columns) * down + GAP))
    page.fill(theme.INK)
    for place, (name, picture) in enumerate(sheet.pictures.items()):
        left, top = GAP + place % columns * across, GAP + place // columns * down
        page.blit(font("sans", 13).render(name, True, theme.CREAM), (left, top + sheet.size[1]))
        shown = [painted(picture, sheet.size)]
        if sheet.as_tokens:
            shown = [painted(picture, (side, side)) for side in TOKENS]
            shown += [pygame.transform.grayscale(each) for each in shown]
        for each in shown:
            left = page.blit(each, (left, top)).right + 3
    return page


def pages_of_cards(code: str) -> Iterator[tuple[str, Surface]]:
    """Yield the pages of each deck of the reference, drawn as on the stage of a small window."""
    say, (columns, rows) = language(code), CARDS_ON_A_PAGE
    cell = (ON_STAGE[0] + GAP, ON_STAGE[1] + GAP)
    window = Canvas(Surface((1280, 720)), say, InputState(), 0, DisplayOptions())
    for game, content in (("arkham", arkham_reference), ("heroes", heroes_reference)):
        window.skin = covers()[game].skin
        cards = [make() for deck in content(say, ()).decks() for make in deck.cards.values()]
        for number, first in enumerate(range(0, len(cards), columns * rows), start=1):
            canvas = window.sketch(Surface((columns * cell[0], rows * cell[1])))
            canvas.surface.fill(theme.INK)
            places = grid(inset(canvas.box, GAP / 2), columns, rows, GAP)
            for card, place in zip(cards[first:], places, strict=False):
                place.height = card.height(canvas, place.width, place.height)
                card.draw(canvas, place)
            yield f"{game}-{number:02}", canvas.surface


def main(arguments: list[str]) -> None:
    if not arguments:
        sys.exit(__doc__)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    folder, *wanted = arguments
    sheets = arkham_sheets() | heroes_sheets()
    known = [*sheets, *WHOLE_CARDS]
    if unknown := [name for name in wanted if name not in known]:
        sys.exit(f"There is no sheet {unknown[0]!r}. The sheets are: {', '.join(known)}")
    Path(folder).mkdir(parents=True, exist_ok=True)

    def save(page: Surface, name: str) -> None:
        pygame.image.save(page, path := Path(folder, f"{name}.png"))
        print(path)

    for name in wanted or known:
        if name in WHOLE_CARDS:
            for part, page in pages_of_cards(WHOLE_CARDS[name]):
                save(page, f"{name}-{part}")
        else:
            save(lay_out(sheets[name]), name)


if __name__ == "__main__":
    main(sys.argv[1:])
