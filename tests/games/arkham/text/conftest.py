import pytest

from game.engine import Seat, SeededChance, Setup, Table
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.events import GateOpened, MonsterAppeared, RoundBegan, Rule, TurnBegan
from game.games.arkham.position import Position
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.text import Narrator
from game.text import language


class Scene:
    """The Nurse and the Boxer in round 1, with a Ghoul at a gate to Yuggoth in the Woods."""

    def __init__(self):
        box = open_box()
        seats = tuple(Seat(picks={"investigator": who}) for who in ("nurse", "boxer"))
        setup = Setup(seats, picks={"ancient_one": "yig"})
        self.state = Table(ArkhamRules(box), setup, SeededChance(0)).states["arkham"]
        self.position = Position(box.catalogue, self.state)
        self.nurse = self.state.sheets[0]
        for sheet in self.state.sheets:
            sheet.cards = ()
        self.apply(
            RoundBegan(1, 0),
            TurnBegan("movement", 0),
            GateOpened("woods", "yuggoth", Rule.GATE),
            MonsterAppeared(0, "ghoul", "woods", Rule.GATE),
        )

    def apply(self, *events):
        for event in events:
            event.apply(self.state)

    def narrator(self, code):
        return Narrator(language(code), self.position)

    def both(self, ask):
        return ask(self.narrator("en")), ask(self.narrator("ru"))


@pytest.fixture
def scene():
    return Scene()
