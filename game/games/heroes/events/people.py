"""A hero's Health, Mana, Experience and companion."""

from game.engine import fact
from game.games.heroes.events.base import HeroesEvent, put_in, take_from
from game.games.heroes.state import HeroesState


@fact("health_changed")
class HealthChanged(HeroesEvent):
    seat: int
    amount: int
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].wounds -= self.amount


@fact("mana_changed")
class ManaChanged(HeroesEvent):
    seat: int
    amount: int
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].spent -= self.amount


@fact("experience_changed")
class ExperienceChanged(HeroesEvent):
    seat: int
    amount: int
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].experience += self.amount


@fact("level_gained")
class LevelGained(HeroesEvent):
    seat: int
    level: int
    experience_spent: int

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.level = self.level
        sheet.experience -= self.experience_spent


@fact("restored")
class Restored(HeroesEvent):
    """Start restores a hero's Health and Mana, and his companion."""

    seat: int

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.wounds = sheet.spent = sheet.companion_wounds = 0


@fact("fell")
class Fell(HeroesEvent):
    seat: int

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].falls += 1


@fact("companion_joined")
class CompanionJoined(HeroesEvent):
    seat: int
    card: str
    wounds: int = 0

    def apply(self, state: HeroesState) -> None:
        take_from(state, "box", self.card)
        sheet = state.sheets[self.seat]
        sheet.companion, sheet.companion_wounds = self.card, self.wounds


@fact("companion_left")
class CompanionLeft(HeroesEvent):
    seat: int
    card: str

    def apply(self, state: HeroesState) -> None:
        put_in(state, "box", self.card)
        sheet = state.sheets[self.seat]
        sheet.companion, sheet.companion_wounds = None, 0


@fact("companion_health_changed")
class CompanionHealthChanged(HeroesEvent):
    seat: int
    card: str
    amount: int

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].companion_wounds -= self.amount
