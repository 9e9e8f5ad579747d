"""Reads a map's tilesets: which piece of which image each tile number stands for."""

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt

from game.boards.errors import BoardError, ErrorCollector, prefix_errors
from game.boards.files import locate
from game.boards.images import png_size
from game.boards.limits import MAX_SIDE, MAX_TILES, parse_xml, require_at_most

_Size = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Image:
    path: Path
    size: _Size
    """The file's size, which Tiled goes by; or the stated one, if it cannot be read."""
    stated: _Size
    """The size that the tileset gives; or the file's, if it gives none."""
    transparent: str | None
    """The colour that is not drawn, as #rrggbb."""


@dataclass(frozen=True, slots=True)
class Picture:
    image: Image
    source: tuple[int, int, int, int]
    offset: tuple[int, int] = (0, 0)


class Reference(BaseModel):
    """A <tileset> in a map or a template."""

    firstgid: PositiveInt
    source: str | None = None


class _Grid(BaseModel):
    tilewidth: PositiveInt
    tileheight: PositiveInt
    margin: NonNegativeInt = 0
    spacing: NonNegativeInt = 0


class _ImageNode(BaseModel):
    source: str
    width: int = Field(default=0, ge=0, le=MAX_SIDE)
    height: int = Field(default=0, ge=0, le=MAX_SIDE)
    trans: str | None = Field(default=None, pattern="^#?[0-9a-fA-F]{6}$")


class _Offset(BaseModel):
    x: int = Field(default=0, ge=-MAX_SIDE, le=MAX_SIDE)
    y: int = Field(default=0, ge=-MAX_SIDE, le=MAX_SIDE)


class _TileNode(BaseModel):
    """A <tile>. In a collection of images, it may use only a part of its own."""

    id: NonNegativeInt
    x: NonNegativeInt = 0
    y: NonNegativeInt = 0
    width: int = Field(default=0, ge=0, le=MAX_SIDE)
    height: int = Field(default=0, ge=0, le=MAX_SIDE)


class _Frame(BaseModel):
    tileid: NonNegativeInt


def read_pictures(map_root: Element, folder: Path, within: Path | None) -> dict[int, Picture]:
    """Return every tile that the map can place, by its global number. No image is decoded."""
    pictures: dict[int, Picture] = {}
    faults = ErrorCollector()
    for node in map_root.iterfind("tileset"):
        with faults.of(f'tileset "{node.get("source") or node.get("name")}"'):
            reference = Reference.model_validate(node.attrib)
            if reference.source is None:
                found = _read_tileset(node, folder, within)
            elif reference.source.lower().endswith(".tsx"):
                path = locate(folder, reference.source, within)
                found = _read_tileset(parse_xml(path), path.parent, within)
            else:
                raise BoardError("is not a .tsx file; use Export Tileset As")
            pictures |= {reference.firstgid + number: each for number, each in found.items()}
        require_at_most(MAX_TILES, len(pictures), "tiles in its tilesets")
    faults.raise_if_any()
    return pictures


def _read_tileset(root: Element, folder: Path, within: Path | None) -> dict[int, Picture]:
    _check_tileset(root)
    sheet = root.find("image")
    stills = {} if sheet is None else _cut_sheet(root, _read_image(sheet, folder, within))
    first_frames = {}
    for node in root.iterfind("tile"):
        with prefix_errors(f"tile {node.get('id')}"):
            tile = _TileNode.model_validate(node.attrib)
            if sheet is None and (own := node.find("image")) is not None:
                image = _read_image(own, folder, within)
                size = (tile.width or image.size[0], tile.height or image.size[1])
                stills[tile.id] = Picture(image, (tile.x, tile.y, *size))
            if (frame := node.find("animation/frame")) is not None:
                first_frames[tile.id] = _Frame.model_validate(frame.attrib).tileid
    pictures = stills | {tile: stills[it] for tile, it in first_frames.items() if it in stills}
    if (shift := root.find("tileoffset")) is None:
        return pictures
    offset = _Offset.model_validate(shift.attrib)
    return {tile: replace(it, offset=(offset.x, offset.y)) for tile, it in pictures.items()}


def _read_image(node: Element, folder: Path, within: Path | None) -> Image:
    given = _ImageNode.model_validate(node.attrib)
    path, stated = locate(folder, given.source, within), (given.width, given.height)
    try:
        size = png_size(path)
    except (OSError, ValueError) as error:
        if not all(stated):
            cause = "is missing" if isinstance(error, OSError) else error
            raise BoardError(f"the image {path} {cause}") from error
        size = stated  # It may be one that the map never places.
    transparent = given.trans and f"#{given.trans.removeprefix('#')}"
    return Image(path, size, stated if all(stated) else size, transparent)


def _cut_sheet(root: Element, image: Image) -> dict[int, Picture]:
    """Return a sheet's tiles. A shrunken one keeps its numbering, so a lost tile is noticed."""
    grid = _Grid.model_validate(root.attrib)
    width, height = grid.tilewidth, grid.tileheight
    across, down = map(max, image.size, image.stated)
    rows = range(grid.margin, down - height + 1, height + grid.spacing)
    columns = range(grid.margin, across - width + 1, width + grid.spacing)
    require_at_most(MAX_TILES, len(rows) * len(columns), "tiles")
    return dict(enumerate(Picture(image, (x, y, width, height)) for y in rows for x in columns))


def _check_tileset(root: Element) -> None:
    if root.tag != "tileset":
        raise BoardError(f"holds a <{root.tag}>, not a <tileset>")
    if root.get("objectalignment", "unspecified") not in {"unspecified", "bottomleft"}:
        raise BoardError("has its own Object Alignment; choose Unspecified")
    if root.get("tilerendersize", "tile") != "tile":
        raise BoardError("scales its tiles to the grid; choose Tile Size as its Tile Render Size")
