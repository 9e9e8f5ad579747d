"""Panels take turns to be drawn, and the player cannot tell."""

import pygame
import pytest

from tests.ui.playing import about, begin, play, take

FRAME = 1 / 60


def panels_of(window):
    canvas, regions = window.app.canvas, window.scene.regions
    boxes = (regions.status, regions.seats, regions.sheet)
    parts = (canvas.surface.subsurface(canvas.pixel_box(box)) for box in boxes)
    pixels = [pygame.image.tobytes(part, "RGB") for part in parts]
    return pixels, window.texts, {spot.key for spot in canvas.hotspots}


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_the_panels_catch_up_with_the_bots_within_a_tenth_of_a_second(window, game):
    begin(window, seed=7, game=game)
    decision = play(window, until=about("move"))
    before = panels_of(window)
    # Not by a click, after which everything is drawn afresh.
    window.session.choose(decision.options[0])
    window.wait(7 * FRAME, frames=7)
    lagging = panels_of(window)
    window.app.draw()
    assert lagging == panels_of(window) != before


def test_a_frame_that_only_moves_time_on_draws_one_panel_and_a_click_draws_them_all(window):
    begin(window, seed=7)
    decision = play(window, until=about("move"))
    window.post(pygame.WINDOWLEAVE)
    window.wait(FRAME)

    def kept_through(deed):
        before = window.app.canvas.hotspots
        deed()
        return {spot.key for spot in window.app.canvas.hotspots if any(spot is b for b in before)}

    turns = [kept_through(lambda: window.wait(FRAME)) for _ in range(4)]
    assert [("seat", 0) in kept for kept in turns].count(False) == 1
    assert kept_through(lambda: take(window, decision.options[0], on_the_board=False)) == set()


def test_the_panel_under_the_pointer_is_drawn_in_every_frame(window):
    begin(window, seed=7)
    play(window, until=about("move"))
    window.point_at(("seat", 0))
    for _ in range(5):
        before = window.find(("seat", 0))
        window.wait(FRAME)
        assert window.find(("seat", 0)) is not before
