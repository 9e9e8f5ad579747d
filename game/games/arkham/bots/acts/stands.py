"""Who attacks, who shields and who works a rite, and the sliders for each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.acts.values import ActAppraisal, spare_hits
from game.games.arkham.bots.advice import Advice, Motive
from game.games.arkham.bots.fights import Duel
from game.games.arkham.odds import defence_check, rite_check
from game.games.arkham.options import Shield, WorkRite
from game.games.arkham.rules.stands import bar_to_rite
from game.games.arkham.showdown import (
    RITES,
    in_harms_way,
    rule_in_force,
    shields_in_place,
    showdown_of,
)
from game.games.arkham.state import Rite, Stops

Stand = Rite | int | None
"""A rite, the seat to shield, or None for an attack."""
_LOOKAHEAD = 3
"""How many of those who choose after him he makes room for."""


def with_stands(
    me: ActAppraisal, attacks: Iterable[Advice], stands: Iterable[Shield | WorkRite]
) -> Iterator[Advice]:
    """Score each option together with the best that those after him could then do."""
    round_ = _Round(me)
    offset = round_.best((None,)) - round_.parts[0].attack
    for advice in attacks:
        yield replace(advice, score=advice.score + offset)
    for option in stands:
        if isinstance(option, Shield):
            yield Advice(option, round_.best((option.companion,)), "safety")
        else:
            yield Advice(option, round_.best((option.rite,)), _MOTIVES[option.rite])


_MOTIVES: dict[Rite, Motive] = {"dismissal": "delay", "circle": "safety", "naming": "battle"}


class _Part:
    """What one investigator can bring to the round."""

    def __init__(self, me: ActAppraisal) -> None:
        self.me, self.seat, rule = me, me.sheet.seat, rule_in_force(me.outlook)
        self.after_attacking = me.effects.worth(rule.on_attack) if rule else 0
        self.after_a_rite = me.effects.worth(rule.on_rite) if rule else 0
        self.recoil = spare_hits(rite_check(me.outlook, me.sheet, "circle"))
        self.chances = {
            rite: me.battle.chance(rite_check(me.outlook, me.sheet, rite)) for rite in RITES
        }

    @lazy
    def attack(self) -> float:
        duel = Duel(self.me, self.me.state.ancient_one, "")
        return max(map(duel.attacking, duel.tactics))


class _Round:
    """The choices that are left in this round, his own first."""

    def __init__(self, me: ActAppraisal) -> None:
        outlook = self._outlook = me.outlook
        team = {sheet.seat: me.of(sheet) for sheet in outlook.present()}
        later = outlook.yet_to_choose(me.sheet)[:_LOOKAHEAD]
        self.parts = [_Part(me), *(_Part(team[sheet.seat]) for sheet in later)]
        self._shields = shields_in_place(outlook)
        self._exposed = [sheet.seat for sheet in in_harms_way(outlook)]
        self._exposure = cache(lambda seat, is_a_shield: team[seat].battle.exposure(is_a_shield))
        rites = [rite for rite in RITES if not bar_to_rite(outlook, rite)]
        self._gains = {rite: 0 if rite == "circle" else me.battle.rite(rite) for rite in rites}
        bare = (seat for seat in self._exposed if seat not in self._shields)
        self._neediest = sorted(bare, key=lambda seat: -self._exposure(seat, False))[:_LOOKAHEAD]

    def best(self, plan: tuple[Stand, ...]) -> float:
        """Return the worth of the best plan that begins so."""
        if len(plan) == len(self.parts):
            return self._worth(plan)
        return max(self.best((*plan, stand)) for stand in self._next_stands(plan))

    def _next_stands(self, plan: tuple[Stand, ...]) -> Iterator[Stand]:
        yield None
        if sum(isinstance(each, str) for each in plan) < showdown_of(self._outlook).rites:
            yield from (rite for rite in self._gains if rite not in plan)
        seat, shields = self.parts[len(plan)].seat, self._shields_by(plan)
        if seat not in shields.values():
            yield from (it for it in self._neediest if it not in (seat, *shields, *plan))

    def _shields_by(self, plan: Sequence[Stand]) -> dict[int, int]:
        planned = zip(self.parts, plan, strict=False)
        return self._shields | {part.seat: it for part, it in planned if isinstance(it, int)}

    def _worth(self, plan: Sequence[Stand]) -> float:
        worth, comes = 0.0, 1.0
        for part, stand in zip(self.parts, plan, strict=True):
            if stand is None:
                worth += part.attack + part.after_attacking
            elif isinstance(stand, str):
                worth += part.chances[stand] * self._gains[stand] + part.after_a_rite
                worth -= self._outlook.rite_price
                if stand == "circle":
                    worth, comes = worth + part.recoil, 1 - part.chances[stand]
        shields = self._shields_by(plan)
        exposed = {*self._exposed, *shields} - set(shields.values())
        return worth - comes * sum(self._exposure(seat, seat in shields) for seat in exposed)


class ActSliders:
    """Values a setting for his attack, for the rites if they fall to him, and for his defence."""

    def __init__(self, me: ActAppraisal) -> None:
        self.me, outlook = me, me.outlook
        people = me.catalogue.investigators
        lores = {each.seat: people[each.who].skills["lore"] for each in outlook.present()}
        rank = sorted(lores, key=lambda seat: -lores[seat]).index(me.sheet.seat)
        shares = w.SHARES_OF_THE_RITES[: showdown_of(outlook).rites]
        self._share_of_rites = shares[rank] if rank < len(shares) else 0
        self._is_marked = me.sheet.seat in showdown_of(outlook).marked
        self._attacks: dict[tuple[int, ...], float] = {}

    def setting(self, stops: Stops) -> tuple[float, Motive]:
        me, outlook, share = self.me, self.me.outlook, self._share_of_rites
        sheet = replace(me.sheet, sliders=stops)
        if stops[1:] not in self._attacks:
            self._attacks[stops[1:]] = _Part(me.of(sheet)).attack
        worth = (1 - share / 2) * self._attacks[stops[1:]] + stops[1] * w.FIGHT_IN_HAND
        rite = me.battle.chance(rite_check(outlook, sheet, "dismissal"))
        worth += share * rite * outlook.team_size
        defence = me.battle.chance(defence_check(outlook, sheet, not self._is_marked))
        stake = me.battle.failed_defence * (1 if self._is_marked else w.MAY_SHIELD)
        stake *= bool(showdown_of(outlook).marked)
        return worth + defence * stake, "battle"
