"""Reads a .tmx file into plain, validated layers in the file's order. The only user of pytmx."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from game.boards.errors import BoardError, ErrorCollector, prefix_errors
from game.boards.files import find_file
from game.boards.limits import MAX_SIDE, check_size, parse_xml
from game.boards.model import Box, Point
from game.boards.pruning import prune
from game.boards.templates import expand_templates
from game.boards.tilesets import Picture, read_pictures
from game.boards.unsupported import check_layers, check_map, name_of

# pytmx imports pygame, whose greeting would spoil a command's JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx


class Grid(BaseModel):
    width: PositiveInt
    height: PositiveInt
    tilewidth: PositiveInt
    tileheight: PositiveInt


class _Translucent(BaseModel):
    opacity: float = Field(default=1, ge=0, le=1)


class _TileObject(_Translucent):
    model_config = ConfigDict(allow_inf_nan=False)

    x: float = Field(default=0, ge=-1e9, le=1e9)
    y: float = Field(default=0, ge=-1e9, le=1e9)
    width: float = Field(default=0, ge=0, le=MAX_SIDE)
    height: float = Field(default=0, ge=0, le=MAX_SIDE)
    rotation: float = 0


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
class Placement:
    """A picture placed by its bottom left corner, as Tiled places them all."""

    picture: Picture
    foot: Point
    flips: tuple[bool, bool, bool]
    """Horizontal, vertical and diagonal."""
    opacity: float
    size: Point = (0, 0)
    """A side of 0 is as long as the picture's own."""
    rotation: float = 0
    """In degrees, clockwise about the foot."""


@dataclass(frozen=True, slots=True)
class Layer:
    name: str
    placements: list[Placement]
    """The visible tiles, in draw order."""
    shapes: list[Shape]


@dataclass(frozen=True, slots=True)
class TiledMap:
    size: tuple[int, int]
    layers: list[Layer]
    properties: dict[str, Any]


def read_map(path: Path, within: Path | None = None, scenery: bool = True) -> TiledMap:
    """Read a map, which may name only files `within` that folder. `scenery` is most of the work."""
    with prefix_errors(path):
        file = find_file(path)
        root = parse_xml(file)
        check_map(root)
        prune(root, scenery)
        if root.find(".//object[@template]") is not None:
            expand_templates(root, file.parent, within)
            prune(root, scenery)  # a template may be of a note, or be hidden
        check_layers(root)
        return _Reader(file, root, within).read()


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
        layers, faults = [], ErrorCollector()
        for node, opacity in _layers_of(self._root):
            with faults.of(name_of(node)):
                if node.tag == "layer":
                    placements, shapes = self._cells(next(grids), opacity), list[Shape]()
                else:
                    placements, shapes = self._objects(node, next(groups), opacity)
                layers.append(Layer(node.get("name", ""), placements, shapes))
        faults.raise_if_any()
        return TiledMap(self._size, layers, self._map.properties)

    def _cells(self, layer: Any, opacity: float) -> list[Placement]:
        grid = self._grid
        if [len(row) for row in layer.data] != [grid.width] * grid.height:
            raise BoardError(
                f"has {sum(map(len, layer.data))} cells in rows of {layer.width}, "
                f"but the map is {grid.width} by {grid.height}"
            )
        left, top = getattr(layer, "offsetx", 0), getattr(layer, "offsety", 0)
        return [
            self._placement(
                tile, (left + x * grid.tilewidth, top + (y + 1) * grid.tileheight), opacity
            )
            for x, y, tile in layer.iter_data()
            if tile
        ]

    def _objects(
        self, layer: Element, group: Any, opacity: float
    ) -> tuple[list[Placement], list[Shape]]:
        placements, shapes = [], []
        for node, item in zip(layer.iterfind("object"), group, strict=True):
            with prefix_errors(name_of(node)):
                if not item.gid:
                    shapes.append(_shape(node, item, group.offsetx, group.offsety))
                    continue
                tile = _TileObject.model_validate(node.attrib)
                foot = (tile.x + group.offsetx, tile.y + group.offsety)
                placement = self._placement(item.gid, foot, opacity * tile.opacity)
                size, rotation = (tile.width, tile.height), tile.rotation % 360
                placements.append(replace(placement, size=size, rotation=rotation))
        if layer.get("draworder") != "index":
            placements.sort(key=lambda placement: placement.foot[1])
        return placements, shapes

    def _placement(self, tile: int, foot: Point, opacity: float) -> Placement:
        number, flips = self._tiles[tile]
        if number not in self._pictures:
            raise BoardError(f"tile {number} is in none of the map's tilesets")
        return Placement(self._pictures[number], foot, flips, opacity)


def _layers_of(parent: Element, opacity: float = 1) -> Iterator[tuple[Element, float]]:
    """Yield each layer with its opacity, which its groups have their share in."""
    for node in parent:
        if node.tag in {"group", "layer", "objectgroup"}:
            with prefix_errors(name_of(node)):
                share = opacity * _Translucent.model_validate(node.attrib).opacity
            yield from _layers_of(node, share) if node.tag == "group" else [(node, share)]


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
