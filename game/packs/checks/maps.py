"""What can be wrong with a map file."""

from collections.abc import Iterator
from pathlib import Path

from game.boards import BoardError, load_board, load_tiles, resized_images
from game.packs.card_sets import card_sets


def problems_of_map(path: Path, is_alone: bool = True) -> Iterator[str]:
    """Yield a map's problems. Unless it is checked alone, leave out those that its pack reports."""
    try:
        board = load_board(path)
        load_tiles(path)
    except BoardError as error:
        yield from error.causes
        return
    faults = [f"the image {image} {fault}" for image, fault in resized_images(path).items()]
    for cards in card_sets().values():
        faults += cards.check_board(board, is_alone)
    yield from (f"{path}: {fault}" for fault in faults)
