"""A Tiled world: where each map lies on the table."""

from pathlib import Path

from pydantic import BaseModel, Field

from game.boards.errors import BoardError, prefix_errors
from game.boards.files import find_file


class _Placed(BaseModel):
    file: str = Field(alias="fileName")
    x: int = 0
    y: int = 0


class _World(BaseModel):
    maps: list[_Placed] = []
    patterns: list[object] = []


def load_layout(path: Path) -> dict[Path, tuple[int, int]]:
    """Return each map of a .world file, in order, with the offset of its top left corner."""
    layout: dict[Path, tuple[int, int]] = {}
    with prefix_errors(path):
        world = _World.model_validate_json(path.read_text("utf-8-sig"))
        if world.patterns:
            raise BoardError('finds its maps by "patterns"; list them under "maps" instead')
        if not world.maps:
            raise BoardError("lists no maps")
        for placed in world.maps:
            file = find_file(path.parent / placed.file)
            if file in layout:
                raise BoardError(f'map "{placed.file}": is listed twice')
            if not file.is_file():
                raise BoardError(f'map "{placed.file}": there is no such file')
            layout[file] = (placed.x, placed.y)
    return layout
