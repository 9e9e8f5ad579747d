import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.events import ExchangeBegan, FightBegan
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.position import Position
from game.games.heroes.state import Sector, Sheet
from game.games.heroes.text import Narrator
from game.text import language

HEROES = ("nomad", "polenitsa", "sorcerer")


class Scene:
    """The Nomad, the Warrior Maiden and the Sorcerer, unhurt and empty-handed on a bare track."""

    def __init__(self, adventure="nightingale"):
        seats = tuple(Seat(picks={"hero": who}) for who in HEROES)
        table = open_game("heroes").deal(
            Setup(seats, picks={"adventures": adventure, "twists": "none"}), 0
        )
        state = self.state = table.states["heroes"]
        state.sheets = [Sheet(seat, who, state.start) for seat, who in enumerate(HEROES)]
        state.sectors = dict.fromkeys(state.sectors, Sector())
        state.acting, state.exchange, state.fight = 0, None, None
        self.position = Position(open_box().catalogue, state)
        self.nomad, self.maiden, self.sorcerer = state.sheets
        self.space = state.spaces[state.start].links[0]

    def apply(self, *events):
        for event in events:
            event.apply(self.state)

    def fight(self, monster="leshy"):
        self.state.sectors[self.space] = Sector(monster)
        self.nomad.space = self.space
        self.apply(FightBegan(0, MONSTER, self.space, monster))

    def begin(self, stage, cause, *sides, difficulty=0):
        self.apply(ExchangeBegan(Exchange(stage, cause, sides, difficulty)))
        return self.state.exchange

    def narrator(self, code):
        return Narrator(language(code), self.position)

    def both(self, ask):
        return ask(self.narrator("en")), ask(self.narrator("ru"))


@pytest.fixture
def scene():
    return Scene()


@pytest.fixture
def scene_of():
    return Scene
