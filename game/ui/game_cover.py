"""What the menus show of a game before its rules and cards have been read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.engine import Setup
from game.games import GAMES
from game.ui.drawing.pictures import Picture
from game.ui.drawing.theme import Skin

if TYPE_CHECKING:
    from game.ui.lessons.script import Script


class Introduction(NamedTuple):
    """What a game offers a newcomer under Quick start and Learn to play."""

    picture: Picture
    quick_start: Setup
    load_lesson: Callable[[], "Script"]


@dataclass(frozen=True)
class GameCover:
    """A game's title, look and first steps. Its words are untranslated: pass them to `say`."""

    title: str
    pitch: str
    """A sentence or two on what the game is."""
    skin: Skin
    backdrop: Picture
    introduction: Introduction | None
    named_sections: Mapping[str, str]
    """The sections of a pack whose entries the Packs screen names, each with its heading."""
    counted_sections: tuple[str, ...]
    """The sections whose entries it only counts."""
    usual_options: tuple[str, ...] = ()
    """The options that a new game in the window starts with, unless it is a newcomer's first."""


def covers() -> dict[str, GameCover]:
    """Return every game's cover, by the game's name."""
    return {name: spec.cover() for name, spec in GAMES.items()}


def introductions() -> dict[str, Introduction]:
    """Return the introductions of the games that have one, by the game's name."""
    return {name: cover.introduction for name, cover in covers().items() if cover.introduction}
