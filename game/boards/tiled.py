"""The one door to pytmx: a .tmx file becomes plain, validated layers in the file's order."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pydantic import BaseModel, ConfigDict, PositiveInt

from game.boards.errors import BoardError, Faults, blame
from game.boards.limits import check_size, parse_xml
from game.boards.model import Box, Point
from game.boards.tilesets import Picture, read_pictures
from game.boards.traps import check_map, name_of

# pytmx imports pygame, whose greeting would spoil a command's JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx


class Grid(BaseModel):
    width: PositiveInt
    height: PositiveInt
    tilewidth: PositiveInt
    tileheight: PositiveInt


class Shape(BaseModel):
    """An object that is not a tile, in map pixels."""

    model_config = ConfigDict(allow_inf_nan=False)

    title: str
    """How a message names it."""
    name: str
    type: str
    form: str
    """Rectangle, point, polyline, polygon or ellipse."""
    box: Box
    points: tuple[Point, ...]
    properties: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Stamp:
    """A picture placed by its bottom left corner, as Tiled places them all."""

    picture: Picture
    foot: Point
    flips: tuple[bool, bool, bool]
    """Horizontal, vertical and diagonal."""


@dataclass(frozen=True, slots=True)
class Layer:
    name: str
    stamps: list[Stamp]
    """The visible ones, in draw order."""
    shapes: list[Shape]


@dataclass(frozen=True, slots=True)
class TiledMap:
    size: tuple[int, int]
    layers: list[Layer]
    properties: dict[str, Any]


def read_map(path: Path, within: Path | None = None, scenery: bool = True) -> TiledMap:
    """It may name no file that is not `within` that folder. Scenery is most of the work."""
    with blame(path):
        root = parse_xml(path)
        check_map(root)
        if not scenery:
            _strip_scenery(root)
        return _Reader(path, root, within).read()


def _strip_scenery(parent: Element) -> None:
    parent[:] = [
        node for node in parent if node.tag not in {"tileset", "layer"} and "gid" not in node.attrib
    ]
    for node in parent:
        if node.tag in {"group", "objectgroup"}:
            _strip_scenery(node)


class _Reader:
    def __init__(self, path: Path, root: Element, within: Path | None) -> None:
        self._root = root
        self._grid = grid = Grid.model_validate(root.attrib)
        self._size = (grid.width * grid.tilewidth, grid.height * grid.tileheight)
        check_size(root, self._size, grid.width * grid.height)
        self._pictures = read_pictures(root, path.parent, within)
        # The tilesets are read, and pytmx must open no file of its own accord.
        for parent in list(root.iter()):
            parent[:] = [node for node in parent if node.tag != "tileset"]
        try:
            self._map = pytmx.TiledMap(invert_y=False)
            self._map.parse_xml(root)
        except Exception as error:  # pytmx raises bare Exceptions, among others
            raise BoardError(f"holds a value that cannot be read: {error}") from error
        # pytmx renumbers tiles, with a new number for each way that one is flipped.
        self._tiles = {
            own: (number, (bool(flips[0]), bool(flips[1]), bool(flips[2])))
            for number, variants in self._map.gidmap.items()
            for own, flips in variants
        }

    def read(self) -> TiledMap:
        # pytmx sorts layers by kind, and keeps the file's order only within a kind.
        grids = (each for each in self._map.layers if isinstance(each, pytmx.TiledTileLayer))
        groups = self._map.objectgroups
        layers, faults = [], Faults()
        for node, visible in _layers_of(self._root):
            with faults.of(name_of(node)):
                if node.tag == "layer":
                    stamps, shapes = self._cells(next(grids)), list[Shape]()
                else:
                    stamps, shapes = self._objects(node, next(groups))
                layers.append(Layer(node.get("name", ""), stamps if visible else [], shapes))
        faults.settle()
        return TiledMap(self._size, layers, self._map.properties)

    def _cells(self, layer: Any) -> list[Stamp]:
        grid = self._grid
        if [len(row) for row in layer.data] != [grid.width] * grid.height:
            raise BoardError(
                f"has {sum(map(len, layer.data))} cells in rows of {layer.width}, "
                f"but the map is {grid.width} by {grid.height}"
            )
        left, top = getattr(layer, "offsetx", 0), getattr(layer, "offsety", 0)
        return [
            self._stamp(tile, (left + x * grid.tilewidth, top + (y + 1) * grid.tileheight))
            for x, y, tile in layer.iter_data()
            if tile
        ]

    def _objects(self, layer: Element, group: Any) -> tuple[list[Stamp], list[Shape]]:
        stamps, shapes = [], []
        for node, item in zip(layer.iterfind("object"), group, strict=True):
            with blame(name_of(node)):
                if not item.gid:
                    shapes.append(_shape(node, item, group.offsetx, group.offsety))
                    continue
                stamp = self._stamp(item.gid, (item.x + group.offsetx, item.y + group.offsety))
                width, height = stamp.picture.source[2:]
                if (item.width or width, item.height or height) != (width, height):
                    raise BoardError(f"is a resized tile; reset its size to {width} by {height}")
                if item.visible:
                    stamps.append(stamp)
        if layer.get("draworder") != "index":
            stamps.sort(key=lambda stamp: stamp.foot[1])
        return stamps, shapes

    def _stamp(self, tile: int, foot: Point) -> Stamp:
        number, flips = self._tiles[tile]
        if number not in self._pictures:
            raise BoardError(f"tile {number} is in none of the map's tilesets")
        return Stamp(self._pictures[number], foot, flips)


def _layers_of(parent: Element, visible: bool = True) -> Iterator[tuple[Element, bool]]:
    for node in parent:
        shown = visible and node.get("visible") != "0"
        if node.tag == "group":
            yield from _layers_of(node, shown)
        elif node.tag in {"layer", "objectgroup"}:
            yield node, shown


def _shape(node: Element, item: Any, left: int, top: int) -> Shape:
    return Shape(
        title=name_of(node),
        name=node.get("name", ""),
        type=node.get("type") or node.get("class", ""),  # Tiled 1.9 alone writes class=
        form=next((child.tag for child in node if child.tag != "properties"), "rectangle"),
        box=(item.x + left, item.y + top, item.width, item.height),
        points=tuple((x + left, y + top) for x, y in getattr(item, "points", ())),
        properties=item.properties,
    )
