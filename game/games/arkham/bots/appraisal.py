"""One investigator's view of what everything is worth."""

from typing import Self

from game.ai.lazy import lazy
from game.engine.goals import Target
from game.games.arkham.aims import Order
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.values.battle import BattleValues
from game.games.arkham.bots.values.board import BoardValues
from game.games.arkham.bots.values.cards import CardValues
from game.games.arkham.bots.values.marks import MarkValues
from game.games.arkham.bots.values.own_effects import OwnEffectValues
from game.games.arkham.bots.values.resources import ResourceValues
from game.games.arkham.bots.values.story import StoryValues
from game.games.arkham.state import Sheet


class Appraisal:
    """An investigator as he stands, with a part that values each kind of thing for him.

    It is made for one decision: what its parts have worked out does not follow the state.
    """

    def __init__(self, outlook: Outlook, sheet: Sheet) -> None:
        self.outlook = outlook
        self.sheet = sheet
        self.state = outlook.state
        self.prices = outlook.prices
        self.catalogue = outlook.catalogue
        self.has_agreements = bool(self.state.orders or self.state.claims)

    def of(self, other: Sheet) -> Self:
        """Return the same kind of appraisal for another investigator, or for a changed copy."""
        return self if other is self.sheet else type(self)(self.outlook, other)

    @property
    def order(self) -> Order | None:
        return self.outlook.order_of(self.sheet) if self.has_agreements else None

    @property
    def favour(self) -> int:
        return favour_of(self.sheet)

    @lazy
    def seal_cost(self) -> int:
        return self.outlook.clues_for_a_seal(self.sheet)

    @lazy
    def targets(self) -> dict[str, Target]:
        """Return where the goal draws him, by space."""
        return {
            each.space: each for each in self.outlook.goal.targets(self.outlook, self.sheet.seat)
        }

    def wins_at(self, space: str) -> bool:
        """Return whether success there wins the game. At a gate, success is closing it."""
        return space in self.targets and self.targets[space].wins

    @lazy
    def resources(self) -> ResourceValues:
        return ResourceValues(self)

    @lazy
    def cards(self) -> CardValues:
        return CardValues(self)

    @lazy
    def board(self) -> BoardValues:
        return BoardValues(self)

    @lazy
    def story(self) -> StoryValues:
        return StoryValues(self)

    @lazy
    def marks(self) -> MarkValues:
        return MarkValues(self)

    @lazy
    def battle(self) -> BattleValues:
        return BattleValues(self)

    @lazy
    def effects(self) -> OwnEffectValues:
        return OwnEffectValues(self)


def favour_of(sheet: Sheet) -> int:
    return ("blessed" in sheet.statuses) - ("cursed" in sheet.statuses)
