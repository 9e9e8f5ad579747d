"""Bake the SVG sources that changed: `python tools/bake_art.py [FOLDER_OR_FILE ...]`.

art/tiles/X.svg becomes maps/tiles/X.png at its own size, since Tiled needs PNG.
Any other art/X.svg becomes assets/art/X.webp at twice its size, and one that fills the screen
also becomes assets/art/4k/X.webp. A drawing may place another with `<image href="…">`.
Each image carries its source's digest, which is how a stale one is found.
"""

import hashlib
import io
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "art"
BAKED = ROOT / "assets" / "art"
SCREEN = 'width="960" height="540"'
_QUALITY = {2: 82, 4: 62}
"""By zoom. Finer pixels hide coarser compression."""


def targets_of(source: Path) -> dict[Path, int]:
    """Each with its zoom."""
    name = source.relative_to(SOURCES)
    if name.parts[0] == "tiles":
        return {ROOT / "maps" / name.with_suffix(".png"): 1}
    targets = {BAKED / name.with_suffix(".webp"): 2}
    if SCREEN in source.read_text("utf-8").partition(">")[0]:
        targets[BAKED / "4k" / name.with_suffix(".webp")] = 4
    return targets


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
    from PIL import Image, PngImagePlugin

    pixels = resvg_py.svg_to_bytes(
        svg_string=source.read_text("utf-8"),
        zoom=zoom,
        resources_dir=str(source.parent),
        skip_system_fonts=True,
    )
    image = Image.open(io.BytesIO(bytes(pixels)))
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.suffix == ".png":
        notes = PngImagePlugin.PngInfo()
        notes.add_text("source", digest_of(source))
        image.save(target, optimize=True, pnginfo=notes)
    else:
        digest = digest_of(source).encode()
        image.save(target, quality=_QUALITY[zoom], alpha_quality=70, xmp=digest)


def main(arguments: list[str]) -> None:
    for place in [Path(argument).resolve() for argument in arguments] or [SOURCES]:
        for source in sorted(place.rglob("*.svg")) if place.is_dir() else [place]:
            if is_stale(source):
                for target, zoom in targets_of(source).items():
                    bake(source, target, zoom)
                    print(target.relative_to(ROOT))


if __name__ == "__main__":
    main(sys.argv[1:])
