"""The strip along the top: the adventure and its twist, the round, the goal and the decks."""

from functools import partial

from pygame import FRect

from game.games.heroes.position import ROUND_LIMIT
from game.games.heroes.ui.card_art import back_picture, cover, icon
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.goal_stages import draw_stages, goal_note
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Icon, Layer, Picture, Plate, stack
from game.ui.table.chips import Chip, draw_caption, draw_chip
from game.ui.table.panes import is_roomy

_DECKS: dict[str, Picture] = {
    "curio": stack(
        Layer(Plate((112, 60, 150), theme.GOLD, 3)), Layer(Icon("gem", theme.CREAM), 0.7)
    ),
    "loot": stack(
        Layer(Plate((140, 60, 40), theme.GOLD, 3)),
        Layer(Icon("mdi:treasure-chest", theme.CREAM), 0.75),
    ),
    "milestones": back_picture(None),
}


@cached_panel
def draw_status(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    say, state, words = context.say, context.state, context.words
    room, name = inset(box, 3), state.adventure
    if name not in state.campaign:  # the last track was a crossing, so Trade goes by the next
        name = state.campaign[len(state.results)]
    place = say(
        "Adventure {number} of {count}",
        number=state.campaign.index(name) + 1,
        count=len(state.campaign),
    )
    chip = Chip(cover(name), words.name(name), place, partial(context.card_art.card, name))
    draw_chip(canvas, cut_left(room, 210 if is_roomy(canvas) else room.height, gap=4), chip)
    if state.twist:
        card = context.card_art.card(state.twist)
        chip = Chip(card.picture, card.title, words.term("twist"), card.itself)
        draw_chip(canvas, cut_left(room, 190 if is_roomy(canvas) else room.height, gap=4), chip)
    cut_left(room, 6)
    if context.is_at_the_stall:
        about = partial(context.note, "trade")
        canvas.offer(Hotspot("about trade", room.copy(), tip=about, tab_stop=False))
        draw_caption(canvas, room, words.term("trade"), words.explain("trade"))
        return
    limit = say("of {limit} at most", limit=ROUND_LIMIT)
    cell = cut_left(room, 104, gap=4)
    canvas.offer(Hotspot("round", cell.copy(), tip=partial(context.note, "round"), tab_stop=False))
    draw_caption(canvas, cell, say("Round {round}", round=max(1, state.round)), limit)
    decks = {
        "curio": len(state.piles["curio"]),
        "loot": len(state.piles["loot"]),
        "milestones": context.position.deck_size,
    }
    for word, count in decks.items():
        cell = cut_right(room, 28)
        canvas.offer(Hotspot(word, cell.copy(), tip=partial(context.note, word)))
        canvas.picture(_DECKS[word], around(cut_top(cell, 23).center, 16, 22))
        canvas.write(str(count), cell, theme.NAME.sized(13), "centre")
    _draw_goal(canvas, room, context)


def _draw_goal(canvas: Canvas, room: FRect, context: ViewContext) -> None:
    goal, progress = context.words.goal()
    canvas.offer(Hotspot("goal", room.copy(), tip=partial(goal_note, context)))
    mark = around(cut_left(room, 32, gap=4).center, 30)
    canvas.gloss(mark, partial(context.note, "goal"))
    canvas.picture(icon("goal"), mark)
    if context.state.phase == "closing":
        draw_caption(canvas, room, goal, progress)
        return
    below = cut_bottom(room, 18)
    canvas.write(goal, room, theme.NAME.sized(15).inked(theme.GOLD), abridged=True)
    draw_stages(canvas, below, context)
    if canvas.measure(progress, theme.CAPTION).x + 8 <= below.width:
        canvas.write(progress, inset(below, 4, 0), theme.CAPTION)
