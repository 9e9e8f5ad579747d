"""A chapter's page: the story so far, and what carries over."""

from functools import partial

from pygame import FRect, Surface

from game.engine import Value
from game.games.arkham.ui import art
from game.games.heroes.cards.catalogue import Box as RoadBox
from game.games.heroes.ui.card_art import cover, token
from game.games.saga.legacy import herald_pins
from game.games.saga.state import SagaState
from game.games.saga.text import chapters, legacy
from game.games.saga.ui.cover import COVER
from game.games.saga.ui.kingdom import KingdomView
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Greyed, Image, Picture, Size
from game.ui.drawing.pictures import cover as crop
from game.ui.table.chips import draw_caption
from game.ui.table.view import Passage, Regions
from game.ui.widgets.buttons import Action, icon_button, switch
from game.ui.widgets.panels import is_cramped, panel, paragraph, rule
from game.ui.widgets.passages import draw_passage
from game.ui.widgets.scrolling import GUTTER, Content, Scroller, height_of
from game.ui.widgets.tips import Note

BACKDROP = COVER.backdrop
_VEIL = theme.with_alpha(theme.NIGHT, 215)
_ROOM_FOR_BOTH = (760, 340)
_LEAST_CAPTIONED = 170
_LEAF_SHAPE = 480 / 540
_GAP = 10


class _LeftLeaf(Value):
    """The page with the rider, from the open book that is the Saga's cover."""

    def paint(self, size: Size) -> Surface:
        height = max(size[1], round(size[0] / _LEAF_SHAPE))
        half = max(1, round(height * _LEAF_SHAPE))
        return crop(BACKDROP.paint((2 * half, height)).subsurface(0, 0, half, height), size)


def illustration_of(saga: SagaState) -> Picture:
    return art.ancient_one(saga.subject) if saga.is_night else _LeftLeaf()


def pair_of(hero: str, investigator: str, seat: int) -> tuple[Picture, Picture]:
    return token(hero, seat), art.token(investigator, seat)


class ChapterPage:
    def __init__(self, road: RoadBox) -> None:
        self._road = road
        self.owed: set[int] = set()
        """The seats whose heroes have yet to be paid for the night that has just ended."""
        self._scrollers = {
            "story": Scroller("story", from_the_end=True),
            "prologue": Scroller("story"),
            "legacy": Scroller("legacy"),
        }
        self._shown = "story"
        """Which of the page's leaves is shown when there is room for only one."""

    def draw(
        self,
        canvas: Canvas,
        regions: Regions,
        night: KingdomView,
        saga: SagaState,
        close: Action | None,
    ) -> None:
        say, page = canvas.say, regions.board.copy()
        panel(canvas, page)
        _draw_contents(canvas, inset(regions.status, 4), night, saga)
        if regions.sheet and regions.sheet.left < page.right - 1:
            page.width = regions.sheet.left - page.left
        if regions.sheet:
            panel(canvas, regions.sheet)
            _draw_subject(canvas, inset(regions.sheet, 6), night, saga)
        if regions.seats and not regions.seats.colliderect(page):
            canvas.picture(BACKDROP, inset(regions.seats, 6))
        story = chapters.story(night.cast, saga)
        tale = "story" if story[1:] else "prologue"
        titles = {
            tale: say("The story so far") if story[1:] else say("Prologue"),
            "legacy": say("Who is who") if saga.chapter == 1 else say("What carries over"),
        }
        contents: dict[str, Content] = {
            tale: partial(_draw_story, story),
            "legacy": partial(self._draw_legacy, night, saga),
        }
        is_small = page.width < _ROOM_FOR_BOTH[0] or page.height < _ROOM_FOR_BOTH[1]
        room = inset(page, 6 if is_small else 18)
        width = min(room.height * _LEAF_SHAPE, room.width * (0.26 if is_small else 0.42))
        plate = cut_left(room, width, gap=6 if is_small else 16)
        canvas.offer(Hotspot("illustration", plate, tab_stop=False))
        canvas.picture(illustration_of(saga), plate)
        heading = cut_top(room, 28, gap=4) if is_small else cut_top(room, 48, gap=6)
        if not is_small:
            title = chapters.heading(night.cast, saga.chapter, saga.subject)
            canvas.write(
                title, inset(heading, 44 if close else 0, 2), theme.DISPLAY.sized(28), "centre"
            )
        if close:
            corner = inset(cut_right(heading, heading.height, gap=4), 0 if is_small else 7)
            icon_button(canvas, "close", corner, "mdi:close", say("Back to the game"), close)
        if is_small:  # the bar names the chapter
            shown = self._shown if self._shown in titles else tale
            switch(canvas, "leaf", heading, titles, shown, partial(setattr, self, "_shown"))
            self._draw_sheet(canvas, room, shown, "", contents[shown])
            return
        # The story takes what the legacy leaves, but never less than a fair share.
        spare = room.height - _GAP - _sheet_height(canvas, room.width, contents["legacy"])
        most = max(spare, room.height * 0.4)
        told = cut_top(room, min(most, _sheet_height(canvas, room.width, contents[tale])), _GAP)
        for key, box in zip(titles, (told, room), strict=True):
            self._draw_sheet(canvas, box, key, titles[key], contents[key])

    def _draw_sheet(
        self, canvas: Canvas, box: FRect, key: str, title: str, content: Content
    ) -> None:
        needed = height_of(canvas, box.width - 32, content)
        canvas.plate(box, _VEIL, theme.BRASS)
        room = inset(box, 16, 8)
        if title:
            canvas.write(title, cut_top(room, 26), theme.HEADING.sized(18))
            rule(canvas, cut_top(room, 6, gap=5))
        room.width += GUTTER
        self._scrollers[key].draw(canvas, room, content, needed)

    def _draw_legacy(
        self, night: KingdomView, saga: SagaState, canvas: Canvas, room: FRect
    ) -> None:
        cast, say, rows = night.cast, canvas.say, []
        for hero, who in zip(cast.road.state.sheets, saga.investigators, strict=True):
            road, town = night.road.card_art.card(hero.who), night.town.card_art.card(who)
            pair, card = pair_of(hero.who, who, hero.seat), town if saga.is_night else road
            text = legacy.carried(cast, saga, hero.seat, hero.seat in self.owed)
            rows.append((Passage(pair[::-1] if saga.is_night else pair, card.title, text), card))
        for herald in herald_pins(self._road, saga, cast.road.state.campaign).values():
            card = night.road.card_art.card(herald)
            rows.append((Passage((card.picture,), card.title, legacy.herald_warning(say)), card))
        for number, (passage, card) in enumerate(rows):
            row = draw_passage(canvas, room, passage, theme.BODY.sized(14))
            canvas.offer(Hotspot(("legacy", number), row, tip=card.itself))


def _sheet_height(canvas: Canvas, width: float, content: Content) -> float:
    return height_of(canvas, width - 32, content) + 54


def _draw_story(paragraphs: list[str], canvas: Canvas, room: FRect) -> None:
    style = theme.PROSE.sized(17 if len(paragraphs) < 4 and not is_cramped(canvas) else 15)
    for number, text in enumerate(paragraphs, start=1):
        ink = theme.GOLD if 1 < number == len(paragraphs) else theme.CREAM
        paragraph(canvas, room, text, style.inked(ink), gap=10)


def _draw_subject(canvas: Canvas, box: FRect, night: KingdomView, saga: SagaState) -> None:
    card = (night.town if saga.is_night else night.road).card_art.card(saga.subject)
    canvas.offer(Hotspot("subject", box.copy(), tip=card.itself))
    canvas.write(card.title, cut_bottom(box, 34), theme.HEADING.sized(20), "centre")
    canvas.picture(card.picture, box)


def _draw_contents(canvas: Canvas, box: FRect, night: KingdomView, saga: SagaState) -> None:
    """Draw every chapter in a row. A night that is still to come hides its Ancient One."""
    cast, say = night.cast, canvas.say
    met = [*(each.ancient_one for each in saga.nights), *[saga.subject] * saga.is_night]
    width = (box.width + 6) / saga.length - 6
    is_narrow = width < _LEAST_CAPTIONED
    widest = box.width - (saga.length - 1) * (box.height + 6)
    for index in range(saga.length):
        number, nth = index + 1, index // 2
        picture: Picture = Image("screens/title")
        title = say("A night in Arkham")
        if number % 2:
            name = cast.road.state.campaign[nth]
            picture, title = cover(name), cast.names.of(name)
        elif nth < len(met):
            picture, title = art.ancient_one(met[nth]), cast.ancient_one(met[nth])
        is_now = number == saga.chapter
        skin, standing = canvas.skin, chapters.standing(cast, saga, number)
        cell = cut_left(box, (widest if is_now else box.height) if is_narrow else width, gap=6)
        canvas.plate(
            cell, skin.raised if is_now else skin.sunk, theme.GOLD if is_now else skin.raised
        )
        room = inset(cell, 3)
        place = around(cut_left(room, room.height, gap=6).center, room.height)
        canvas.picture(Greyed(picture) if number > saga.chapter else picture, place)
        if is_now or not is_narrow:
            draw_caption(canvas, room, title, standing)
        else:
            canvas.offer(Hotspot(("chapter", number), cell, tip=partial(Note, title, standing)))
