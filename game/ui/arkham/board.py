"""The town and the Other Worlds: names, the spaces on offer, and the way to them."""

from collections.abc import Mapping
from functools import partial
from math import sin

from pygame import FRect, Vector2

from game.arkham.options import Drive, Pass, PickSpace, Walk
from game.engine import Option
from game.ui.arkham.showing import Showing
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, inset
from game.ui.table.camera import Camera
from game.ui.table.hint import mark_as_hinted
from game.ui.table.marks import draw_way

_PLATE_WIDTH = 330
_NAME_SIZE = 42
Offered = Mapping[str, Option]


def space_options(showing: Showing) -> dict[str, Option]:
    """What a click on each space would choose."""
    found: dict[str, Option] = {}
    for option in showing.moment.options:
        if isinstance(option, Walk | Drive | PickSpace):
            found[option.space] = option
    if (
        found
        and showing.moment.question
        and showing.moment.question.topic == "move"
        and showing.actor
    ):
        found[showing.actor.space] = Pass(showing.actor.seat)
    return found


def draw_spaces(
    canvas: Canvas, board: FRect, camera: Camera, showing: Showing, offered: Offered
) -> None:
    atlas = camera.atlas
    shimmer = 0.75 + 0.25 * sin(canvas.clock * 3.5)
    for world in showing.position.catalogue.worlds:
        if world in atlas.maps and not _is_in_play(showing, world):
            canvas.fill(camera.box(atlas.maps[world]), theme.veiled(theme.NIGHT, 150))
    for space in filter(atlas.boxes.__contains__, showing.position.closed_locations()):
        canvas.fill(camera.box(atlas.boxes[space]), theme.veiled(theme.NIGHT, 150))
    for space, on_map in atlas.boxes.items():
        box, option = camera.box(on_map), offered.get(space)
        tip = partial(showing.looks.card, space) if showing.state.spaces else None
        hotspot = Hotspot(
            ("space", space), box.copy(), showing.moment.click_on_board(option), tip, board
        )
        hotspot.tab_stop = False
        is_lit = canvas.offer(hotspot) or (option is not None and canvas.is_pointed_at(option))
        if option:
            colour = theme.WHITE if is_lit else theme.GOLD
            canvas.glow(inset(box, 4), colour, max(4, 22 * camera.zoom), 1 if is_lit else shimmer)
            if (is_lit or option == showing.moment.hint) and isinstance(option, Walk):
                way = [showing.state.sheets[option.seat].space, *option.path]
                draw_way(canvas, camera, list(filter(atlas.boxes.__contains__, way)))


def draw_names(canvas: Canvas, camera: Camera, showing: Showing, offered: Offered) -> None:
    atlas = camera.atlas
    catalogue = showing.position.catalogue
    for place in filter(atlas.boxes.__contains__, catalogue.places):
        centre = camera.point(atlas.anchors[place]["label"])
        _draw_plate(
            canvas, camera, centre, showing.words.name(place), theme.BRASS, place in offered
        )
    for name in filter(atlas.maps.__contains__, catalogue.worlds):
        area, world = atlas.maps[name], catalogue.worlds[name]
        centre = camera.point(Vector2(area.centerx, area.bottom - 52))
        edge = theme.from_hex(world.tint) if _is_in_play(showing, name) else theme.SLATE
        _draw_plate(canvas, camera, centre, showing.words.name(name), edge, is_offered=False)


def draw_hint(canvas: Canvas, camera: Camera, showing: Showing, offered: Offered) -> None:
    for space, option in offered.items():
        if option == showing.moment.hint and space in camera.atlas.boxes:
            mark_as_hinted(canvas, inset(camera.box(camera.atlas.boxes[space]), 4))


def _is_in_play(showing: Showing, world: str) -> bool:
    state = showing.state
    visited = any(state.world_of(sheet.space) == world for sheet in state.sheets)
    return visited or bool(showing.position.gates_to(world))


def _draw_plate(
    canvas: Canvas, camera: Camera, centre: Vector2, name: str, edge: theme.Colour, is_offered: bool
) -> None:
    style = theme.STRONG.sized(min(19, max(11, _NAME_SIZE * camera.zoom)))
    longest_word = max(canvas.measure(word, style).x for word in name.split())
    size = canvas.measure(name, style, max(longest_word, _PLATE_WIDTH * camera.zoom - 4))
    box = around(centre, size.x + 8, size.y + 2)
    box.top = centre.y - style.size * 0.7  # a second line hangs down, away from the tokens
    box.clamp_ip(camera.box(camera.atlas.bounds))
    fill = theme.GOLD if is_offered else theme.veiled(theme.NIGHT, 225)
    canvas.plate(box, fill, edge, radius=4)
    canvas.write(
        name, inset(box, 3, 0), style.inked(theme.SEPIA if is_offered else theme.CREAM), "centre"
    )
