"""Refuses, by name, what pytmx would crash on or silently misread."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.boards.errors import BoardError, ErrorCollector

# pytmx keeps an element's own attributes and its custom properties in one namespace.
_RESERVED = frozenset(
    {"name", "type", "class", "id", "x", "y", "width", "height", "rotation", "gid", "visible"}
    | {"opacity", "template", "closed", "points", "image", "parent", "properties"}
)
_FLAT_TYPES = frozenset({"string", "bool", "int", "float", "color", "file", "object"})
# Layer attributes that change the picture in Tiled, with the value at which they do not.
_EFFECTS = {
    "tintcolor": "#ffffff",
    "parallaxx": "1",
    "parallaxy": "1",
    "mode": "normal",
}


def name_of(node: Element) -> str:
    """Return an element's name as its author finds it in Tiled."""
    name = node.get("name")
    if node.tag == "object":
        return f"object {node.get('id', '?')}" + (f' "{name}"' if name else "")
    return f'{"group" if node.tag == "group" else "layer"} "{name or ""}"'


def check_map(root: Element) -> None:
    if root.tag != "map":
        raise BoardError(f"holds a <{root.tag}>, not a <map>")
    if root.get("infinite", "0") != "0":
        raise BoardError("is an infinite map; untick Infinite in Map Properties")
    for setting, wanted in [("orientation", "orthogonal"), ("renderorder", "right-down")]:
        if (found := root.get(setting, wanted)) != wanted:
            raise BoardError(f"its {setting} is {found}; choose {wanted} in Map Properties")
    _check_properties(root)
    ids: set[str] = set()
    for node in (each for layer in _layers(root) for each in layer.iterfind("object[@id]")):
        if node.attrib["id"] in ids:
            raise BoardError(f"{name_of(node)}: another object has this id; give it an unused one")
        ids.add(node.attrib["id"])
    for owner in root.iter():
        for link in owner.iterfind("properties/property[@type='object']"):
            if (target := link.get("value", "0")) not in {"0", *ids}:
                place = "" if owner is root else f"{name_of(owner)}: "
                raise BoardError(
                    f'{place}property "{link.get("name")}" points at object {target}, '
                    "which does not exist"
                )


def check_layers(root: Element) -> None:
    """Refuse what cannot be drawn or read in a map that has been pruned."""
    faults = ErrorCollector()
    for layer in _layers(root):
        with faults.of(name_of(layer)):
            _check_layer(layer)
    faults.raise_if_any()


def _layers(parent: Element) -> Iterator[Element]:
    """Yield the layers and groups, but not a tileset's collision shapes, which look like layers."""
    for node in parent:
        if node.tag in {"layer", "objectgroup", "group", "imagelayer"}:
            yield node
            yield from _layers(node)


def _check_properties(node: Element) -> None:
    for entry in node.iterfind("properties/property"):
        name, kind = entry.get("name"), entry.get("type", "string")
        if name in _RESERVED or name in node.attrib:
            raise BoardError(f'property "{name}" has the name of a built-in one; rename it')
        if kind not in _FLAT_TYPES:
            raise BoardError(f'property "{name}" is a {kind}; use plain properties instead')
        if kind == "bool" and entry.get("value") not in {"true", "false"}:
            raise BoardError(f'property "{name}" is a bool, but neither true nor false')


def _check_layer(layer: Element) -> None:
    if layer.tag == "imagelayer":
        raise BoardError("is an image layer; put the image in a tileset and place it as a tile")
    offsets = {layer.get("offsetx", "0"), layer.get("offsety", "0")}
    if layer.tag == "group" and offsets != {"0"}:
        raise BoardError("has an offset; set it to 0 and offset the group's layers instead")
    if not all(offset.removeprefix("-").isdecimal() for offset in offsets):
        raise BoardError("its offset is not a whole number of pixels; round it")
    if any(node.tag == "data" or "gid" in node.attrib for node in layer.iter()):
        for effect, neutral in _EFFECTS.items():
            if layer.get(effect, neutral) != neutral:
                raise BoardError(
                    f"its {effect} would not be drawn; paint the effect into the tiles"
                )
    if layer.get("name") in {"spaces", "links"} and layer.find("object[@gid]") is not None:
        raise BoardError("has a tile on it; move that to a layer of scenery")
    if layer.tag == "layer":
        _check_encoding(layer.find("data"))
    faults = ErrorCollector()
    for node in layer.iterfind("object"):
        with faults.of(name_of(node)):
            _check_object(node)
    faults.raise_if_any()


def _check_encoding(data: Element | None) -> None:
    advice = "choose CSV as the Tile Layer Format in Map Properties"
    if data is None:
        raise BoardError("has no tile data")
    if (encoding := data.get("encoding", "XML")) not in {"csv", "base64"}:
        raise BoardError(f"its tiles are stored as {encoding}; {advice}")
    if (compression := data.get("compression", "")) not in {"", "zlib", "gzip"}:
        raise BoardError(f"its tiles are compressed with {compression}; {advice}")


def _check_object(node: Element) -> None:
    _check_properties(node)
    if "template" in node.attrib:
        raise BoardError("comes from a template; choose Detach in its menu")
    if "gid" not in node.attrib and node.get("rotation", "0") != "0":
        raise BoardError("is rotated; set Rotation to 0, and move its points instead")
