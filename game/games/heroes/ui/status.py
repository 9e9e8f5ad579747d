"""The strip along the top: the adventure, the round, the goal and the decks."""

from functools import partial

from pygame import FRect

from game.games.heroes.position import ROUND_LIMIT
from game.games.heroes.ui.card_art import cover, icon
from game.games.heroes.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Stretched
from game.ui.table.chips import Chip, draw_caption, draw_chip
from game.ui.table.panes import is_roomy
from game.ui.widgets.tips import Note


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
    draw_chip(canvas, cut_left(room, 260 if is_roomy(canvas) else room.height, gap=10), chip)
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
        cell = cut_right(room, 88 if is_roomy(canvas) else 28)
        canvas.offer(Hotspot(word, cell.copy(), tip=partial(context.note, word)))
        back = Stretched("folk/cards/back")
        if is_roomy(canvas):
            canvas.picture(back, around(cut_left(cell, 22, gap=5).center, 22, 31))
            canvas.write(str(count), cut_top(cell, 23), theme.NAME.sized(18))
            title = say("Curios") if word == "curio" else words.term(word)
            canvas.write(title, cell, theme.CAPTION.sized(11), top=True)
        else:
            canvas.picture(back, around(cut_top(cell, 23).center, 16, 22))
            canvas.write(str(count), cell, theme.NAME.sized(13), "centre")
    goal, progress = words.goal()
    canvas.offer(Hotspot("goal", room.copy(), tip=partial(Note, progress, words.goal_in_full())))
    mark = around(cut_left(room, 32, gap=4).center, 30)
    canvas.gloss(mark, partial(context.note, "goal"))
    canvas.picture(icon("goal"), mark)
    draw_caption(canvas, room, goal, progress)
