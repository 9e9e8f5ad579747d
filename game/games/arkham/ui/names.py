"""The name plates of places and worlds, set so that none covers another or a figure."""

from collections.abc import Hashable, Iterator
from itertools import product
from math import hypot

from pygame import FRect, Vector2

from game.games.arkham.ui.board import Offered, is_in_play
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.gates import sigil_of, tag_of
from game.games.arkham.ui.pieces import clues_at
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, inset
from game.ui.drawing.pictures import blank
from game.ui.table.camera import Camera
from game.ui.table.marks import count_on

_PLATE_WIDTH = 330
_NAME_SIZE = 42
_SIGIL = 96
_NUDGES = sorted(product(range(-33, 34, 3), repeat=2), key=lambda nudge: hypot(*nudge))
"""The offsets at which a plate is tried, in points, the least first."""


class Names:
    """The name plates. They are laid out anew only when the zoom, language or figures change."""

    def __init__(self) -> None:
        self._set_for: Hashable = None
        self._plates: dict[str, tuple[str, FRect]] = {}
        """Each plate's text and box, measured from the corner of the maps."""
        self._sketches: dict[tuple[str, bool], Canvas] = {}

    def draw(self, canvas: Canvas, camera: Camera, context: ViewContext, offered: Offered) -> None:
        worlds, corner = context.position.catalogue.worlds, camera.point(Vector2())
        for world in filter(worlds.__contains__, camera.atlas.maps):
            at = Vector2(camera.atlas.maps[world].midtop) + Vector2(0, _SIGIL * 0.55)
            opacity = 1 if is_in_play(context, world) else 0.6
            canvas.picture(sigil_of(context, world), camera.square(at, _SIGIL), opacity)
        if not camera.is_legible:
            return
        self._set(canvas, camera, context)
        for place, (name, plate) in self._plates.items():
            if (box := plate.move(corner)).colliderect(camera.view):
                is_lit = place in offered
                if (place, is_lit) not in self._sketches:
                    edge = theme.from_hex(worlds[place].tint) if place in worlds else theme.BRASS
                    sketch = canvas.sketch(blank(canvas.pixel_box(plate).size))
                    _draw_plate(sketch, name, _style(camera), edge, is_lit)
                    self._sketches[place, is_lit] = sketch
                canvas.paste(self._sketches[place, is_lit], box)

    def _set(self, canvas: Canvas, camera: Camera, context: ViewContext) -> None:
        state, atlas = context.state, camera.atlas
        gates = {space: marker for space, marker in state.gates.items() if space in atlas.boxes}
        heaps = [space for space in state.clues if state.clues[space] > 1 and space in atlas.boxes]
        conditions = (atlas, camera.zoom, canvas.scale, canvas.say.code, *gates.items(), *heaps)
        if conditions == self._set_for:
            return
        self._set_for, self._plates, self._sketches = conditions, {}, {}
        taken = [tag_of(camera, context, space) for space in gates]
        taken += [count_on(clues_at(camera, space)) for space in heaps]
        table, corner = camera.box(atlas.bounds), camera.point(Vector2())
        for place, anchor in _anchors(camera, context):
            name = context.words.name(place)
            wanted = _plate_at(canvas, camera, camera.point(anchor), name)
            tries = (wanted.move(nudge).clamp(table) for nudge in _NUDGES)
            if plate := next((each for each in tries if each.collidelist(taken) < 0), None):
                taken.append(plate.inflate(1, 1))
                self._plates[place] = (name, plate.move(-corner))


def _draw_plate(
    canvas: Canvas, name: str, style: theme.Style, edge: theme.Colour, is_lit: bool
) -> None:
    fill = theme.GOLD if is_lit else theme.with_alpha(theme.NIGHT, 225)
    canvas.plate(canvas.box, fill, edge, radius=4)
    style = style.inked(theme.SEPIA) if is_lit else style
    canvas.write(name, inset(canvas.box, 3, 0), style, "centre")


def _anchors(camera: Camera, context: ViewContext) -> Iterator[tuple[str, Vector2]]:
    atlas, catalogue = camera.atlas, context.position.catalogue
    for place in filter(atlas.boxes.__contains__, catalogue.places):
        yield place, atlas.anchors[place]["label"]
    for world in filter(catalogue.worlds.__contains__, atlas.maps):
        yield world, Vector2(atlas.maps[world].midbottom) - (0, 52)


def _style(camera: Camera) -> theme.Style:
    return theme.STRONG.sized(min(19, max(11, _NAME_SIZE * camera.zoom)))


def _plate_at(canvas: Canvas, camera: Camera, centre: Vector2, name: str) -> FRect:
    style = _style(camera)
    longest_word = max(canvas.measure(word, style).x for word in name.split())
    size = canvas.measure(name, style, max(longest_word, _PLATE_WIDTH * camera.zoom - 4))
    box = around(centre, size.x + 8, size.y + 2)
    box.top = centre.y - style.size * 0.7  # a second line hangs down, away from the tokens
    return box
