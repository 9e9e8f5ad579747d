"""Reads a map's .tsx files: which piece of which image each tile number stands for."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pydantic import BaseModel, NonNegativeInt, PositiveInt

from game.boards.errors import BoardError, blame
from game.boards.traps import check_properties


@dataclass(frozen=True, slots=True)
class Picture:
    image: Path
    source: tuple[int, int, int, int]
    offset: tuple[int, int]


class _Reference(BaseModel):
    firstgid: PositiveInt
    source: str


class _Grid(BaseModel):
    tilewidth: PositiveInt
    tileheight: PositiveInt
    margin: NonNegativeInt = 0
    spacing: NonNegativeInt = 0


class _Image(BaseModel):
    source: str
    width: PositiveInt
    height: PositiveInt


class _Offset(BaseModel):
    x: int = 0
    y: int = 0


class _Numbered(BaseModel):
    id: NonNegativeInt


def read_pictures(map_root: Element, folder: Path) -> dict[int, Picture]:
    """Every tile that the map can place, by its global number. No image is opened."""
    pictures: dict[int, Picture] = {}
    for node in map_root.iterfind("tileset"):
        with blame(f'tileset "{node.get("source") or node.get("name")}"'):
            if not node.get("source", "").lower().endswith(".tsx"):
                raise BoardError("is not a .tsx file of its own; use Export Tileset As")
            reference = _Reference.model_validate(node.attrib)
            for number, picture in _read_tileset(folder / reference.source).items():
                pictures[reference.firstgid + number] = picture
    return pictures


def _read_tileset(path: Path) -> dict[int, Picture]:
    root = ElementTree.parse(path).getroot()
    _check_tileset(root)
    shift = root.find("tileoffset")
    offset = _Offset.model_validate({} if shift is None else shift.attrib)
    sheet = root.find("image")
    pieces = _collection(root) if sheet is None else _cut_sheet(root, sheet)
    files = {file: (path.parent / file).resolve() for file in {file for file, _ in pieces.values()}}
    return {
        number: Picture(files[file], source, (offset.x, offset.y))
        for number, (file, source) in pieces.items()
    }


_Pieces = dict[int, tuple[str, tuple[int, int, int, int]]]


def _cut_sheet(root: Element, node: Element) -> _Pieces:
    grid, image = _Grid.model_validate(root.attrib), _Image.model_validate(node.attrib)
    width, height = grid.tilewidth, grid.tileheight
    corners = (
        (x, y)
        for y in range(grid.margin, image.height - height + 1, height + grid.spacing)
        for x in range(grid.margin, image.width - width + 1, width + grid.spacing)
    )
    return {number: (image.source, (x, y, width, height)) for number, (x, y) in enumerate(corners)}


def _collection(root: Element) -> _Pieces:
    pieces: _Pieces = {}
    for tile in root.iterfind("tile"):
        for node in tile.iterfind("image"):
            with blame(f"tile {tile.get('id')}"):
                image = _Image.model_validate(node.attrib)
                number = _Numbered.model_validate(tile.attrib).id
            pieces[number] = (image.source, (0, 0, image.width, image.height))
    return pieces


def _check_tileset(root: Element) -> None:
    if root.tag != "tileset":
        raise BoardError(f"holds a <{root.tag}>, not a <tileset>")
    check_properties(root)
    if root.get("objectalignment", "unspecified") not in {"unspecified", "bottomleft"}:
        raise BoardError("has its own Object Alignment; choose Unspecified")
    if root.get("tilerendersize", "tile") != "tile":
        raise BoardError("scales its tiles to the grid; choose Tile Size as its Tile Render Size")
    if root.find(".//image[@trans]") is not None:
        raise BoardError("has a transparent colour; use a PNG with an alpha channel instead")
    for tile in root.iterfind("tile"):
        with blame(f"tile {tile.get('id')}"):
            check_properties(tile)
            if tile.find("animation") is not None:
                raise BoardError("is animated; remove its frames")
            if "width" in tile.attrib:
                raise BoardError("uses a part of its image; crop the image instead")
