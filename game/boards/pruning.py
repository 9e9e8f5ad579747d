"""Takes out of a map what is neither drawn nor read, so that nothing in it can be refused."""

from xml.etree.ElementTree import Element

READ_LAYERS = ("spaces", "links", "anchors", "lights")
"""The object layers that the rules read, hidden or not."""


def prune(root: Element, scenery: bool) -> None:
    """Remove notes and hidden scenery; without `scenery`, all tiles and tilesets too."""
    if not scenery:
        root[:] = [node for node in root if node.tag != "tileset"]
    _prune_layers(root, scenery)


def _prune_layers(parent: Element, is_shown: bool) -> bool:
    """Return whether anything that is left is drawn or read."""
    matters = False
    for node in list(parent):
        shown = is_shown and node.get("visible") != "0"
        if node.tag == "group":
            counts = _prune_layers(node, shown)
        elif node.tag == "objectgroup":
            counts = _prune_objects(node, shown)
        elif node.tag not in {"layer", "imagelayer"}:
            continue
        elif not (counts := shown):
            parent.remove(node)
        _drop_properties(node)
        if not counts:
            _keep_attributes(node, "name", "visible")
        matters |= counts
    return matters


def _prune_objects(layer: Element, is_shown: bool) -> bool:
    """Return whether any object that is left is drawn or read."""
    name, kept = layer.get("name"), []
    matters = is_read = name in READ_LAYERS
    for node in layer.iterfind("object"):
        is_scenery = "gid" in node.attrib or ("template" in node.attrib and not is_read)
        if node.find("text") is not None:
            continue
        if is_scenery and name not in {"spaces", "links"}:
            if not is_shown or node.get("visible") == "0":
                continue
            matters = True
            _drop_properties(node)
        elif not is_read:
            # Its type is enough to tell a space or a link that is on the wrong layer.
            node[:] = []
            _keep_attributes(node, "id", "name", "type", "class")
        kept.append(node)
    layer[:] = kept
    return matters


def _drop_properties(node: Element) -> None:
    node[:] = [child for child in node if child.tag != "properties"]


def _keep_attributes(node: Element, *names: str) -> None:
    node.attrib = {name: value for name, value in node.attrib.items() if name in names}
