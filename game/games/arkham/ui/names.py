"""The name plates of places and worlds. Each lies in its own cell, and the pieces have the rest."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.games.arkham.ui import art
from game.games.arkham.ui.board import Offered
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.planning import Planner
from game.games.arkham.ui.services import signs_of
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_top, inset
from game.ui.drawing.pictures import Picture, blank
from game.ui.table.camera import Camera
from game.ui.table.cells import Extent

_NAME_SIZE = 33
"""In the map's pixels, so that names grow with the zoom."""
_USUAL, _LARGEST = 12, 19
_PADDING = 3
_CROWD = 3
"""How many large pieces and worlds' names in one place make its plate shrink to a line."""
_QUIET = (214, 212, 204)


class _Line(NamedTuple):
    """A name and the signs before it, measured in points."""

    signs: tuple[Picture, ...]
    text: str
    style: theme.Style
    size: Extent


class _Plate(NamedTuple):
    lines: tuple[_Line, ...]
    on_map: FRect


class Names:
    """The name plates. They are laid out anew only when something that shapes them changes."""

    def __init__(self) -> None:
        self.rooms: dict[str, FRect] = {}
        """What the plates leave of each cell."""
        self._set_for: Hashable = None
        self._plates: dict[str, _Plate] = {}
        self._sketches: dict[tuple[str, bool], Canvas] = {}

    def lay_out(self, canvas: Canvas, camera: Camera, context: ViewContext) -> None:
        state, atlas = context.state, camera.atlas
        crowded = _crowded(context)
        conditions = (atlas, camera.zoom, canvas.scale, canvas.say.code, crowded, state.seals)
        if (*conditions, *state.gates.items()) == self._set_for:
            return
        self._set_for = (*conditions, *state.gates.items())
        plates = dict(_plates(canvas, camera, context, crowded)) if camera.is_legible else {}
        self._sketches = {
            key: sketch
            for key, sketch in self._sketches.items()
            if plates.get(key[0]) == self._plates[key[0]] and sketch.scale == canvas.scale
        }
        self._plates = plates
        self.rooms = {}
        for space, cell in atlas.cells.items():
            plate = self._plates.get(state.world_of(space) or space)
            self.rooms[space] = inset(_beside(cell, plate.on_map) if plate else cell, 4)

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        context: ViewContext,
        offered: Offered,
        planner: Planner,
    ) -> None:
        for place, plate in self._plates.items():
            if (box := camera.box(plate.on_map)).colliderect(camera.view):
                key = (place, place in offered)
                if key not in self._sketches:
                    self._sketches[key] = canvas.sketch(blank(canvas.pixel_box(box).size))
                    _draw_plate(self._sketches[key], plate, place in offered)
                click = context.moment.click_on_board(offered.get(place))
                card = partial(context.card_art.card, place)
                tip = partial(planner.with_risks, card, context, place, offered.get(place))
                canvas.offer(Hotspot(("name", place), box.copy(), click, tip, tab_stop=False))
                canvas.paste(self._sketches[key], box)


def _crowded(context: ViewContext) -> set[str]:
    """Return the places whose pieces need all the room, and the worlds that anybody is in."""
    state, markers = context.state, context.position.catalogue.gates
    counts = Counter(each.space for each in state.monsters.values())
    counts.update(sheet.space for sheet in state.sheets)
    counts.update({space: len(markers[marker].worlds) for space, marker in state.gates.items()})
    worlds = filter(None, (state.world_of(sheet.space) for sheet in state.sheets))
    return {*worlds, *(space for space, count in counts.items() if count >= _CROWD)}


def _plates(
    canvas: Canvas, camera: Camera, context: ViewContext, crowded: set[str]
) -> Iterator[tuple[str, _Plate]]:
    atlas, position, name = camera.atlas, context.position, context.words.name
    catalogue, gates = position.catalogue, position.state.gates
    style = theme.SMALL.sized(round(min(_LARGEST, max(_USUAL, _NAME_SIZE * camera.zoom)))).inked(
        _QUIET
    )
    for place in filter(atlas.cells.__contains__, catalogue.places):
        cell = inset(atlas.cells[place], 3)
        width = cell.width * camera.zoom - 2 * _PADDING
        signs = () if place in gates else signs_of(position, place)
        lines = [_line(canvas, signs, name(place), style, width)]
        if place in crowded:
            lines = [_one_line(canvas, (), name(place), style.sized(style.size - 1), width)]
        for world in (
            catalogue.gates[gates[place]].worlds if place in gates.keys() - crowded else ()
        ):
            ink = _lightened(theme.from_hex(catalogue.worlds[world].tint))
            leads = theme.STRONG.sized(style.size - 1).inked(ink)
            lines.append(_in_few_lines(canvas, (), f"→ {name(world)}", leads, width))
        yield from _plate(place, lines, cell, atlas.anchors[place]["label"], camera.zoom)
    for world, tile in atlas.insets.items():
        markers = (catalogue.gates[gates[space]] for space in position.gates_to(world))
        symbols = dict.fromkeys(each.symbols[each.worlds.index(world)] for each in markers)
        ink = _lightened(theme.from_hex(catalogue.worlds[world].tint)) if symbols else theme.MIST
        width = tile.width * camera.zoom - 2 * _PADDING
        signs = tuple(map(art.symbol, symbols))
        set_out = _in_few_lines if world in crowded else _line
        line = set_out(canvas, signs, name(world), style.sized(style.size - 1).inked(ink), width)
        yield from _plate(world, [line], tile, Vector2(tile.midbottom), camera.zoom)


def _line(
    canvas: Canvas, signs: tuple[Picture, ...], text: str, style: theme.Style, width: float
) -> _Line | None:
    """Return a name set on one line if a smaller size allows, or else on two, or else None."""
    sizes = [style.sized(size) for size in range(round(style.size), theme.SMALLEST_TEXT - 1, -1)]
    for kept in range(len(signs), -1, -1):
        for tried, rows in [*((each, 1) for each in sizes[:2]), *((each, 2) for each in sizes)]:
            lead = kept * _sign_size(tried)
            longest = max(canvas.measure(word, tried).x for word in text.split(" "))
            size = canvas.measure(text, tried, max(longest, width - lead - 1))
            if size.x + lead <= width and size.y <= canvas.measure("A", tried).y * (rows + 0.5):
                return _Line(signs[:kept], text, tried, (size.x + lead + 1, size.y))
    return None


def _one_line(
    canvas: Canvas, signs: tuple[Picture, ...], text: str, style: theme.Style, width: float
) -> _Line:
    """Return a name that is cut short if it must be, to leave the room to the pieces."""
    size = canvas.measure(text, style)
    wanted = size.x + 1 + len(signs) * _sign_size(style)
    return _Line(signs, text, style, (min(wanted, width), size.y))


def _in_few_lines(
    canvas: Canvas, signs: tuple[Picture, ...], text: str, style: theme.Style, width: float
) -> _Line:
    """Return a name on one line, however small, or else on two of the smallest size."""
    smallest = style.sized(theme.SMALLEST_TEXT)
    if canvas.measure(text, smallest).x + 1 + len(signs) * _sign_size(style) <= width:
        return _one_line(canvas, signs, text, style, width)
    whole = _line(canvas, signs, text, smallest, width)
    return whole or _one_line(canvas, signs, text, style, width)


def _sign_size(style: theme.Style) -> float:
    return style.size * 1.25 + 1


def _plate(
    place: str, wanted: list[_Line | None], cell: FRect, anchor: Vector2, zoom: float
) -> Iterator[tuple[str, _Plate]]:
    """Yield the plate that hangs from the anchor, unless the cell has no room for any of it."""
    if lines := tuple(filter(None, wanted)):
        width = max(line.size[0] for line in lines) + 2 * _PADDING
        box = around(anchor, width / zoom, sum(line.size[1] for line in lines) / zoom)
        yield place, _Plate(lines, box.move_to(top=anchor.y).clamp(cell))


def _beside(cell: FRect, plate: FRect) -> FRect:
    """Return the larger part of the cell: that above the plate, or that below it."""
    above = cell.move_to(height=min(cell.height, plate.top - cell.top))
    below = FRect(cell.left, plate.bottom, cell.width, cell.bottom - plate.bottom)
    return max(above, below, key=lambda part: part.height)


def _lightened(tint: theme.Colour) -> theme.Colour:
    return ((tint[0] + 255) // 2, (tint[1] + 255) // 2, (tint[2] + 255) // 2)


def _draw_plate(canvas: Canvas, plate: _Plate, is_offered: bool) -> None:
    ground = theme.with_alpha(theme.NIGHT, 205)
    canvas.plate(canvas.box, ground, ground, radius=4)
    room = canvas.box.copy()
    for number, (signs, text, style, (width, height)) in enumerate(plate.lines):
        row = around(cut_top(room, height).center, width + 2, height + 2)
        for sign in signs:
            side = _sign_size(style)
            canvas.picture(sign, around(cut_left(row, side).center, side - 1))
        is_lit = is_offered and not number
        canvas.write(
            text, row, style.inked(theme.GOLD) if is_lit else style, "centre", abridged=True
        )
