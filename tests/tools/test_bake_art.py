"""The images that ship were baked from the SVG sources as they now stand."""

import subprocess
import sys

import pygame
import pytest

from tools import bake_art
from tools.bake_art import BAKED, ROOT, SOURCES, is_stale, targets_of

DRAWINGS = sorted(SOURCES.rglob("*.svg"))


def target_of(source):
    [target] = targets_of(source)
    return target


@pytest.fixture
def copied(tmp_path, monkeypatch):
    """A real source and its image, in a folder where a test may spoil them."""
    original = SOURCES / "pieces" / "clue.svg"
    image = target_of(original).read_bytes()
    monkeypatch.setattr(bake_art, "SOURCES", tmp_path / "art")
    monkeypatch.setattr(bake_art, "BAKED", tmp_path)
    source = tmp_path / "art" / "clue.svg"
    source.parent.mkdir()
    source.write_bytes(original.read_bytes())
    target_of(source).write_bytes(image)
    assert not is_stale(source)
    return source


def test_every_source_has_a_fresh_image():
    assert DRAWINGS
    stale = [str(source.relative_to(SOURCES)) for source in DRAWINGS if is_stale(source)]
    assert stale == [], "run: python tools/bake_art.py"


def test_no_image_has_outlived_its_source():
    images = {*BAKED.rglob("*.webp"), *(ROOT / "maps" / "tiles").rglob("*.png")}
    assert images - {target for source in DRAWINGS for target in targets_of(source)} == set()


def test_an_edited_source_is_stale(copied):
    copied.write_bytes(copied.read_bytes().replace(b"</svg>", b'<circle r="9"/></svg>'))
    assert is_stale(copied)


def test_a_source_is_stale_when_a_drawing_that_it_places_is_edited(copied):
    scene = copied.with_name("scene.svg")
    scene.write_text('<svg><image x="1" href="clue.svg"/></svg>', "utf-8")
    target_of(scene).write_text(bake_art.digest_of(scene), "utf-8")
    assert not is_stale(scene)
    copied.write_text("<svg/>", "utf-8")
    assert is_stale(scene)


def test_a_source_without_an_image_is_stale(copied):
    target_of(copied).unlink()
    assert is_stale(copied)


def test_a_checkout_with_windows_line_endings_is_not_stale(copied):
    copied.write_text(copied.read_text("utf-8"), "utf-8", newline="\r\n")
    assert not is_stale(copied)


def test_an_engraving_is_baked_in_its_few_colours():
    engravings = sorted((BAKED / "pictures").glob("omen_*.webp"))
    assert engravings
    for path in engravings[::10]:
        pixels = pygame.image.tobytes(pygame.image.load(path), "RGBA")
        assert len(set(memoryview(pixels).cast("I"))) <= 16, path.name


def test_looking_for_stale_images_needs_neither_resvg_nor_pillow():
    script = (
        "import sys; sys.modules.update(resvg_py=None, PIL=None);"
        "from tools.bake_art import SOURCES, is_stale;"
        "print(is_stale(SOURCES / 'pieces' / 'clue.svg'))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.strip() == "False", run.stderr
