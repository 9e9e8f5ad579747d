"""What `check` looks for in a track's map."""

from collections.abc import Iterator

from game.boards import Board, track_faults

_CROSSING = "kingdom"
"""The built-in track that is walked from end to end, and not in laps."""


def check_board(board: Board, is_alone: bool) -> Iterator[str]:
    """Yield the broken ways of a lone track. A pack's tracks are checked as the pack loads."""
    starts = [space.id for space in board.spaces.values() if space.kind == "start"]
    if is_alone and len(starts) == 1:
        yield from track_faults(board, starts[0], _end_of(board, starts[0]))


def _end_of(track: Board, start: str) -> str:
    """Return where all ways must lead: back to Start, but on the crossing to the last sector."""
    ends = [space.id for space in track.spaces.values() if not space.links]
    return ends[-1] if ends and track.name == _CROSSING else start
