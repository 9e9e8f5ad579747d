"""A map's picture, as a list of tiles to draw one after another."""

from math import cos, floor, radians, sin
from pathlib import Path

from game.boards.errors import BoardError, prefix_errors
from game.boards.limits import MAX_PIXELS, require_at_most
from game.boards.model import Tile
from game.boards.tiled import Placement, read_map


def load_tiles(path: Path, within: Path | None = None) -> list[Tile]:
    """Return the visible tiles and tile objects, from back to front.

    The map may name no file that is not `within` that folder.
    """
    tiles = [_place(placement) for placement in _placements(path, within)]
    images = sorted({tile.image for tile in tiles})
    with prefix_errors(path):
        if missing := [image for image in images if not image.is_file()]:
            raise BoardError(*(f"the image {image} is missing" for image in missing))
        require_at_most(MAX_PIXELS, sum(map(_area, tiles)), "pixels in the tiles that it places")
    return tiles


def resized_images(path: Path, within: Path | None = None) -> dict[Path, str]:
    """Return the map's images that are not the size their tilesets say, each with a message."""
    images = dict.fromkeys(placement.picture.image for placement in _placements(path, within))
    message = (
        "is {} by {} pixels, and its tileset says {} by {}; "
        "scale it back, or see that the map still looks right in Tiled and save the tileset again"
    )
    return {it.path: message.format(*it.size, *it.stated) for it in images if it.size != it.stated}


def _placements(path: Path, within: Path | None) -> list[Placement]:
    return [placement for layer in read_map(path, within).layers for placement in layer.placements]


def _place(placement: Placement) -> Tile:
    picture, (x, y) = placement.picture, placement.foot
    own = picture.source[2:]
    size = (placement.size[0] or own[0], placement.size[1] or own[1])
    flip_x, flip_y, flip_diagonal = placement.flips
    width, height = size[::-1] if flip_diagonal else size
    # From the foot to the centre. Tiled scales the tileset's offset, and turns about the foot.
    across = picture.offset[0] * size[0] / own[0] + width / 2
    down = picture.offset[1] * size[1] / own[1] - height / 2
    if turn := radians(placement.rotation):
        across, down = across * cos(turn) - down * sin(turn), across * sin(turn) + down * cos(turn)
    left, top = x + (across - width / 2), y + (down - height / 2)
    at = (_nearest(left), _nearest(top))
    # Rounding the edges, and not the size, leaves no gap between neighbours.
    drawn = (max(1, _nearest(left + width) - at[0]), max(1, _nearest(top + height) - at[1]))
    return Tile(
        picture.image.path,
        picture.source,
        at,
        flip_x,
        flip_y,
        flip_diagonal,
        size=None if size == own else drawn,
        rotation=placement.rotation,
        opacity=placement.opacity,
        transparent=picture.image.transparent,
    )


def _nearest(measure: float) -> int:
    return floor(measure + 0.5)


def _area(tile: Tile) -> int:
    """Return how many pixels drawing it takes: those of its source, or of the box that it fills."""
    width, height = tile.size or tile.source[2:]
    slant = abs(sin(radians(2 * tile.rotation))) / 2
    box = width * height + round(slant * (width**2 + height**2))
    return max(box, tile.source[2] * tile.source[3])
