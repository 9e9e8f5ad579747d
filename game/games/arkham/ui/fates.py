"""An investigator goes insane, is knocked out, is lost, is jailed or is devoured."""

from functools import partial

from game.games.arkham import events as ev
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.ui.arena.fate import Fate, Place, draw_fate
from game.ui.drawing.cutouts import cutout_of
from game.ui.table.stage import Scene

FATES = {
    "sanity": Fate("arena/insane", 370, Place(480, 290), Place(480, 300, -9), (190, 235, 200)),
    "stamina": Fate("arena/felled", 420, Place(500, 255), Place(470, 285, 18), (235, 205, 175)),
    "lost": Fate("arena/lost", 280, Place(400, 330, 8), Place(490, 262, -32), (190, 190, 255)),
    "jailed": Fate("arena/jailed", 380, Place(480, 300), Place(480, 300), (205, 210, 235), 300),
    "devoured": Fate("arena/devoured", 300, Place(480, 250), Place(480, 310, 16), (255, 160, 140)),
}


def fate_of(event: ev.Collapsed | ev.TakenAway) -> Fate:
    return FATES[event.vital if isinstance(event, ev.Collapsed) else event.absence]


def fate_scene(context: ViewContext) -> Scene | None:
    event = context.moment.event
    if not isinstance(event, ev.Collapsed | ev.TakenAway):
        return None
    figure = cutout_of(art.investigator(context.state.sheets[event.seat].who))
    told, moment = context.memory.told, context.moment
    return partial(draw_fate, fate=fate_of(event), figure=figure, told=told, moment=moment)
