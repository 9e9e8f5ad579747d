"""What a power would change, and for whom."""

from collections.abc import Iterator
from statistics import fmean
from typing import assert_never

from game.ai.lazy import lazy
from game.engine import Value, replace
from game.games.heroes.bargaining import trouble_of
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal, health_worth, uses_in_a_row
from game.games.heroes.bots.effect_values import effects_worth, outcomes
from game.games.heroes.bots.fights import FightForecast
from game.games.heroes.bots.sectors import WalkValuer
from game.games.heroes.bots.spoils import reward_from_afar
from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.effects import Recover, Roll, Trial
from game.games.heroes.cards.powers import favour
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.fight_odds import Standing
from game.games.heroes.kit import HeldPower, held_power
from game.games.heroes.options import Haggle, Use
from game.games.heroes.power_targets import (
    PowerTargets,
    power_of,
    powers_of,
    uses_left,
    why_unusable,
)
from game.games.heroes.rewards import glory_for_playing
from game.games.heroes.routes import walks

Gains = dict[int, float]
"""What each seat gains, in that hero's own estimation."""

_ADD_UP = ("nudge", "hex", "heal", "shield", "strike")
"""The feats that stack, so that two uses may change a result where one does not."""


class ExchangeAfter(Value):
    """The exchange as it would stand after some powers."""

    exchange: Exchange
    healed: tuple[int, int] = (0, 0)
    edge: int = 0
    """Added to the attacker's lead in Attack, for the rounds to come."""
    leapt: bool = False


class PowerValuer:
    """Values the powers that could be used at one decision, as one seat sees them."""

    def __init__(self, me: Appraisal, stakes: Trial | Roll | None) -> None:
        self._me = me
        self._exchange = me.state.exchange
        self._stakes = stakes
        self._known: dict[tuple[int, HeldPower, int], Gains] = {}

    def worth(self, gains: Gains) -> float:
        return self._me.worth_of(gains)

    def is_pointless(self, use: Use) -> bool:
        """Return whether a use is not worth judging."""
        return self.can_wait(use) or self._only_helps_a_rival(use) or self.is_idle_spite(use)

    def can_wait(self, use: Use | Haggle) -> bool:
        """Return whether a use can go unjudged, since it will be as good when more is known."""
        me, exchange = self._me, self._exchange
        feat = power_of(me.catalogue, use.source, use.number).feat
        if feat.do == "pilfer":
            return False
        if feat.do == "invoke":
            if exchange and self._is_in_danger(use.target):
                return not (favour(feat) > 0 and trouble_of(exchange, use.target))
            return me.state.acting != use.target or (
                exchange is not None and use.target != use.seat
            )
        if self._is_in_danger(use.target):
            return self._is_a_quiet_moment and not self._could_finish(use, feat)
        if feat.do in ("heal", "mana"):
            is_a_drain = favour(feat) < 0
            return me.state.acting != use.target or (is_a_drain and exchange is None)
        return exchange is not None and exchange.stage == "move" and not self._may_win_by_it

    def _could_finish(self, use: Use | Haggle, feat: pw.Feat) -> bool:
        """Return whether a fighter's strike, used twice over, would leave his foe no next round."""
        return (
            isinstance(feat, pw.Strike)
            and self._is_in_danger(use.seat)
            and 2 * feat.amount >= self._me.position.endurance_of(use.target)
        )

    def is_idle_spite(self, use: Use | Haggle) -> bool:
        """Return whether it brings an onlooker nothing, against those whom he hardly minds."""
        power = power_of(self._me.catalogue, use.source, use.number)
        return self._is_indifferent and not power.then and power.feat.do not in ("pilfer", "invoke")

    @lazy
    def _is_indifferent(self) -> bool:
        me, exchange = self._me, self._exchange
        return (
            exchange is not None
            and not me.position.goal.needs(me.position, exchange.cause)
            and all(
                side.who == MONSTER or -w.MINDED < me.weight_of(side.who) < 0
                for side in exchange.sides
            )
        )

    def _only_helps_a_rival(self, use: Use) -> bool:
        """Return whether it could only do a rival good."""
        exchange, seat = self._exchange, use.seat
        held = held_power(self._me.catalogue, use.source, use.number)
        is_his_affair = exchange and (exchange.side(seat) or exchange.stage == "roll")
        if is_his_affair or use.space or self._me.state.visiting:
            return False
        if use.target == MONSTER:
            return held.favour < 0
        is_a_duel = exchange and len(exchange.sides) > 1 and not exchange.side(MONSTER)
        return held.favour > 0 and use.target != seat and not is_a_duel and held.kind != "leap"

    @lazy
    def _is_a_quiet_moment(self) -> bool:
        """Whether the fight has no dice down, and nobody about to fall."""
        exchange, position = self._exchange, self._me.position
        assert exchange
        return exchange.stage in ("volley", "lull", "retreat") and all(
            exchange.damage_to(side) < position.endurance_of(side.who) for side in exchange.sides
        )

    def gains(self, use: Use | Haggle) -> Gains:
        """Return each seat's gain from a use, less what it costs its user."""
        user = self._me.of(use.seat)
        held = held_power(user.catalogue, use.source, use.number)
        if isinstance(use, Use) and use.space:
            assert isinstance(held.power.feat, pw.Strike)
            reward = reward_from_afar(user, use.space, held.power.feat.amount)
            return {use.seat: reward + user.health_change(-held.power.health) + _own(user, (held,))}
        key = (use.seat, held, use.target)
        if key not in self._known:
            self._known[key] = self._of_run(user, (held,), use.target)
        gains = self._known[key]
        if isinstance(use, Haggle):
            is_free = held.power.fee and not use.is_a_threat
            refund = -user.mana_change(-held.power.mana) if is_free else 0
            return gains | {use.seat: gains[use.seat] + refund}
        if (
            held.power.feat.do not in _ADD_UP
            or self.worth(gains) > 0
            or self._has_his_way(use.seat)
        ):
            return gains
        runs: list[tuple[HeldPower, ...]] = [
            (held, second) for second in self._second_powers(user, held, use.target)
        ]
        if self._exchange and self._exchange.stage == "trial":
            runs += [(held,) * n for n in range(3, uses_in_a_row(user.sheet, held) + 1)]
        return max([gains, *(self._of_run(user, run, use.target) for run in runs)], key=self.worth)

    def _has_his_way(self, seat: int) -> bool:
        """Return whether he is winning this round of his own fight."""
        victor = self._exchange.victor if self._exchange else None
        return victor is not None and victor.who == seat

    def _second_powers(self, user: Appraisal, first: HeldPower, target: int) -> Iterator[HeldPower]:
        position, sheet, exchange = user.position, user.sheet, self._exchange
        if exchange is None or exchange.stage in ("lull", "move") or not exchange.side(target):
            return
        for held in powers_of(position, sheet):
            power = held.power
            if (
                power.feat.do in _ADD_UP
                and favour(power.feat) == favour(first.power.feat)
                and uses_left(sheet, held) > (held.source == first.source and power is first.power)
                and power.mana + first.power.mana <= user.mana
                and power.health + first.power.health < position.health(sheet)
                and not why_unusable(position, sheet, held)
                and target in self._power_targets.targets(sheet, power)
            ):
                yield held

    @lazy
    def _power_targets(self) -> PowerTargets:
        return PowerTargets(self._me.position, self._exchange)

    def _of_run(self, user: Appraisal, run: tuple[HeldPower, ...], target: int) -> Gains:
        seat, exchange = user.sheet.seat, self._exchange
        glory = sum([glory_for_playing(user.position, seat, held.source, target) for held in run])
        gains = {seat: _own(user, run) + w.PRANK_NOW * user.glory_change(glory)}
        results = untouched = [ExchangeAfter(exchange)] if exchange else []
        if blood := sum(held.power.health for held in run):
            if self._is_in_danger(seat):
                results = [_healed(result, seat, -blood) for result in results]
            else:
                gains[seat] += user.health_change(-blood)
        for feat in (part for held in run for part in self._parts(held.power.feat, target)):
            side_gains = self._gains_outside_the_exchange(user, feat, target)
            if side_gains is None:
                results = [result for each in results for result in self._after(each, feat, target)]
            for who, gain in side_gains or ():
                gains[who] = gains.get(who, 0) + gain
        if exchange and results is not untouched:
            worths = [self._worth_to_the_sides(result) for result in results]
            for place, side in enumerate(exchange.sides):
                if side.who != MONSTER:
                    gain = sum([worth[place] for worth in worths]) / len(worths)
                    gain -= self._as_it_stands[place]
                    gains[side.who] = gains.get(side.who, 0) + gain
        return gains

    def _parts(self, feat: pw.Feat, target: int) -> list[pw.Feat]:
        """Return a feat, with any healing that may decide the exchange as a feat of its own."""
        if not (isinstance(feat, pw.Invoke) and self._is_in_danger(target)):
            return [feat]
        wounds = max(1, self._me.position.wounds_of(target))
        return [
            pw.Heal(do="heal", amount=wounds if each.amount == "all" else each.amount)
            if isinstance(each, Recover)
            else feat.model_copy(update={"then": (each,)})
            for each in feat.then
        ]

    def _is_in_danger(self, who: int) -> bool:
        """Return whether his Health bears on how the exchange ends."""
        exchange = self._exchange
        if exchange is None or exchange.stage in ("move", "trial", "roll"):
            return False
        return exchange.side(who) is not None

    def _gains_outside_the_exchange(
        self, user: Appraisal, feat: pw.Feat, target: int
    ) -> list[tuple[int, float]] | None:
        """Return each seat's gain from a feat, or None if it works by changing the exchange."""
        match feat.do:
            case "invoke":
                return [(target, effects_worth(self._me.of(target), feat.then))]
            case "strike" if self._exchange is None:
                return [(target, self._me.of(target).health_change(-feat.amount))]
            case "heal":
                if self._is_in_danger(target):
                    return None
                return [(target, self._me.of(target).health_change(feat.amount))]
            case "mana":
                other = self._me.of(target)
                need = w.MANA_AT_THE_GOAL if other.is_about_to_win else 1
                return [(target, need * other.mana_change(feat.amount))]
            case "pilfer":
                other = self._me.of(target)
                return [
                    (user.sheet.seat, fmean(map(user.gaining, other.sheet.inventory))),
                    (target, -fmean(map(other.keeping, other.sheet.inventory))),
                ]
            case (
                "strike"
                | "hex"
                | "boost"
                | "shield"
                | "nudge"
                | "reroll"
                | "flip"
                | "swap"
                | "force"
                | "leap"
            ):
                return None
            case _:
                assert_never(feat.do)

    def _after(self, result: ExchangeAfter, feat: pw.Feat, target: int) -> list[ExchangeAfter]:
        """Return the equally likely results of a feat."""
        exchange = result.exchange
        if isinstance(feat, pw.Heal):
            mended = result.healed[exchange.sides[0].who != target]
            wounds = self._me.position.wounds_of(target) - mended
            result = replace(result, exchange=exchange.after(feat, target, ""))
            return [_healed(result, target, min(feat.amount, wounds))]
        if feat.do == "leap":
            return [replace(result, leapt=True)]
        edge = result.edge
        if isinstance(feat, pw.Hex):
            edge += feat.amount if exchange.sides[0].who == target else -feat.amount
        faces = FACES if feat.do == "reroll" else (0,)
        return [
            ExchangeAfter(exchange.after(feat, target, "", face), result.healed, edge)
            for face in faces
        ]

    @lazy
    def _as_it_stands(self) -> tuple[float, ...]:
        assert self._exchange
        return self._worth_to_the_sides(ExchangeAfter(self._exchange))

    @lazy
    def _hero(self) -> Appraisal:
        """The appraisal of the hero whose roll, hit or attack it is."""
        assert self._exchange
        return self._me.of(self._exchange.sides[0].who)

    def _worth_to_the_sides(self, result: ExchangeAfter) -> tuple[float, ...]:
        exchange = result.exchange
        side = exchange.sides[0]
        match exchange.stage:
            case "move":
                reach = max(1, side.total)
                return (max(worth for steps, worth in self._landings if steps <= reach),)
            case "trial":
                return (self.trial_outcomes[exchange.passes],)
            case "roll":
                assert isinstance(self._stakes, Roll)
                then = self._stakes.band_of(side.total).then
                return (effects_worth(self._hero, then, exchange.cause),)
            case "harm":
                left = self._hero.endurance + result.healed[0] - exchange.damage_to(side)
                return (health_worth(left) if left > 0 else -self._hero.fall,)
        forecast = self.forecast
        mine, his = forecast.now.mine + result.healed[0], forecast.now.his + result.healed[1]
        if not result.leapt:
            mine, his = mine - exchange.damage_to(side), his - exchange.damage_to(exchange.sides[1])
        now, plan = Standing(mine, his), forecast.plan(result.edge)
        if result.leapt:
            # A Leap is as good once the dice are down, and by then it may not be needed.
            is_early = exchange.stage == "lull" and not side.incoming
            return self._as_it_stands if is_early else plan.parted(mine, his)
        match exchange.stage:
            case "retreat":
                return plan.parted(mine, his)
            case "volley":
                return plan.worth(now, may_retreat=False)
            case "lull":
                return forecast.before_the_stance(now, result.edge)
        return forecast.after_the_dice(exchange, now, result.edge)

    @lazy
    def forecast(self) -> FightForecast:
        fight = self._me.state.fight
        assert fight
        return FightForecast(self._me.of(fight.attacker), fight)

    @lazy
    def trial_outcomes(self) -> tuple[float, float]:
        assert self._exchange
        assert isinstance(self._stakes, Trial)
        hero, cause = self._hero, self._exchange.cause
        failing, passing = outcomes(hero, self._stakes, cause)
        is_his_card = hero.state.sectors[hero.sheet.space].card == cause
        return failing, passing + (hero.tidings_at(hero.sheet.space) if is_his_card else 0)

    @lazy
    def _may_win_by_it(self) -> bool:
        """Whether this move could reach the goal. Only such a move is worth a power."""
        hero = self._hero
        ahead, reach = (
            hero.distance_table[hero.sheet.space],
            max(FACES) + hero.speed + w.EXTRA_STEPS,
        )
        return any(target.wins and ahead[target.space] <= reach for target in hero.targets)

    @lazy
    def _landings(self) -> list[tuple[int, float]]:
        """The steps to each sector, and what it is worth."""
        hero = self._hero
        paths = walks(hero.position, hero.sheet, max(FACES) + hero.speed + w.EXTRA_STEPS).values()
        walk_valuer = WalkValuer(hero, is_rough=True)
        return [(len(path), min(hero.win, walk_valuer.walk(path)[0])) for path in paths]


def _own(user: Appraisal, run: tuple[HeldPower, ...]) -> float:
    """Return what using these powers does to their user, apart from their feats and his Health."""
    worth = user.mana_change(-sum([held.power.mana for held in run]))
    for held in run:
        worth += effects_worth(user, held.power.then)
        worth -= user.keeping(held.source) if held.power.discard else 0
    return worth


def _healed(result: ExchangeAfter, who: int, amount: int) -> ExchangeAfter:
    one, other = result.healed
    is_first = result.exchange.sides[0].who == who
    return replace(result, healed=(one + amount, other) if is_first else (one, other + amount))
