"""The town and the Other Worlds: the spaces on offer and the way to them."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.engine import Option, Value, replace
from game.games.arkham import questions as qs
from game.games.arkham.options import Drive, Pass, PickMonster, PickSeat, PickSpace, Walk
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.maps import HOME
from game.games.arkham.ui.placing import Piece, Placed
from game.games.arkham.ui.planning import Planner
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import inset
from game.ui.drawing.pictures import Halo, Picture, Size
from game.ui.input.targets import BOARDS_APART, Target, TargetKey, offer_targets
from game.ui.table.atlas import MapExcerpt
from game.ui.table.camera import Camera
from game.ui.table.hint import mark_as_hinted
from game.ui.table.marks import draw_way

Offered = Mapping[str, Option]
_IN_PLAY, _OUT_OF_PLAY = (190, 190, 200), (84, 88, 104)
"""The light on an Other World."""


class _WorldTile(Value):
    scene: Picture
    light: theme.Colour
    edge: theme.Colour
    thickness: int

    def paint(self, size: Size) -> Surface:
        surface = self.scene.paint(size).convert()
        surface.fill(self.light, special_flags=pygame.BLEND_RGB_MULT)
        pygame.draw.rect(surface, self.edge, surface.get_rect(), self.thickness)
        return surface


def space_options(context: ViewContext) -> dict[str, Option]:
    """Return what a click on each space would choose."""
    if context.memory.menu:
        return context.memory.menu.by_space
    found: dict[str, Option] = {}
    for option in context.moment.options:
        if isinstance(option, Walk | Drive | PickSpace):
            found[option.space] = option
    if found and isinstance(context.moment.question, qs.Move) and context.actor:
        found[context.actor.space] = Pass(context.actor.seat)
    return found


def piece_options(context: ViewContext) -> dict[Piece, tuple[str, Option]]:
    """Return the monsters and investigators that can be picked, each with its space and option."""
    if menu := context.memory.menu:
        return {("monster", number): each for number, each in menu.by_monster.items()}
    state, found = context.state, dict[Piece, tuple[str, Option]]()
    for option in context.moment.options:
        if isinstance(option, PickMonster):
            found["monster", option.monster] = (state.monsters[option.monster].space, option)
        elif isinstance(option, PickSeat):
            found["token", option.target] = (state.sheets[option.target].space, option)
    return found


def draw_worlds(canvas: Canvas, camera: Camera, context: ViewContext) -> None:
    for world, tile in camera.atlas.insets.items():
        small, box = context.card_art.maps.atlas(world), camera.box(tile)
        scene, is_lit = small.core.scale_by(0.86), _is_in_play(context, world)
        tint = theme.from_hex(context.position.catalogue.worlds[world].tint)
        light, edge = (_IN_PLAY, tint) if is_lit else (_OUT_OF_PLAY, theme.SLATE)
        picture = MapExcerpt(small, (*scene.topleft, *scene.size))
        canvas.picture(_WorldTile(picture, light, edge, canvas.pixels(1)), box)


def draw_spaces(
    canvas: Canvas,
    camera: Camera,
    context: ViewContext,
    placed: Mapping[Piece, Placed],
    planner: Planner,
) -> None:
    offered = space_options(context)
    beneath = {it.space for piece, it in placed.items() if canvas.is_pointed_at(piece)}
    atlas, ways = camera.atlas, []
    for space in filter(atlas.boxes.__contains__, context.position.closed_locations()):
        canvas.picture(Halo(theme.NIGHT), camera.box(atlas.boxes[space]).scale_by(1.6), 0.8)
    for space, on_map in atlas.boxes.items():
        box, option = camera.box(on_map), offered.get(space)
        click = context.moment.click_on_board(option)
        tip = partial(planner.space_tip, context, space, option)
        beside = _around_the_way(camera, context, space, option)
        canvas.offer(Hotspot(("space", space), box.copy(), click, tip, beside, tab_stop=False))
        if option:
            is_lit = space in beneath or _is_pointed_at(canvas, space, option)
            menu = context.memory.menu
            usual = theme.SEAT_COLOURS[menu.seat] if menu else theme.GOLD
            colour = theme.WHITE if is_lit else usual
            edge = colour if is_lit else theme.with_alpha(colour, 165)
            pool = canvas.plate_of(theme.with_alpha(colour, 18), edge, radius=10)
            pool = replace(pool, thickness=canvas.pixels(2))
            canvas.picture(pool, inset(box, 2))
            if is_lit or option == context.moment.hint:
                ways.append(_way_of(camera, context, option))
    for way in filter(None, ways):
        draw_way(canvas, camera, way)


def offer_to_the_arrows(
    canvas: Canvas,
    camera: Camera,
    context: ViewContext,
    placed: Mapping[Piece, Placed],
    planner: Planner,
) -> None:
    """Make a target of each space and piece on offer, in whichever town it is."""
    menu, targets = context.memory.menu, []
    walker = context.state.sheets[menu.seat] if menu else context.actor
    here = walker.space if walker else None
    for space, option in space_options(context).items():
        target = _target(camera, context, TargetKey(space), camera.atlas.cells.get(space), option)
        target.tip, target.is_origin = (
            partial(planner.space_tip, context, space, option),
            space == here,
        )
        target.tip_beside = _around_the_way(camera, context, space, option)
        targets.append(target)
    for number, (piece, (space, option)) in enumerate(piece_options(context).items()):
        if context.card_art.maps.board_of(space):
            on_map = placed[piece].on_map if piece in placed else None
            target = _target(camera, context, TargetKey(space, piece), on_map, option)
            target.on_table.x += 0 if on_map else number  # they must differ even out of sight
            if isinstance(option, PickMonster):
                target.tip = partial(planner.monster_tip, context, option.monster)
            elif context.memory.menu:
                target.tip = partial(planner.space_tip, context, space, option)
            targets.append(target)
    offer_targets(canvas, targets)


def draw_hint(canvas: Canvas, camera: Camera, context: ViewContext, offered: Offered) -> None:
    for space, option in offered.items():
        if option == context.moment.hint and space in camera.atlas.boxes:
            mark_as_hinted(canvas, inset(camera.box(camera.atlas.boxes[space]), 4))


def _target(
    camera: Camera, context: ViewContext, key: TargetKey, on_map: FRect | None, option: Option
) -> Target:
    """Return a target. The towns lie in the order of their tabs, and the worlds after them."""
    maps, towns = context.card_art.maps, [HOME, *context.position.towns()]
    board = maps.board_of(key.space) or HOME
    along = towns.index(board) if board in towns else len(towns)
    at = Vector2((on_map or maps.atlas(board).cells[key.space]).center)
    at.x += along * BOARDS_APART
    box = camera.box(on_map).clip(camera.view) if on_map else FRect(camera.view.center, (0, 0))
    return Target(key, box, context.taking(option), on_table=at)


def _is_pointed_at(canvas: Canvas, space: str, option: Option) -> bool:
    keys = (("space", space), ("name", space), TargetKey(space), option)
    return any(map(canvas.is_pointed_at, keys))


def _way_of(camera: Camera, context: ViewContext, option: Option | None) -> list[str]:
    """Return the spaces of a walk that are on this board, from where he stands."""
    if not isinstance(option, Walk):
        return []
    way = [context.state.sheets[option.seat].space, *option.path]
    return list(filter(camera.atlas.boxes.__contains__, way))


def _around_the_way(
    camera: Camera, context: ViewContext, space: str, option: Option | None
) -> FRect | None:
    """Return what a destination's tip must leave in sight."""
    boxes = camera.atlas.boxes
    if not (way := _way_of(camera, context, option)) or space not in boxes:
        return None
    return camera.box(boxes[space].unionall([boxes[each] for each in way])).clip(camera.view)


def _is_in_play(context: ViewContext, world: str) -> bool:
    state = context.state
    visited = any(state.world_of(sheet.space) == world for sheet in state.sheets)
    return visited or bool(context.position.gates_to(world))
