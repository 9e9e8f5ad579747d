import pytest
from pygame import FRect

from game.arkham.position import Position
from game.engine import Seat, Setup
from game.games import open_game
from game.text.arkham import Narrator
from game.ui.arkham.looks import Looks
from game.ui.arkham.maps import Maps
from game.ui.fronts import front_of
from game.ui.heroes.looks import Looks as HeroesLooks
from tests.ui.legibility import faults_in


def faults_of(window, cards):
    canvas, faults = window.app.canvas, []
    for card in cards:
        canvas.writings.clear()
        box = FRect(0, 0, 250, card.height(canvas, 250, most=548))
        card.draw(canvas, box)
        faults += faults_in(canvas)
        faults += [
            each.text for each in canvas.writings if not box.inflate(-20, -30).contains(each.box)
        ]
    return faults


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_card_has_its_picture_and_holds_its_text_on_the_smallest_stage(open_window, language):
    window = open_window((1280, 720), language)
    game = open_game("arkham")
    catalogue = game.rules.box.catalogue
    position = Position(catalogue, game.deal(Setup((Seat(),)), seed=1).states["arkham"])
    looks = Looks(position, Narrator(window.app.say, position), Maps(game.rules.box))
    cards = [*map(looks.card, catalogue.entries), *map(looks.gate_card, catalogue.gates)]
    assert faults_of(window, cards) == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_heroes_card_has_its_picture_and_holds_its_text(open_window, language):
    window = open_window((1280, 720), language)
    game = open_game("heroes")
    catalogue = game.rules.box.catalogue
    setup = Setup((Seat(),), picks={"adventures": "kolobok"})
    view = front_of(game).view(setup, window.app.say)
    view.reset(window.app.say, game.deal(setup, seed=1).states)
    looks = HeroesLooks(view.position, view.words)
    assert faults_of(window, [*map(looks.card, catalogue.entries), looks.quarry_card()]) == []
