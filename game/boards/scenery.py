"""A map's picture, as a list of tiles to draw one after another."""

from math import floor
from pathlib import Path

from game.boards.errors import BoardError, blame
from game.boards.limits import MAX_PIXELS, require_at_most
from game.boards.model import Tile
from game.boards.tiled import Stamp, read_map


def load_tiles(path: Path, within: Path | None = None) -> list[Tile]:
    """The visible tiles and tile objects, from back to front.

    A tile is flipped diagonally first (x and y swap), then horizontally, then vertically.
    The map may name no file that is not `within` that folder.
    """
    tiles = [_place(stamp) for layer in read_map(path, within).layers for stamp in layer.stamps]
    images = sorted({tile.image for tile in tiles})
    with blame(path):
        if missing := [image for image in images if not image.is_file()]:
            raise BoardError(*(f"the image {image} is missing" for image in missing))
        area = sum(tile.source[2] * tile.source[3] for tile in tiles)
        require_at_most(MAX_PIXELS, area, "pixels in the tiles that it places")
    return tiles


def _place(stamp: Stamp) -> Tile:
    picture = stamp.picture
    flip_x, flip_y, flip_diagonal = stamp.flips
    height = picture.source[2] if flip_diagonal else picture.source[3]
    left = floor(stamp.foot[0] + 0.5) + picture.offset[0]
    top = floor(stamp.foot[1] + 0.5) + picture.offset[1] - height
    return Tile(picture.image, picture.source, (left, top), flip_x, flip_y, flip_diagonal)
