"""What lives, wounds and rites are worth in the battle in acts."""

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.fights import hit_chance
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.values.battle import BattleValues
from game.games.arkham.bots.values.effects import graded
from game.games.arkham.bots.values.own_effects import OwnEffectValues
from game.games.arkham.bots.values.part import Part
from game.games.arkham.bots.values.resources import ResourceValues
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Status
from game.games.arkham.foes import hands_of, loadouts, size_up
from game.games.arkham.odds import chance_to_pass, combat_check, defence_check
from game.games.arkham.position import Position
from game.games.arkham.rules.statuses import can_become
from game.games.arkham.showdown import (
    RITES,
    coming_attack,
    hits_to_end_the_act,
    in_harms_way,
    rounds_after_this,
    rule_in_force,
    shields_in_place,
    showdown_of,
)
from game.games.arkham.state import Rite, Sheet, SkillCheck


def steady_hits(position: Position, sheet: Sheet) -> float:
    """Return the hits of one attack with the weapons that cost him nothing."""
    foe = size_up(position, position.state.ancient_one, sheet)
    check = combat_check(
        position, sheet, foe, loadouts(position, sheet, foe, hands_of(position, sheet))[0]
    )
    return check.pool * hit_chance(check)


def spare_hits(check: SkillCheck) -> float:
    """Return the successes beyond the first, on average."""
    return check.pool * hit_chance(check) - chance_to_pass(check)


class ActOutlook(Outlook):
    @lazy
    def hits(self) -> dict[int, float]:
        return {sheet.seat: steady_hits(self, sheet) for sheet in self.present()}

    @lazy
    def pace(self) -> float:
        """Return the hits that the team can expect of a round."""
        rites = w.RITES_PACE * self.team_size * bool(showdown_of(self).rites)
        return max(1, sum(self.hits.values()) + rites)

    @lazy
    def rounds_to_go(self) -> float:
        wanted = size_up(self, self.state.ancient_one, None).toughness
        return min(rounds_after_this(self) + 1, wanted / self.pace)

    def yet_to_choose(self, after: Sheet) -> list[Sheet]:
        team = self.present()
        return team[[each.seat for each in team].index(after.seat) + 1 :]

    def life(self, seat: int) -> float:
        """Return what he would do in the rounds after this one."""
        return (self.hits.get(seat, 0) + w.SPARE_HAND) * max(w.LAST_ROUND, self.rounds_to_go - 1)

    @lazy
    def rite_price(self) -> float:
        """Return what a rite would be worth if it were kept for later."""
        wanted = max(0, self.rounds_to_go - 1) * w.RITES_A_ROUND
        return w.RITE_KEPT * self.team_size * min(1, wanted / max(1, showdown_of(self).rites))


class _ActPart(Part):
    me: "ActAppraisal"
    outlook: ActOutlook


class ActResourceValues(_ActPart, ResourceValues):
    @lazy
    def collapse(self) -> float:
        return self.outlook.life(self.sheet.seat) * w.LAST_POINT

    def _points(self, low: int, high: int) -> float:
        share = sum(graded(w.SHARES_OF_A_LIFE, level) for level in range(low, high))
        return self.outlook.life(self.sheet.seat) * share


class ActEffectValues(_ActPart, OwnEffectValues):
    def fate(self, effect: fx.Suffer) -> float:
        return -self.outlook.life(self.sheet.seat) * (effect.fate in ("devoured", "lost"))

    def maximum(self, effect: fx.ChangeMaximum) -> float:
        room = self.outlook.maximum(self.sheet, effect.vital) - getattr(self.sheet, effect.vital)
        return (
            self.change(effect.vital, min(0, int(room) + effect.amount)) + effect.amount * w.BOTHER
        )

    def status(self, status: Status, gaining: bool) -> float:
        favour = {"blessed": 1, "cursed": -1}.get(status, 0)
        worth = favour * w.FAVOUR_IN_ACTS * self.outlook.life(self.sheet.seat)
        if gaining:
            return worth * can_become(self.outlook, self.sheet, status)
        return -worth * (status in self.sheet.statuses)


class ActBattleValues(_ActPart, BattleValues):
    @lazy
    def failed_defence(self) -> float:
        """Return what the attack that is shown would cost him. It takes one life at most."""
        harm = -self.me.effects.worth(coming_attack(self.outlook).failure)
        return min(harm, self.outlook.life(self.sheet.seat))

    def rite_at_stake(self, roll: SkillCheck) -> float | None:
        return next((self.rite(rite) for rite in RITES if RITES[rite] == roll.cause), None)

    def chance(self, check: SkillCheck) -> float:
        """Return his chance to pass, if he is half ready to spend the clues that he may."""
        clues = self.outlook.clues_to_spend(self.sheet)
        return (chance_to_pass(check) + chance_to_pass(check, clues)) / 2

    def exposure(self, is_a_shield: bool) -> float:
        """Return the harm that he can expect of the attack, less the hits that a shield returns."""
        check = defence_check(self.outlook, self.sheet, is_a_shield)
        return (1 - self.chance(check)) * self.failed_defence - spare_hits(check) * is_a_shield

    def rite(self, rite: Rite) -> float:
        """Return what the rite brings if it works."""
        me, outlook = self.me, self.outlook
        if rite == "dismissal":
            return w.VICTORY if self.state.doom == 1 else me.board.doom(-1)
        if rite == "naming":
            return self._naming
        shields = shields_in_place(outlook)
        exposed = in_harms_way(outlook)
        return sum(me.of(each).battle.exposure(each.seat in shields) for each in exposed)

    @lazy
    def _naming(self) -> float:
        """Return what the rest of the act gains by the Naming."""
        me, outlook, state = self.me, self.outlook, self.state
        named = replace(state, showdown=replace(showdown_of(outlook), is_named=True))
        after, rule = Position(self.catalogue, named), rule_in_force(outlook)
        gains, pace = {}, outlook.pace
        for sheet in outlook.present():
            more = steady_hits(after, sheet) - outlook.hits[sheet.seat]
            spared = -me.of(sheet).effects.worth(rule.on_attack) if rule else 0
            gains[sheet.seat] = (more + spared) * w.SHARE_ATTACKING
            pace += more * w.SHARE_ATTACKING
        toll = -me.effects.worth(rule.each_round) if rule else 0
        later = outlook.yet_to_choose(self.sheet)
        now = sum(gains[sheet.seat] for sheet in later)
        rounds = hits_to_end_the_act(outlook) / pace
        rest_of_the_round = len(later) / len(gains)
        if rounds <= rest_of_the_round:
            return now * rounds / rest_of_the_round
        rounds = min(rounds - rest_of_the_round, rounds_after_this(outlook))
        return (
            now
            + rounds * sum(gains.values())
            + min(rounds + 1 / 2, rounds_after_this(outlook)) * toll
        )


class ActAppraisal(Appraisal):
    outlook: ActOutlook

    @lazy
    def resources(self) -> ActResourceValues:
        return ActResourceValues(self)

    @lazy
    def effects(self) -> ActEffectValues:
        return ActEffectValues(self)

    @lazy
    def battle(self) -> ActBattleValues:
        return ActBattleValues(self)
