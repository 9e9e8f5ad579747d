"""Bake the SVG sources that changed: `python tools/bake_art.py [FOLDER_OR_FILE ...]`.

art/tiles/X.svg becomes maps/tiles/X.png at its own size, since Tiled needs PNG.
Any other art/X.svg becomes assets/art/X.webp at twice its size.
Each image carries its source's digest, which is how a stale one is found.
"""

import hashlib
import io
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "art"
BAKED = ROOT / "assets" / "art"


def target_of(source: Path) -> Path:
    name = source.relative_to(SOURCES)
    if name.parts[0] == "tiles":
        return ROOT / "maps" / name.with_suffix(".png")
    return BAKED / name.with_suffix(".webp")


def digest_of(source: Path) -> str:
    return hashlib.sha256(source.read_text("utf-8").encode()).hexdigest()


def is_stale(source: Path) -> bool:
    target = target_of(source)
    return not target.exists() or digest_of(source).encode() not in target.read_bytes()


def bake(source: Path) -> None:
    # Imported here so that the tests can look for stale images without the dev extra.
    import resvg_py
    from PIL import Image, PngImagePlugin

    target = target_of(source)
    is_tile = target.suffix == ".png"
    pixels = resvg_py.svg_to_bytes(svg_string=source.read_text("utf-8"), zoom=1 if is_tile else 2)
    image = Image.open(io.BytesIO(bytes(pixels)))
    target.parent.mkdir(parents=True, exist_ok=True)
    if is_tile:
        notes = PngImagePlugin.PngInfo()
        notes.add_text("source", digest_of(source))
        image.save(target, optimize=True, pnginfo=notes)
    else:
        image.save(target, quality=88, xmp=digest_of(source).encode())


def main(arguments: list[str]) -> None:
    for place in [Path(argument).resolve() for argument in arguments] or [SOURCES]:
        for source in sorted(place.rglob("*.svg")) if place.is_dir() else [place]:
            if is_stale(source):
                bake(source)
                print(target_of(source).relative_to(ROOT))


if __name__ == "__main__":
    main(sys.argv[1:])
