"""A game's cards, as the code that checks, lists and starts packs needs to know them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.boards import Board
from game.pack_format import Model, Pack, Problem


class Portraits(NamedTuple):
    """The pictures of a section in which every entry has one."""

    folder: str
    """Where the built-in ones are, under assets/art."""
    backdrop: str
    emblem: str
    """Drawn on the backdrop, for an entry whose pack has no picture of it."""


@dataclass(frozen=True)
class CardSet:
    folder: Path
    """The built-in pack, whose id is the game's name."""
    model: type[Model]
    """Its fields are the sections that a pack may have for this game."""
    open_box: Callable[[Iterable[Pack], Path], object]
    """Reads players' packs on top of the pack in a folder. Raises ContentError or BoardError."""
    portraits: Mapping[str, Portraits]
    """By section."""
    illustrated: Collection[str]
    """The other sections whose entries may have a picture in a player's pack."""
    map_folders: Mapping[str, str]
    """For each section whose entries have a map, the folder of a player's pack that holds them."""
    counted_by: Mapping[str, str]
    """For a section that `check` counts sort by sort, the field that gives an entry's sort."""
    needs_accusative: Callable[[str, dict[str, Any]], bool]
    """Whether a built-in entry of a section must decline its name."""
    check_board: Callable[[Board, bool], Iterable[str]]
    """Returns a map's faults, given whether it is checked apart from any pack.

    It is shown the maps of every game, and passes over those that are not its own.
    """
    check_pack_map: Callable[[Pack, str], Iterable[Problem]]
    """Returns the problems of a map file of a player's pack that opening the box does not find."""
    starter_picks: Mapping[str, str]
    """Picks with which to try the pack that `new-pack` writes. The ids lack the pack's prefix."""
