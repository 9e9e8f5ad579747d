"""Checks and fights."""

from game.engine import fact, replace
from game.engine.piles import without
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, Combat, SkillCheck


@fact("die_cast")
class DieCast(ArkhamEvent):
    """One plain die that is no part of a check."""

    seat: int | None
    face: int
    cause: str


@fact("check_began")
class CheckBegan(ArkhamEvent):
    check: SkillCheck

    def apply(self, state: ArkhamState) -> None:
        state.check = self.check


@fact("dice_rolled")
class DiceRolled(ArkhamEvent):
    """Dice join the check's, or after a reroll replace them."""

    seat: int
    dice: tuple[int, ...]
    reroll: bool = False

    def apply(self, state: ArkhamState) -> None:
        assert state.check
        kept = () if self.reroll else state.check.dice
        state.check = replace(state.check, dice=kept + self.dice)


@fact("check_ended")
class CheckEnded(ArkhamEvent):
    seat: int
    passed: bool

    def apply(self, state: ArkhamState) -> None:
        state.check = None


@fact("power_used")
class PowerUsed(ArkhamEvent):
    seat: int
    card: str


@fact("combat_began")
class CombatBegan(ArkhamEvent):
    seat: int
    foe: str
    monster: int | None

    def apply(self, state: ArkhamState) -> None:
        state.combat = Combat(self.seat, self.foe, self.monster)


@fact("weapon_wielded")
class WeaponWielded(ArkhamEvent):
    seat: int
    card: str
    works: bool

    def apply(self, state: ArkhamState) -> None:
        assert state.combat
        combat = replace(state.combat, committed=True)
        if self.works:
            state.combat = replace(combat, wielded=(*combat.wielded, self.card))
        else:
            state.combat = replace(combat, fumbled=(*combat.fumbled, self.card))


@fact("spell_released")
class SpellReleased(ArkhamEvent):
    seat: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        assert state.combat
        state.combat = replace(state.combat, wielded=without(state.combat.wielded, self.card))


@fact("combat_round_ended")
class CombatRoundEnded(ArkhamEvent):
    lasting: tuple[str, ...]
    """The spells that stay in his hands."""

    def apply(self, state: ArkhamState) -> None:
        assert state.combat
        state.combat = replace(state.combat, wielded=self.lasting, fumbled=(), committed=False)


@fact("combat_ended")
class CombatEnded(ArkhamEvent):
    def apply(self, state: ArkhamState) -> None:
        state.combat = None
