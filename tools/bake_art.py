"""Bake the SVG sources that changed: `python tools/bake_art.py [FOLDER_OR_FILE ...]`.

art/tiles/X.svg becomes maps/tiles/X.png at its own size, since Tiled needs PNG.
Any other art/X.svg becomes assets/art/X.webp at twice its size, and one that is shown large
also becomes assets/art/4k/X.webp. A portrait with parts of `class="backdrop"` is also baked
without them, as assets/art/cutouts/X.webp. A drawing may place another with `<image href="…">`.
Each image carries its source's digest, which is how a stale one is found.
"""

import hashlib
import io
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "art"
BAKED = ROOT / "assets" / "art"
SCREEN = 'width="960" height="540"'
_ZOOM, _SCREEN_ZOOM, _CUTOUT_ZOOM = 2, 4, 5
_STAGED = {
    "ancient_ones/*": 7,
    "folk/cards/lair_*": 8,
    "arena/street*": 3,
    "arena/beyond*": 3,
    "folk/arena/lists*": 3,
}
"""The zoom of the finer copy, for what is smaller than the screen and is shown across the board."""
_QUALITY, _FINE_QUALITY, _FOE_QUALITY = 76, 62, 45
"""Finer pixels hide coarser compression, as flat colours do."""
_ALPHA, _FOE_ALPHA = 73, 70
"""WebP keeps 40 levels of transparency at the first, and 16 at the second."""
_FOE, _FOE_ZOOM = 'class="foe"', 5
"""Marks the root of a monster's figure, which a fight shows large."""
_BACKDROP = 'class="backdrop"'
_CUTOUT_VIEW = "-8 -16 176 176"
"""A portrait's 160 units, with a margin for what its frame cuts off."""
_FEW_COLOURS = 16
"""An engraving has no more, and is smaller kept exactly than compressed like a painting."""
_FLAT = re.compile(r"/tiles/tracks/(scenery/)?\w+(?<!ground)(?<!fog)\.png$")
"""The tiles in flat colours, which a palette can hold. A sky or a glow would show bands."""


def targets_of(source: Path) -> dict[Path, int]:
    """Each with its zoom."""
    name = source.relative_to(SOURCES)
    if name.parts[0] == "tiles":
        return {ROOT / "maps" / name.with_suffix(".png"): 1}
    drawing, baked = source.read_text("utf-8"), name.with_suffix(".webp")
    targets = {BAKED / baked: _ZOOM}
    if SCREEN in drawing.partition(">")[0]:
        targets[BAKED / "4k" / baked] = _SCREEN_ZOOM
    for pattern, zoom in _STAGED.items():
        if name.match(pattern):
            targets[BAKED / "4k" / baked] = zoom
    if _FOE in drawing:
        targets[BAKED / "4k" / baked] = _FOE_ZOOM
    if _BACKDROP in drawing:
        targets[BAKED / "cutouts" / baked] = _CUTOUT_ZOOM
    return targets


def cut_out(drawing: str) -> str:
    """Return a portrait without its backdrop, and facing right if it was mirrored."""
    drawing = re.sub(r'(<g id="portrait") transform="[^"]*"', r"\1", drawing)
    drawing = re.sub(r'viewBox="[^"]*"', f'viewBox="{_CUTOUT_VIEW}"', drawing, count=1)
    return drawing.replace(_BACKDROP, 'display="none"')


def digest_of(source: Path) -> str:
    drawing = source.read_text("utf-8")
    placed = re.findall(r'<image [^>]*href="([^"]+\.svg)"', drawing)
    digests = [digest_of(source.parent / name) for name in placed]
    return hashlib.sha256("".join([drawing, *digests]).encode()).hexdigest()


def is_stale(source: Path) -> bool:
    digest = digest_of(source).encode()
    return any(not it.exists() or digest not in it.read_bytes() for it in targets_of(source))


def bake(source: Path, target: Path, zoom: int) -> None:
    # Imported here so that the tests can look for stale images without the dev extra.
    import resvg_py
    from PIL import PngImagePlugin
    from PIL.Image import open as open_image

    drawing = source.read_text("utf-8")
    pixels = resvg_py.svg_to_bytes(
        svg_string=cut_out(drawing) if target.is_relative_to(BAKED / "cutouts") else drawing,
        zoom=zoom,
        resources_dir=str(source.parent),
        skip_system_fonts=True,
    )
    image = open_image(io.BytesIO(bytes(pixels)))
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.suffix == ".png":
        notes = PngImagePlugin.PngInfo()
        notes.add_text("source", digest_of(source))
        _compact(image, target).save(target, optimize=True, pnginfo=notes)
    else:
        digest = digest_of(source).encode()
        if image.getcolors(_FEW_COLOURS):
            image.save(target, lossless=True, quality=100, method=5, xmp=digest)
        else:
            finer = _FOE_QUALITY if _FOE in drawing else _FINE_QUALITY
            quality = _QUALITY if zoom == _ZOOM else finer
            alpha = _FOE_ALPHA if zoom == _FOE_ZOOM and _FOE in drawing else _ALPHA
            image.save(target, quality=quality, alpha_quality=alpha, method=5, xmp=digest)


def _compact(image: "Image", target: Path) -> "Image":
    """With fewer levels of colour, which halves a PNG and keeps the wheel within its limit."""
    from PIL.Image import Quantize

    if _FLAT.search(target.as_posix()):
        flat = image.quantize(method=Quantize.FASTOCTREE)
        palette = flat.getpalette("RGBA") or []
        # Averaging leaves what was solid a little short of it.
        palette[3::4] = [255 if alpha > 240 else alpha for alpha in palette[3::4]]
        flat.putpalette(palette, "RGBA")
        return flat
    alpha, fine = image.getchannel("A"), _levels(3)
    compact = image.point((fine[:105] + _levels(5)[105:]) * 3 + fine)
    for fainter_than, step in ((80, 15), (26, 51)):
        faint = alpha.point([255 * (level < fainter_than) for level in range(256)])
        compact.paste(image.point(_levels(step) * 3 + fine), mask=faint)
    return compact


def _levels(step: int) -> list[int]:
    return [round(level / step) * step for level in range(256)]


def main(arguments: list[str]) -> None:
    for place in [Path(argument).resolve() for argument in arguments] or [SOURCES]:
        for source in sorted(place.rglob("*.svg")) if place.is_dir() else [place]:
            if is_stale(source):
                for target, zoom in targets_of(source).items():
                    bake(source, target, zoom)
                    print(target.relative_to(ROOT))


if __name__ == "__main__":
    main(sys.argv[1:])
