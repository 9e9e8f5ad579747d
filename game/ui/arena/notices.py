"""What is posted over a battle in acts: the act's rule, the coming attack, and what is left."""

from collections.abc import Sequence

from pygame import FRect

from game.text.wording import Label
from game.ui.arena import panels
from game.ui.arena.model import Badge, Notice, Row
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Picture
from game.ui.table.stage import offer_on_stage
from game.ui.table.view import Moment

_STORY = theme.PROSE.sized(15).inked(theme.MIST)
_RULE = theme.BODY.sized(16)
_WIDEST_BANNER = 760


def draw_strip(canvas: Canvas, box: FRect, notice: Notice, moment: Moment) -> None:
    """Draw a notice on one line. Its tip has whatever does not fit."""
    canvas.plate(box, theme.with_alpha(canvas.skin.sunk, 225), notice.colour, radius=8)
    offer_on_stage(canvas, ("notice", notice.title), box, moment, notice.tip)
    room, size = inset(box, 6, 1), min(19, box.height * 0.62)
    canvas.picture(notice.icon, around(cut_left(room, size + 4, gap=5).center, size + 4))
    style = theme.NAME.sized(size).inked(notice.colour)
    width = min(room.width, canvas.measure(notice.title, style).x + 2)
    canvas.write(notice.title, cut_left(room, width, gap=10), style, abridged=True)
    if room.width > 4 * size:
        canvas.write(notice.text, room, _RULE.sized(size * 0.84), abridged=True)


def draw_counts(
    canvas: Canvas, room: FRect, counts: Sequence[tuple[Picture, Row]], is_low: bool, moment: Moment
) -> None:
    """Draw the counts, cutting their place from the right of the room."""
    style = theme.NAME.sized(16 if is_low else 17)
    for icon, (name, figure, tip) in reversed(counts):
        text = figure if is_low else f"{name}: {figure}"
        box = cut_right(room, room.height + canvas.measure(text, style).x + 10, gap=4)
        panels.draw_veil(canvas, box)
        offer_on_stage(canvas, ("count", name), box, moment, tip)
        canvas.picture(icon, inset(cut_left(box, room.height), room.height * 0.16))
        canvas.write(text, box, style)


def draw_notice(canvas: Canvas, room: FRect, notice: Notice, moment: Moment) -> None:
    """Draw a notice in full, cutting its place from the top of the room. Its story goes first."""
    width = room.width - 20
    title = theme.HEADING.sized(19).inked(notice.colour)
    heights = [
        max(26, canvas.measure(notice.title, title, width - 32).y),
        canvas.measure(notice.story, _STORY, width).y + 4 if notice.story else 0,
        canvas.measure(notice.text, _RULE, width).y,
    ]
    if sum(heights) + 18 > room.height:
        heights[1] = 0
    box = cut_top(room, min(room.height, sum(heights) + 18), gap=6)
    canvas.plate(box, theme.with_alpha(canvas.skin.sunk, 230), notice.colour, radius=10)
    offer_on_stage(canvas, ("notice", notice.title), box, moment, notice.tip)
    inside = inset(box, 10, 7)
    heading = cut_top(inside, heights[0], gap=3)
    canvas.picture(notice.icon, around(cut_left(heading, 26, gap=6).center, 26))
    canvas.write(notice.title, heading, title)
    if heights[1]:
        canvas.write(notice.story, cut_top(inside, heights[1]), _STORY, top=True)
    canvas.write(notice.text, inside, _RULE, top=True, abridged=True)


def draw_announcement(canvas: Canvas, board: FRect, words: Label, progress: float) -> None:
    """Draw a title and a few lines across the scene, fading in and out."""
    opacity = min(1, 12 * progress, 12 * (1 - progress)) if progress < 1 else 1
    is_low = board.height < 300
    width, style = min(_WIDEST_BANNER, board.width - 40), theme.PROSE.sized(14 if is_low else 20)
    title, lines = 30 if is_low else 56, canvas.measure(words.detail, style, width).y
    band = around(board.center, board.width + 20, min(board.height, title + lines + 22))
    canvas.cover(band)
    canvas.picture(canvas.plate_of(theme.with_alpha(theme.NIGHT, 240), theme.BRASS), band, opacity)
    room = around(band.center, width, band.height - 12)
    heading = theme.DISPLAY.sized(title * 0.66)
    canvas.write(words.title, cut_top(room, title), heading, "centre", opacity=opacity)
    canvas.write(words.detail, room, style, "centre", top=True, opacity=opacity)


def draw_badge(canvas: Canvas, corner: FRect, badge: Badge, height: float) -> None:
    """Draw a fighter's badge in the lower left of his place, clear of his face."""
    style = theme.STRONG.sized(height * 0.62)
    words = canvas.measure(badge.label, style).x + 6 if badge.label else 0
    box = cut_left(cut_bottom(corner.copy(), height), min(corner.width, height + words))
    canvas.gloss(box, badge.tip)
    canvas.plate(box, theme.with_alpha(theme.NIGHT, 235), theme.BRASS, radius=height / 2)
    canvas.picture(badge.picture, inset(cut_left(box, height), 2))
    if words and box.width >= words - 1:
        canvas.write(badge.label, box, style)
