"""A chapter's page: the story so far, and what carries over."""

from pygame import FRect

from game.saga.state import SagaState
from game.text.saga import chapters
from game.ui.arkham import art
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Greyed, Image, Picture
from game.ui.heroes.looks import cover, token
from game.ui.saga.kingdom import KingdomView
from game.ui.table.chips import draw_caption
from game.ui.table.view import Passage, Regions
from game.ui.widgets.buttons import Action, icon_button
from game.ui.widgets.panels import rule
from game.ui.widgets.passages import draw_passage
from game.ui.widgets.scrolling import Scroller

BACKDROP = Image("screens/saga")
_VEIL = theme.veiled(theme.NIGHT, 215)
_PARAGRAPH_GAP = 12
_TALLEST_ROW = 84


def pair_of(hero: str, investigator: str, seat: int) -> tuple[Picture, Picture]:
    return token(hero, seat), art.token(investigator, seat)


class ChapterPage:
    def __init__(self) -> None:
        self._scroller = Scroller("story", from_the_end=True)

    def draw(
        self,
        canvas: Canvas,
        regions: Regions,
        night: KingdomView,
        saga: SagaState,
        close: Action | None,
    ) -> None:
        page = regions.board.union(regions.seats)
        canvas.picture(BACKDROP, page)
        _draw_contents(canvas, inset(regions.status, 4), night, saga)
        _draw_subject(canvas, inset(regions.sheet, 6), night, saga)
        room = inset(page, 18)
        title = chapters.heading(night.cast, saga.chapter, saga.subject)
        heading = cut_top(room, 48, gap=12)
        canvas.plate(heading, _VEIL, theme.BRASS)
        canvas.write(title, inset(heading, 48, 2), theme.DISPLAY.sized(28), "centre")
        if close:
            corner = inset(cut_right(heading, 48), 7)
            icon_button(canvas, "close", corner, "mdi:close", canvas.say("Back to the game"), close)
        story, legacy = grid(room, 2, gap=14)
        self._draw_story(canvas, story, chapters.story(night.cast, saga))
        _draw_legacy(canvas, legacy, night, saga)

    def _draw_story(self, canvas: Canvas, box: FRect, paragraphs: list[str]) -> None:
        style = theme.PROSE.sized(17 if len(paragraphs) < 4 else 15)
        width = Scroller.width_in(inset(box, 16))
        heights = [canvas.measure(each, style, width).y + _PARAGRAPH_GAP for each in paragraphs]
        title = canvas.say("The story so far") if paragraphs[1:] else canvas.say("Prologue")
        room = _sheet(canvas, box, title, sum(heights))
        with self._scroller.view(canvas, room, sum(heights)) as rows:
            for number, (text, height) in enumerate(zip(paragraphs, heights, strict=True), start=1):
                ink = theme.GOLD if 1 < number == len(paragraphs) else theme.CREAM
                canvas.write(text, cut_top(rows, height), style.inked(ink), top=True)


def _sheet(canvas: Canvas, box: FRect, title: str, needed: float) -> FRect:
    """No taller than its matter, so that the picture shows. Returns the room under its title."""
    box = FRect(box.topleft, (box.width, min(box.height, needed + 58)))
    canvas.plate(box, _VEIL, theme.BRASS)
    room = inset(box, 16, 10)
    canvas.write(title, cut_top(room, 26), theme.HEADING.sized(18))
    rule(canvas, cut_top(room, 6, gap=5))
    return room


def _draw_legacy(canvas: Canvas, box: FRect, night: KingdomView, saga: SagaState) -> None:
    cast, say, rows = night.cast, canvas.say, []
    for hero, who in zip(cast.road.state.sheets, saga.investigators, strict=True):
        road, town = night.road.looks.card(hero.who), night.town.looks.card(who)
        pair, card = pair_of(hero.who, who, hero.seat), town if saga.is_night else road
        text = chapters.carried(cast, saga, hero.seat)
        rows.append((Passage(pair[::-1] if saga.is_night else pair, card.title, text), card))
    if herald := chapters.herald(cast, saga):
        card = night.road.looks.card(herald)
        rows.append((Passage((card.picture,), card.title, chapters.herald_warning(say)), card))
    title = say("Who is who") if saga.chapter == 1 else say("What carries over")
    room = _sheet(canvas, box, title, _TALLEST_ROW * len(rows))
    for number, ((passage, card), row) in enumerate(
        zip(rows, grid(room, 1, len(rows), 4), strict=True)
    ):
        canvas.offer(Hotspot(("legacy", number), row.copy(), tip=card.itself))
        draw_passage(canvas, row, passage, theme.BODY.sized(14))


def _draw_subject(canvas: Canvas, box: FRect, night: KingdomView, saga: SagaState) -> None:
    card = (night.town if saga.is_night else night.road).looks.card(saga.subject)
    canvas.offer(Hotspot("subject", box.copy(), tip=card.itself))
    canvas.write(card.title, cut_bottom(box, 34), theme.HEADING.sized(20), "centre")
    canvas.picture(card.picture, box)


def _draw_contents(canvas: Canvas, box: FRect, night: KingdomView, saga: SagaState) -> None:
    """Every chapter in a row. A night that is still to come keeps its Ancient One to itself."""
    cast, say = night.cast, canvas.say
    met = [*(each.ancient_one for each in saga.nights), *[saga.subject] * saga.is_night]
    for index, cell in enumerate(grid(box, saga.length, gap=6)):
        number, nth = index + 1, index // 2
        picture: Picture = Image("screens/title")
        title = say("A night in Arkham")
        if number % 2:
            name = cast.road.state.campaign[nth]
            picture, title = cover(name), cast.names.of(name)
        elif nth < len(met):
            picture, title = art.ancient_one(met[nth]), cast.ancient_one(met[nth])
        is_now = number == saga.chapter
        skin = canvas.skin
        canvas.plate(
            cell, skin.raised if is_now else skin.sunk, theme.GOLD if is_now else skin.raised
        )
        room = inset(cell, 3)
        place = around(cut_left(room, room.height, gap=6).center, room.height)
        canvas.picture(Greyed(picture) if number > saga.chapter else picture, place)
        draw_caption(canvas, room, title, chapters.standing(cast, saga, number))
