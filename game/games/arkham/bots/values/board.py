"""What places, monsters, gates and doom are worth to one investigator."""

from game.ai.lazy import lazy
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.averages import encounter_worth
from game.games.arkham.bots.ladder import relief_by_killing
from game.games.arkham.bots.threats import boss_threat, vortex_threat
from game.games.arkham.bots.values.part import Part
from game.games.arkham.rules.closing import TOLLS


class BoardValues(Part):
    def encounter(self, space: str) -> float:
        """Return the worth of drawing an encounter there."""
        return encounter_worth(self.catalogue, space) * self._trust - self._collapse_risk

    def goal_share(self, space: str) -> float:
        """Return the worth of the part of a win that the goal puts on this space."""
        target = self.me.targets.get(space)
        return target.share * w.VICTORY if target else 0

    def exposure(self, space: str) -> float:
        """Return what it costs to wait there while the monsters move.

        Only the hard bot looks so far.
        """
        return 0

    @lazy
    def _trust(self) -> float:
        is_ready = self.sheet.clues >= self.me.seal_cost
        return self.prices.encounter_trust * (w.ENCOUNTER_WHEN_READY if is_ready else 1)

    @lazy
    def _collapse_risk(self) -> float:
        return self.me.resources.collapse_chance(w.TOWN_PERIL) * self.me.resources.collapse

    def doom(self, amount: int) -> float:
        if self.state.waking:
            return -amount * self.outlook.team_size * w.HIT
        is_last = self.state.doom + amount >= self.state.doom_track
        return -w.LAST_DOOM if is_last else -amount * self.prices.doom

    def removing_monster(self, kind: str, space: str) -> float:
        """Return what removing one monster from this space is worth."""
        outlook = self.outlook
        in_the_way = space in self.state.gates or outlook.in_zone(space, "streets")
        worth = w.MONSTER_AT_LARGE + in_the_way * w.MONSTER_IN_THE_WAY
        if self.state.harbingers:
            worth += relief_by_killing(outlook, space)
        if outlook.town_of(space):
            return worth + vortex_threat(outlook, kind, space) + boss_threat(outlook, kind)
        return (worth + self._crowding) * self.prices.monsters

    @lazy
    def _crowding(self) -> float:
        outlook = self.outlook
        if outlook.monsters_at_large < outlook.monster_limit:
            return 0
        return w.MONSTER_IN_A_CROWD + self.state.terror * w.CROWD_PER_TERROR

    def failed_closing(self, gate: str) -> float:
        """Return what a failed closing check there costs him, beyond the round."""
        traits = self.outlook.marker_at(gate).traits
        toll = sum(
            self.me.resources.harm(vital, 1) for trait, vital in TOLLS.items() if trait in traits
        )
        return toll + w.MONSTER_AT_THE_GATE * ("monstrous" in traits)

    def closing_stake(self, gate: str) -> float:
        """Return what hangs on a closing check. A Moving gate may leave if he fails it."""
        may_leave = w.STIRRED * ("moving" in self.outlook.marker_at(gate).traits)
        order = self.me.order
        duty = w.ORDERED / 2 if order and order.aim.is_at_a_gate and order.aim.space == gate else 0
        return w.CLOSING_STAKE + self.failed_closing(gate) + may_leave * w.LOST + duty

    def closing_by_card(self, gate: str) -> float:
        """Return the worth of this gate's being closed by a card."""
        outlook, trophies = self.outlook, self.outlook.trophy_objective
        if len(self.state.gates) == 1 and trophies and not trophies.remaining:
            return w.VICTORY
        return outlook.closing_at(gate) if gate in outlook.unattended else -w.LOST
