"""The banquet seats those who played, and a chapter's page leaves its picture in sight."""

from dataclasses import replace

import pygame
import pytest

from game.games import open_game
from game.games.heroes import events as road
from game.games.heroes.ui.banquet import HALL, PLACE_OF_HONOUR, PRINCE, Banquet
from game.games.heroes.ui.card_art import portrait
from game.games.saga.events import ChapterBegan
from game.games.saga.ui.chapter import illustration_of
from game.ui.drawing.cutouts import cutout_of
from game.ui.drawing.pictures import Disc
from game.ui.scenes.ending import EndingScene
from game.ui.table.chronicle import Chronicle
from tests.ui.held import held_at
from tests.ui.legibility import faults_in

MOST_HEROES = max(open_game("heroes").seats)
COLOURS = [(255, 0, 255), (0, 255, 255), (0, 255, 0), (0, 0, 255), (1, 128, 255), (128, 0, 255)]


def seen_of(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (12, 12, 12))


@pytest.mark.parametrize("seats", [2, MOST_HEROES])
def test_the_banquet_seats_the_heroes_who_played_and_honours_the_winner(window, seats):
    scene = held_at(window, "heroes", road.AdventureEnded, seats=seats, adventures="kolobok")
    state, banquet = scene.view.state, scene.view.summary().picture
    figures = [cutout_of(portrait(sheet.who)) for sheet in state.sheets]
    assert banquet.winner == figures.pop(state.results[-1].winner)
    assert sorted(map(repr, banquet.others)) == sorted(map(repr, figures))


def ending_with_discs_for_guests(window):
    scene = held_at(window, "heroes", road.AdventureEnded, seats=2, adventures="kolobok")
    winner, *others = map(Disc, COLOURS[:MOST_HEROES])
    summary = replace(scene.view.summary(), picture=Banquet(winner, tuple(others)))
    window.app.push(
        EndingScene(window.app, summary, Chronicle([], [], [], []), 0, scene.skin, print)
    )
    window.wait(0)
    return window.app.canvas.surface


def test_the_winner_sits_at_the_princes_right_hand_and_the_result_hides_no_guest(window):
    surface = ending_with_discs_for_guests(window)
    scale = surface.width / HALL.width
    winner, *others = (seen_of(surface, colour) for colour in COLOURS[:MOST_HEROES])
    at_his_right = [each for each in (winner, *others) if each.centroid()[0] < PRINCE * scale]
    assert max(at_his_right, key=lambda each: each.centroid()[0]) is winner
    assert winner.count() > max(each.count() for each in others)
    assert min(each.count() for each in others) > (70 * scale) ** 2


def test_the_winner_stays_in_sight_with_the_largest_text(open_window):
    surface = ending_with_discs_for_guests(open_window((1200, 640), text_size=200))
    width = PLACE_OF_HONOUR.width * surface.width / HALL.width
    assert seen_of(surface, COLOURS[0]).count() > 0.6 * width**2


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(
    ("size", "language", "text_size"),
    [((1280, 720), "en", 100), ((1280, 720), "ru", 150), ((1200, 640), "ru", 200)],
)
def test_nothing_lies_on_a_chapters_picture(open_window, number, size, language, text_size):
    window = open_window(size, language, text_size=text_size)
    scene = held_at(window, "saga", ChapterBegan, lambda event: event.number == number)
    scene.board_at(1)
    canvas, picture = window.app.canvas, window.find("illustration").box
    assert picture.height > scene.regions.board.height * 0.85
    assert [it.text for it in canvas.writings if it.box.colliderect(picture)] == []
    area = canvas.pixel_box(picture)
    whole = illustration_of(scene.view.saga).paint(area.size)
    alike = pygame.mask.from_threshold(canvas.surface.subsurface(area), 0, (9, 9, 9), whole)
    assert alike.count() == area.width * area.height
    assert list(faults_in(canvas)) == []
