"""Turns a map's properties and named object layers into a board."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, StrictBool, StrictStr, model_validator

from game.boards.errors import BoardError, ErrorCollector, prefix_errors
from game.boards.limits import MAX_LIGHT, MAX_SPACES, require_at_most
from game.boards.model import USUAL_WEATHER, Board, Box, Point, Route, Space, Spot, Weather
from game.boards.tiled import Shape, TiledMap, read_map

# Where each anchor lies when the map does not say, as fractions of the space's rectangle.
_DEFAULT_ANCHORS = {
    "label": (0.5, 0.9),
    "investigators": (0.5, 0.62),
    "monsters": (0.5, 0.25),
    "gate": (0.5, 0.42),
    "clues": (0.85, 0.15),
}
ANCHORS = tuple(_DEFAULT_ANCHORS)
_LIKE_LIGHTS = ("light", "lights", "lamp", "lamps")
"""Likely misnamings of the lights' layer. A light has no type by which to know it there."""


def _split(value: object) -> list[str]:
    return [word.strip() for word in str(value or "").split(",") if word.strip()]


_Colours = Annotated[frozenset[Literal["white", "black"]], BeforeValidator(_split)]


class _KnownProperties(BaseModel):
    """Refuses unknown properties, so that a misspelt one is not dropped without a word."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown(cls, given: dict[str, Any]) -> dict[str, Any]:
        known = ", ".join(cls.model_fields)
        if unknown := sorted(given.keys() - cls.model_fields.keys()):
            raise BoardError(
                *(f'property "{name}" means nothing; choose from {known}' for name in unknown)
            )
        return given


class _Link(_KnownProperties):
    forward: _Colours = frozenset()
    backward: _Colours = frozenset()
    one_way: StrictBool = False


class _SpaceProperties(BaseModel):
    unstable: StrictBool = False
    depot: StrictBool = False
    aquatic: StrictBool = False
    offshore: StrictBool = False
    card: StrictStr = ""


class _MapProperties(_KnownProperties):
    weather: Annotated[frozenset[Weather], BeforeValidator(_split)] = frozenset(USUAL_WEATHER)
    sigil: StrictStr = ""
    """Allowed, since players' packs have it, but nothing is drawn from it."""


def load_board(path: Path, scenery: bool = True) -> Board:
    """Return the map's spaces and where they lie. Without `scenery`, no tileset is read."""
    tiled = read_map(path, scenery=scenery)
    with prefix_errors(path):
        _check_layers(tiled)
        graph = _Graph(tiled.size)
        for layer, form, add in [
            ("spaces", "rectangle", graph.add_space),
            ("links", "polyline", graph.add_link),
            ("anchors", "point", graph.add_anchor),
            ("lights", "ellipse", graph.add_light),
        ]:
            faults = ErrorCollector()
            for shape in _shapes(tiled, layer):
                with faults.of(f'layer "{layer}": {shape.title}'):
                    if shape.form != form:
                        one = "an" if form == "ellipse" else "a"
                        raise BoardError(f"this layer takes {one} {form}, not this {shape.form}")
                    add(shape)
            faults.raise_if_any()
        return graph.board(path, _MapProperties.model_validate(tiled.properties))


def _shapes(tiled: TiledMap, name: str) -> list[Shape]:
    return [shape for layer in tiled.layers if layer.name == name for shape in layer.shapes]


def _check_layers(tiled: TiledMap) -> None:
    if not _shapes(tiled, "spaces"):
        raise BoardError('has no spaces; draw rectangles on an object layer named "spaces"')
    require_at_most(MAX_SPACES, len(_shapes(tiled, "spaces")), "spaces")
    homes = {shape.type: "spaces" for shape in _shapes(tiled, "spaces") if shape.type}
    homes |= dict.fromkeys(ANCHORS, "anchors") | {"link": "links"}
    for layer in tiled.layers:
        if layer.shapes and layer.name != "lights" and layer.name.lower().strip() in _LIKE_LIGHTS:
            raise BoardError(f'layer "{layer.name}" would not be read; name it "lights"')
        for shape in layer.shapes:
            if (home := homes.get(shape.type, layer.name)) != layer.name:
                raise BoardError(f'layer "{layer.name}": {shape.title}: move it to layer "{home}"')


def _check_danger(space: Shape) -> None:
    if "danger" not in space.properties:
        return
    danger = space.properties["danger"]
    if space.type != "sector":
        raise BoardError(f'only a track\'s "sector" has a "danger", and this is a "{space.type}"')
    if type(danger) is not int:
        raise BoardError('property "danger" is not an int; add it again with the type int')
    if not 1 <= danger <= 3:
        raise BoardError(f'property "danger" is {danger}; choose 1, 2 or 3, or remove it')


class _Graph:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._spaces: dict[str, Shape] = {}
        self._links: defaultdict[str, set[str]] = defaultdict(set)
        self._arrows: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._anchors: defaultdict[str, dict[str, Point]] = defaultdict(dict)
        self._routes: list[Route] = []
        self._lights: list[Box] = []

    def add_space(self, shape: Shape) -> None:
        left, top, width, height = shape.box
        if not shape.name:
            raise BoardError("has no name; a space's name is its id")
        if not shape.type:
            raise BoardError("has no type; a space's type is its kind")
        if shape.name in self._spaces:
            raise BoardError(f"has the same name as {self._spaces[shape.name].title}")
        if width <= 0 or height <= 0:
            raise BoardError("has no area")
        if min(left, top) < 0 or left + width > self._size[0] or top + height > self._size[1]:
            raise BoardError("reaches beyond the map")
        for other in self._spaces.values():
            if _overlap(shape.box, other.box):
                raise BoardError(f"overlaps {other.title}")
        _SpaceProperties.model_validate(shape.properties)
        _check_danger(shape)
        for name, value in shape.properties.items():
            if name != "card" and isinstance(value, str):
                raise BoardError(
                    f'property "{name}" means nothing; a space takes "card", "danger" and flags'
                )
        self._spaces[shape.name] = shape

    def add_link(self, shape: Shape) -> None:
        if shape.type != "link":
            raise BoardError(f'its type is "{shape.type}", not "link"')
        if len(shape.points) < 2:
            raise BoardError("has fewer than two points")
        link = _Link.model_validate(shape.properties)
        start = self._space_at(shape.points[0], "first")
        end = self._space_at(shape.points[-1], "last")
        if start == end:
            raise BoardError(f'both its ends are in "{start}"')
        if link.one_way and link.backward:
            raise BoardError("is one-way, so its backward arrow follows no link")
        self._join(start, end, link.forward)
        if not link.one_way:
            self._join(end, start, link.backward)
        self._routes.append(Route(start, end, shape.points))

    def add_anchor(self, shape: Shape) -> None:
        if shape.name not in self._spaces:
            raise BoardError("its name is not that of a space")
        if shape.type not in ANCHORS:
            raise BoardError(f'its type is "{shape.type}", not one of {", ".join(ANCHORS)}')
        if shape.type in self._anchors[shape.name]:
            raise BoardError(f'is the second "{shape.type}" anchor of its space')
        self._anchors[shape.name][shape.type] = shape.box[:2]

    def add_light(self, shape: Shape) -> None:
        if not all(0 < side <= MAX_LIGHT for side in shape.box[2:]):
            raise BoardError(f"a light is from 1 to {MAX_LIGHT} pixels across")
        self._lights.append(shape.box)

    def board(self, path: Path, properties: _MapProperties) -> Board:
        name = path.stem
        spaces = {id_: self._space(shape, name) for id_, shape in self._spaces.items()}
        spots = {id_: self._spot(shape) for id_, shape in self._spaces.items()}
        routes, lights = tuple(self._routes), tuple(self._lights)
        weather = tuple(sorted(properties.weather))
        return Board(name, self._size, spaces, spots, routes, path, weather, lights)

    def _space_at(self, point: Point, which: str) -> str:
        x, y = point
        for shape in self._spaces.values():
            left, top, width, height = shape.box
            if left <= x < left + width and top <= y < top + height:
                return shape.name
        raise BoardError(f"its {which} point ({x:g}, {y:g}) is in no space")

    def _join(self, start: str, end: str, colours: frozenset[str]) -> None:
        if end in self._links[start]:
            raise BoardError(f'another link already leads from "{start}" to "{end}"')
        self._links[start].add(end)
        for colour in sorted(colours):
            if other := self._arrows[start].get(colour):
                raise BoardError(f'the {colour} arrow of "{start}" already leads to "{other}"')
            self._arrows[start][colour] = end

    def _space(self, shape: Shape, board: str) -> Space:
        return Space(
            id=shape.name,
            kind=shape.type,
            board=board,
            links=tuple(sorted(self._links[shape.name])),
            arrows=tuple(sorted(self._arrows[shape.name].items())),
            flags=tuple(sorted(name for name, value in shape.properties.items() if value is True)),
            card=str(shape.properties.get("card", "")),
            danger=int(shape.properties.get("danger", 0)),
        )

    def _spot(self, shape: Shape) -> Spot:
        left, top, width, height = shape.box
        defaults = {
            name: (left + across * width, top + down * height)
            for name, (across, down) in _DEFAULT_ANCHORS.items()
        }
        return Spot(shape.box, defaults | self._anchors[shape.name])


def _overlap(a: Box, b: Box) -> bool:
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))
