"""Pictures are decoded in the background before the event that shows them."""

import threading
from concurrent.futures import wait

import pygame
import pytest

from game.engine import Seat, Setup
from game.session import Session
from game.ui.drawing import pictures, sources
from game.ui.drawing.pictures import Image
from game.ui.scenes.table import TableScene

LARGE = 500_000


@pytest.fixture
def decoded(window, monkeypatch):
    """The large pictures that are decoded from now on, each with whether the window waited."""
    seen, decode = [], sources._decode

    def noting(name):
        surface = decode(name)
        if surface.width * surface.height >= LARGE:
            seen.append((name, threading.current_thread() is threading.main_thread()))
        return surface

    settle()
    sources.forget_sources()
    pictures._paintings.clear()
    monkeypatch.setattr(sources, "_decode", noting)
    return seen


def settle():
    wait(sources._decoding.values())
    sources.collect_decoded()


def watch(window, game):
    session = Session.start(game, Setup((Seat(bot="easy"),) * 3), 1)
    window.app.decodes_ahead = True
    window.app.push(scene := TableScene(window.app, session, from_the_deal=True))
    window.wait(0)
    return scene


@pytest.mark.parametrize(
    ("game", "fate"), [("arkham", ("arena/insane", "arena/felled")), ("heroes", "folk/arena/fall")]
)
def test_no_frame_decodes_a_large_picture_up_to_the_first_fall(window, decoded, game, fate):
    scene = watch(window, game)
    decoded.clear()  # the table's first frame has the notice of loading before it
    while type(scene.playback.event).__name__ not in ("Collapsed", "Fell"):
        assert not scene.table.outcome
        settle()
        window.wait(10)
    assert any(name.startswith(fate) for name, _ in decoded)
    assert [name for name, has_waited in decoded if has_waited] == []


def test_frames_go_on_while_an_event_waits_for_its_pictures(window, decoded):
    scene, gate = watch(window, "heroes"), threading.Event()
    sources._decoder.submit(gate.wait)
    try:
        window.wait(400, frames=40)
        played = scene.playback.played
        window.wait(30, frames=3)
        assert scene.playback.played == played
    finally:
        gate.set()
    for _ in range(10):
        settle()
        window.wait(10)
    assert scene.playback.played > played


@pytest.mark.parametrize("width", [100, 300, 1000, 2500])
def test_a_prepared_picture_is_the_same_and_needs_no_more_decoding(decoded, monkeypatch, width):
    picture, size = Image("folk/cards/lair_koschei"), (width, width // 2)
    usual = pygame.image.tobytes(picture.paint(size), "RGBA")
    sources.forget_sources()
    pictures._miniatures.clear()
    while not picture.prepare(width):
        settle()
    monkeypatch.delattr(sources, "_decode")
    assert pygame.image.tobytes(picture.paint(size), "RGBA") == usual


def test_tokens_of_any_size_are_painted_without_decoding_again(decoded):
    figure = Image("cutouts/investigators/nurse")
    pictures._miniatures.clear()
    for side in (40, 90, 200):
        figure.paint((side, side))
        sources.forget_sources()
    assert len(decoded) == 1
