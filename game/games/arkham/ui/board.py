"""The town and the Other Worlds: the spaces on offer and the way to them."""

from collections.abc import Mapping
from functools import partial
from math import sin

from game.engine import Option
from game.games.arkham import questions as qs
from game.games.arkham.options import Drive, Pass, PickSpace, Walk
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import inset
from game.ui.drawing.pictures import Halo
from game.ui.table.camera import Camera
from game.ui.table.hint import mark_as_hinted
from game.ui.table.marks import draw_way

Offered = Mapping[str, Option]


def space_options(context: ViewContext) -> dict[str, Option]:
    """Return what a click on each space would choose."""
    found: dict[str, Option] = {}
    for option in context.moment.options:
        if isinstance(option, Walk | Drive | PickSpace):
            found[option.space] = option
    if found and isinstance(context.moment.question, qs.Move) and context.actor:
        found[context.actor.space] = Pass(context.actor.seat)
    return found


def draw_spaces(canvas: Canvas, camera: Camera, context: ViewContext, offered: Offered) -> None:
    atlas, board = camera.atlas, camera.view
    shimmer = 0.75 + 0.25 * sin(canvas.clock * 3.5)
    for world in context.position.catalogue.worlds:
        if world in atlas.maps and not is_in_play(context, world):
            canvas.fill(camera.box(atlas.maps[world]), theme.with_alpha(theme.NIGHT, 150))
    for space in filter(atlas.boxes.__contains__, context.position.closed_locations()):
        canvas.picture(Halo(theme.NIGHT), camera.box(atlas.boxes[space]).scale_by(1.6), 0.8)
    for space, on_map in atlas.boxes.items():
        box, option = camera.box(on_map), offered.get(space)
        tip = partial(context.card_art.card, space)
        hotspot = Hotspot(
            ("space", space), box.copy(), context.moment.click_on_board(option), tip, board
        )
        hotspot.tab_stop = False
        is_lit = canvas.offer(hotspot) or (option is not None and canvas.is_pointed_at(option))
        if option:
            colour = theme.WHITE if is_lit else theme.GOLD
            canvas.glow(inset(box, 4), colour, max(4, 22 * camera.zoom), 1 if is_lit else shimmer)
            if (is_lit or option == context.moment.hint) and isinstance(option, Walk):
                way = [context.state.sheets[option.seat].space, *option.path]
                draw_way(canvas, camera, list(filter(atlas.boxes.__contains__, way)))


def draw_hint(canvas: Canvas, camera: Camera, context: ViewContext, offered: Offered) -> None:
    for space, option in offered.items():
        if option == context.moment.hint and space in camera.atlas.boxes:
            mark_as_hinted(canvas, inset(camera.box(camera.atlas.boxes[space]), 4))


def is_in_play(context: ViewContext, world: str) -> bool:
    state = context.state
    visited = any(state.world_of(sheet.space) == world for sheet in state.sheets)
    return visited or bool(context.position.gates_to(world))
