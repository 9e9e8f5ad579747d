"""What can be wrong with the maps and pictures of a player's pack, and files that go unread."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.arkham.cards.added_worlds import PACK_WORLDS
from game.boards import BoardError, load_board, load_tiles
from game.boards.limits import MAX_PIXELS
from game.content import Pack, Problem, near_miss, picture_size
from game.heroes.cards.catalogue import PACK_TRACKS

PORTRAITS = {
    "investigators": "investigators",
    "ancient_ones": "ancient_ones",
    "heroes": "folk/heroes",
    "adventures": "folk/adventures",
}
"""The sections whose entries each have a picture, and where under assets/art a built-in one is."""
_MAPS = {"adventures": PACK_TRACKS, "worlds": PACK_WORLDS}


def portrait_file(section: str, name: str) -> str:
    return f"art/{section}/{name}.png"


def problems_of_files(pack: Pack) -> Iterator[Problem]:
    maps = {f"{_MAPS[section]}/{name}.tmx" for section, name in pack.files if section in _MAPS}
    portraits = {portrait_file(*entry) for entry in pack.files if entry[0] in PORTRAITS}
    for file in (each.name for each in pack.listing):
        suffixes = Path(file.lower()).suffixes
        if file in maps:
            yield from _problems_of_scenery(pack, pack.folder / file)
            if file.startswith(PACK_WORLDS):
                yield from _problems_of_areas(pack, file)
        elif file in portraits:
            yield from _problems_of_picture(pack.folder / file, (1, 1))
        elif suffixes[-2:] == [".toml", ".txt"]:
            yield Problem(file, "", "is not read; take .txt off its name")
        elif suffixes[-1:] == [".tmj"]:
            yield Problem(file, "", "is a JSON map; in Tiled, Save As a .tmx file")
        elif suffixes[-1:] == [".tmx"]:
            yield Problem(file, "", f"is the map of no adventure or world{near_miss(file, maps)}")
        elif file.startswith("art/") and suffixes[-1:] in (
            [".png"],
            [".jpg"],
            [".jpeg"],
            [".webp"],
        ):
            hint = near_miss(file, portraits) or "; name it art/SECTION/ID.png"
            yield Problem(file, "", f"is the picture of nothing{hint}")


def _problems_of_scenery(pack: Pack, path: Path) -> Iterator[Problem]:
    try:
        tiles = load_tiles(path, within=pack.folder)
    except BoardError as error:
        yield from (Problem("", "", cause) for cause in error.causes)
        return
    needs: dict[Path, tuple[int, int]] = {}
    for tile in tiles:
        left, top, width, height = tile.source
        right, bottom = needs.get(tile.image, (0, 0))
        needs[tile.image] = (max(right, left + width), max(bottom, top + height))
    listed = {pack.folder / each.name for each in pack.listing}
    problems = [
        problem
        for image, least in needs.items()
        for problem in (
            _problems_of_picture(image, least)
            if image in listed
            else [Problem(str(image), "", "is hidden, so it would not be installed; rename it")]
        )
    ]
    yield from problems
    if not problems and sum(w * h for w, h in map(picture_size, needs)) > MAX_PIXELS:
        yield Problem(str(path), "", f"its images have more than {MAX_PIXELS} pixels together")


def _problems_of_areas(pack: Pack, file: str) -> Iterator[Problem]:
    """They share their ids with all Arkham's spaces, whereas a track's sectors are its own."""
    with suppress(BoardError):  # The box tells of a map that cannot be read.
        for name in load_board(pack.folder / file, scenery=False).spaces:
            if fault := pack.fault_of_id(name):
                yield Problem(file, f"space {name!r}", fault)


def _problems_of_picture(path: Path, least: tuple[int, int]) -> Iterator[Problem]:
    try:
        width, height = picture_size(path)
    except (OSError, ValueError) as error:
        yield Problem(str(path), "", str(error))
        return
    if width < least[0] or height < least[1]:
        yield Problem(str(path), "", "is smaller than its tileset says; save the tileset again")
