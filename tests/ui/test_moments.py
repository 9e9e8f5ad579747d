"""The boards move and have their great moments, unless the player asks for reduced motion."""

import pygame
import pytest

from game.games import open_game
from game.games.arkham import events as night
from game.games.arkham.state import ArkhamState
from game.games.arkham.ui.board_view import sky_over
from game.games.arkham.ui.moments import defeat_by
from game.games.arkham.ui.pieces import Pieces
from game.games.heroes import events as road
from tests.ui.held import held_at
from tests.ui.legibility import faults_in

MOMENTS = [
    ("arkham", night.GateOpened),
    ("arkham", night.GateSealed),
    ("arkham", night.MonstersSurged),
    ("arkham", night.AncientOneWoke),
    ("heroes", road.LevelGained),
    ("heroes", road.AdventureEnded),
    ("arkham", night.Collapsed),
    ("heroes", road.Fell),
]
PICKS = {"arkham": {}, "heroes": {"adventures": "kolobok"}}


def held(window, game, kind):
    return held_at(window, game, kind, **PICKS[game])


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(("game", "kind"), MOMENTS)
def test_a_moment_says_what_happened_and_moves_unless_motion_is_reduced(
    open_window, game, kind, reduced_motion
):
    window = open_window(language="ru", reduced_motion=reduced_motion)
    scene = held(window, game, kind)
    assert (scene.board_at(0.5) == scene.board_at(0.9)) == reduced_motion
    canvas, board = window.app.canvas, scene.regions.board
    assert any(board.contains(it.box) and " " in it.text for it in canvas.writings)
    assert list(faults_in(canvas)) == []


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(("game", "kind"), [MOMENTS[0], MOMENTS[4]])
def test_the_weather_moves_unless_motion_is_reduced(open_window, game, kind, reduced_motion):
    scene = held(open_window(reduced_motion=reduced_motion), game, kind)
    scene.playback.go_on()
    assert (scene.board_at(0) == scene.board_at(0)) == reduced_motion


def test_the_board_under_a_moment_is_drawn_once_and_still_takes_the_mouse(window, monkeypatch):
    scene, drawn = held(window, *MOMENTS[0]), []
    monkeypatch.setattr(Pieces, "draw_tokens", lambda _: drawn.append(1))
    for seconds in (0.1, 0.5, 0.9):
        scene.board_at(seconds)
    assert len(drawn) == 1
    window.wheel("board", 2)
    assert len(drawn) == 2
    window.click("board")
    assert scene.playback.event is None


def test_a_board_that_is_moved_under_a_moment_is_copied_again_once_it_rests(window, monkeypatch):
    scene, drawn = held(window, *MOMENTS[0]), []
    before = scene.board_at(0.1)
    window.wheel("board", 2)
    moved = scene.board_at(0.1)
    monkeypatch.setattr(Pieces, "draw_tokens", lambda _: drawn.append(1))
    scene.board_at(0.5)
    assert (moved != before, drawn) == (True, [])


def test_the_sky_darkens_with_each_doom_token():
    lights = [sum(sky_over(ArkhamState(doom=doom, doom_track=10)).light[:3]) for doom in range(11)]
    assert lights == sorted(set(lights), reverse=True)


def test_the_picture_of_a_defeat_shows_the_ancient_one_who_won(window):
    names = open_game("arkham").rules.town.box.catalogue.ancient_ones
    skies = {pygame.image.tobytes(defeat_by(name).paint((160, 90)), "RGB") for name in names}
    assert len(skies) == len(names) > 1
