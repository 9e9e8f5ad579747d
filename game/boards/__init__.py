"""Tiled maps as validated boards. docs/maps.md has the conventions."""

from game.boards.errors import BoardError
from game.boards.graph import ANCHORS, load_board
from game.boards.images import check_png
from game.boards.layout import load_layout
from game.boards.model import (
    USUAL_WEATHER,
    Board,
    Box,
    Point,
    Route,
    Space,
    Spot,
    Tile,
    Weather,
)
from game.boards.scenery import load_tiles, resized_images
from game.boards.ways import track_faults

__all__ = [
    "ANCHORS",
    "USUAL_WEATHER",
    "Board",
    "BoardError",
    "Box",
    "Point",
    "Route",
    "Space",
    "Spot",
    "Tile",
    "Weather",
    "check_png",
    "load_board",
    "load_layout",
    "load_tiles",
    "resized_images",
    "track_faults",
]
