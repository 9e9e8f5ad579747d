"""What is at stake for one investigator in the final battle."""

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.values.part import Part
from game.games.arkham.state import SkillCheck, Stops


class BattleValues(Part):
    @lazy
    def failed_defence(self) -> float:
        """Return what it costs to fail the Ancient One's check."""
        return w.ATTACK_SUFFERED

    def rite_at_stake(self, roll: SkillCheck) -> float | None:
        """Return what passing this check is worth, if it is a rite's."""
        return None

    def sliders(self, stops: Stops) -> float:
        """Return what this slider setting is worth to a battle that is about to begin."""
        attack = self.outlook.ancient_one.attack
        if not attack or self.outlook.rounds_left > w.EVE_OF_BATTLE or self.state.waking:
            return 0
        ready = replace(self.sheet, sliders=stops)
        dice = sum(self.outlook.printed_skill(ready, each) for each in ("fight", attack.skill))
        return dice * (self.outlook.arming - 1) * w.DIE_IN_BATTLE
