"""Reads a map's tilesets: which piece of which image each tile number stands for."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt

from game.boards.errors import BoardError, Faults, blame
from game.boards.limits import MAX_SIDE, MAX_TILES, parse_xml, require_at_most
from game.boards.traps import check_properties


@dataclass(frozen=True, slots=True)
class Picture:
    image: Path
    source: tuple[int, int, int, int]
    offset: tuple[int, int]


class _Reference(BaseModel):
    firstgid: PositiveInt
    source: str | None = None


class _Grid(BaseModel):
    tilewidth: PositiveInt
    tileheight: PositiveInt
    margin: NonNegativeInt = 0
    spacing: NonNegativeInt = 0


class _Image(BaseModel):
    source: str
    width: int = Field(gt=0, le=MAX_SIDE)
    height: int = Field(gt=0, le=MAX_SIDE)


class _Offset(BaseModel):
    x: int = Field(default=0, ge=-MAX_SIDE, le=MAX_SIDE)
    y: int = Field(default=0, ge=-MAX_SIDE, le=MAX_SIDE)


class _Numbered(BaseModel):
    id: NonNegativeInt


def read_pictures(map_root: Element, folder: Path, within: Path | None) -> dict[int, Picture]:
    """Every tile that the map can place, by its global number. No image is opened."""
    pictures: dict[int, Picture] = {}
    faults = Faults()
    for node in map_root.iterfind("tileset"):
        with faults.of(f'tileset "{node.get("source") or node.get("name")}"'):
            reference = _Reference.model_validate(node.attrib)
            if reference.source is None:
                found = _read_tileset(node, folder, within)
            elif reference.source.lower().endswith(".tsx"):
                path = _locate(folder, reference.source, within)
                found = _read_tileset(parse_xml(path), path.parent, within)
            else:
                raise BoardError("is not a .tsx file; use Export Tileset As")
            pictures |= {reference.firstgid + number: each for number, each in found.items()}
        require_at_most(MAX_TILES, len(pictures), "tiles in its tilesets")
    faults.settle()
    return pictures


def _locate(folder: Path, source: str, within: Path | None) -> Path:
    path = (folder / source).resolve()
    if within and not path.is_relative_to(within):
        raise BoardError(f'"{source}" is outside the pack; copy it in, and use the copy')
    return path


def _read_tileset(root: Element, folder: Path, within: Path | None) -> dict[int, Picture]:
    _check_tileset(root)
    shift = root.find("tileoffset")
    offset = _Offset.model_validate({} if shift is None else shift.attrib)
    sheet = root.find("image")
    pieces = _collection(root) if sheet is None else _cut_sheet(root, sheet)
    files = {file: _locate(folder, file, within) for file in {file for file, _ in pieces.values()}}
    return {
        number: Picture(files[file], source, (offset.x, offset.y))
        for number, (file, source) in pieces.items()
    }


_Pieces = dict[int, tuple[str, tuple[int, int, int, int]]]


def _cut_sheet(root: Element, node: Element) -> _Pieces:
    grid, image = _Grid.model_validate(root.attrib), _Image.model_validate(node.attrib)
    width, height = grid.tilewidth, grid.tileheight
    rows = range(grid.margin, image.height - height + 1, height + grid.spacing)
    columns = range(grid.margin, image.width - width + 1, width + grid.spacing)
    require_at_most(MAX_TILES, len(rows) * len(columns), "tiles")
    corners = ((x, y) for y in rows for x in columns)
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
