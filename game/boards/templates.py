"""Fills in the scenery objects that come from Tiled's templates, which pytmx ignores."""

from pathlib import Path
from xml.etree.ElementTree import Element

from pydantic import BaseModel, NonNegativeInt

from game.boards.errors import BoardError, prefix_errors
from game.boards.files import locate
from game.boards.limits import parse_xml
from game.boards.pruning import READ_LAYERS
from game.boards.tilesets import Reference
from game.boards.unsupported import name_of

_INHERITED = ("gid", "width", "height", "rotation", "opacity", "visible")


class _TileObject(BaseModel):
    gid: NonNegativeInt


def expand_templates(root: Element, folder: Path, within: Path | None) -> None:
    """Give each such object what it inherits of its look, and take its `template` off."""
    inherited: dict[Path, dict[str, str]] = {}
    for layer in root.iter("objectgroup"):
        for node in layer.iterfind("object[@template]"):
            if layer.get("name") in READ_LAYERS:
                continue
            source = node.attrib.pop("template")
            with prefix_errors(f'{name_of(layer)}: {name_of(node)}: template "{source}"'):
                if (path := locate(folder, source, within)) not in inherited:
                    inherited[path] = _inherited_attributes(
                        path, _first_gids(root, folder, within), within
                    )
            node.attrib = inherited[path] | node.attrib


def _inherited_attributes(
    path: Path, in_the_map: dict[Path, int], within: Path | None
) -> dict[str, str]:
    template = parse_xml(path)
    if (node := template.find("object[@gid]")) is None:
        return {}
    look = {name: value for name, value in node.attrib.items() if name in _INHERITED}
    # The template numbers its tile from its own copy of the tileset.
    for tileset, first in _first_gids(template, path.parent, within).items():
        if tileset in in_the_map:
            gid = _TileObject.model_validate(look).gid - first + in_the_map[tileset]
            return look | {"gid": str(gid)}
    raise BoardError("its tileset is not among the map's; choose Detach in the object's menu")


def _first_gids(root: Element, folder: Path, within: Path | None) -> dict[Path, int]:
    references = (Reference.model_validate(node.attrib) for node in root.iterfind("tileset"))
    return {locate(folder, it.source, within): it.firstgid for it in references if it.source}
