"""What can be wrong with the maps and pictures of a player's pack, and files that go unread."""

from collections.abc import Iterator
from pathlib import Path

from game.boards import BoardError, Tile, check_png, load_tiles
from game.boards.limits import MAX_PIXELS
from game.file_names import name_key
from game.games.card_set import CardSet
from game.pack_format import Pack, Problem, did_you_mean
from game.packs.card_sets import card_sets, pictured_sections


def portrait_file(section: str, name: str) -> str:
    return f"art/{section}/{name}.png"


def maps_of(pack: Pack) -> list[str]:
    """Return the files that are the maps of its entries, however they are spelt."""
    wanted = _wanted_maps(pack)
    return [file for file in pack.file_names if name_key(file) in wanted]


def _wanted_maps(pack: Pack) -> dict[str, CardSet]:
    """Return the name key of each map that the pack's entries need, with the cards it is for."""
    return {
        name_key(f"{folder}/{name}.tmx"): cards
        for cards in card_sets().values()
        for section, folder in cards.map_folders.items()
        for name in pack.names(section)
    }


def problems_of_files(pack: Pack) -> Iterator[Problem]:
    maps, wanted, placed = maps_of(pack), _wanted_maps(pack), set[str]()
    for file in maps:
        try:
            tiles = load_tiles(pack.folder / file, within=pack.folder)
        except BoardError as error:
            yield from (Problem("", "", cause) for cause in error.causes)
        else:
            yield from _problems_of_images(pack, file, tiles)
            placed |= {_key_in(pack, image) for image in {tile.image for tile in tiles}}
        yield from wanted[name_key(file)].check_pack_map(pack, file)
    pictured = pictured_sections()
    portraits = {name_key(portrait_file(*entry)) for entry in pack.files if entry[0] in pictured}
    for file in pack.file_names:
        suffixes = Path(file.lower()).suffixes
        if name_key(file) in portraits:
            yield from _problems_of_picture(pack.folder / file, (1, 1))
        elif file in maps or name_key(file) in placed:
            continue
        elif suffixes[-2:] == [".toml", ".txt"]:
            yield Problem(file, "", "is not read; take .txt off its name")
        elif suffixes[-1:] == [".tmj"]:
            yield Problem(file, "", "is a JSON map; in Tiled, Save As a .tmx file")
        elif suffixes[-1:] == [".tmx"]:
            hint = did_you_mean(file, wanted)
            yield Problem(file, "", f"is the map of no adventure, world or town{hint}")
        elif file.startswith("art/") and file.lower().endswith((".png", ".jpg", ".jpeg", ".webp")):
            yield Problem(file, "", _fault_of_a_stray_picture(pack, file, portraits))


def _fault_of_a_stray_picture(pack: Pack, file: str, portraits: set[str]) -> str:
    name = name_key(Path(file).name.partition(".")[0])
    sections = [section for section, entry in pack.files if entry == name]
    wanted = [portrait_file(each, name) for each in sections if each in pictured_sections()]
    if sections and not wanted:
        return f"is not used: the {sections[0]} are pictured from their maps"
    hint = did_you_mean(file, wanted or portraits) or "; name it art/SECTION/ID.png"
    if Path(file).suffix.lower() != ".png":
        hint = f", since only PNG pictures are read{hint}"
    return f"is the picture of nothing{hint}"


def _key_in(pack: Pack, path: Path) -> str:
    return name_key(path.relative_to(pack.folder).as_posix())


def _problems_of_images(pack: Pack, file: str, tiles: list[Tile]) -> Iterator[Problem]:
    needs: dict[Path, tuple[int, int]] = {}
    for tile in tiles:
        left, top, width, height = tile.source
        right, bottom = needs.get(tile.image, (0, 0))
        needs[tile.image] = (max(right, left + width), max(bottom, top + height))
    listed = {name_key(each.name) for each in pack.listing}
    problems = [
        problem
        for image, least in needs.items()
        for problem in (
            _problems_of_picture(image, least)
            if _key_in(pack, image) in listed
            else [Problem(str(image), "", "is hidden, so it would not be installed; rename it")]
        )
    ]
    yield from problems
    if not problems and sum(w * h for w, h in map(check_png, needs)) > MAX_PIXELS:
        yield Problem(file, "", f"its images have more than {MAX_PIXELS} pixels together")


def _problems_of_picture(path: Path, least: tuple[int, int]) -> Iterator[Problem]:
    try:
        width, height = check_png(path)
    except (OSError, ValueError) as error:
        yield Problem(str(path), "", str(error))
        return
    if width < least[0] or height < least[1]:
        yield Problem(str(path), "", "is smaller than its tileset says; save the tileset again")
