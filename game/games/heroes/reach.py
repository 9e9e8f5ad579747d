"""What one hero could bring about in an exchange, with any run of his powers and any luck.

A late hero's bag allows millions of runs. So each outcome is sought by itself, with only the
powers that lead towards it, taken in one order, and runs that come to the same are merged.
"""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from game.engine import replace
from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.effects import ChangeMana, Recover
from game.games.heroes.cards.powers import favour
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.kit import HeldPower, held_power
from game.games.heroes.position import Position
from game.games.heroes.power_targets import Fighters, PowerTargets, powers_of, uses_left
from game.games.heroes.state import Sheet


def _search_order(feat: pw.Feat) -> int:
    """Return a feat's place in the search, from 1, or 0 if it is no step of it.

    Dice come first, since they decide whose blow can be boosted or shielded.
    """
    match feat.do:
        case "reroll":
            return 1
        case "flip":
            return 2
        case "swap":
            return 3
        case "nudge":
            return 4
        case "hex":
            return 5
        case "force":
            return 6
        case "strike":
            return 7
        case "boost":
            return 8
        case "shield":
            return 9
        case "heal":
            return 10
        case "leap":
            return 11
        case "mana" | "pilfer" | "invoke":
            return 0
        case _:
            assert_never(feat.do)


class _Candidate(NamedTuple):
    exchange: Exchange
    mana: int
    health: int
    """The Health that he has paid so far, as `mana` is the Mana."""
    healed: int = 0
    leapt: bool = False


def can_turn(position: Position, sheet: Sheet, exchange: Exchange, who: int) -> bool:
    """Return whether he could change if that side falls, or in a trial if it fails."""
    held = _every_use(position, sheet)
    search = _Search(position, sheet, exchange, who, position.endurance_of(who))
    if search.succeeds(held, _Candidate(exchange, 0, 0)):
        return True
    for thief in (each.power for each in held if each.power.feat.do == "pilfer"):
        paid = _Candidate(exchange, thief.mana, thief.health)
        for victim in PowerTargets(position, exchange).targets(sheet, thief):
            for card in set(position.state.sheets[victim].inventory):
                power = position.catalogue.items[card].power
                if (
                    power
                    and power.discard
                    and search.succeeds([*held, held_power(position.catalogue, card, 1)], paid)
                ):
                    return True
    return False


def _every_use(position: Position, sheet: Sheet) -> list[HeldPower]:
    return [
        each
        for each in powers_of(position, sheet)
        if each.source != sheet.companion or position.companion_health(sheet)
        for _ in range(uses_left(sheet, each))
    ]


class _Search:
    def __init__(
        self, position: Position, sheet: Sheet, exchange: Exchange, who: int, endurance: int
    ) -> None:
        self._position, self._sheet, self._who = position, sheet, who
        self._endurance = endurance
        self._saves = self._is_undone(_Candidate(exchange, 0, 0))
        """Whether the side is about to fall, so that he seeks to save it and not to fell it."""

    def succeeds(self, held: list[HeldPower], start: _Candidate) -> bool:
        powers = [part for each in held for part in self._parts(each.power)]
        steps = sorted(
            (power for power in powers if _search_order(power.feat)),
            key=lambda power: _search_order(power.feat),
        )
        mana, health = self._position.mana(self._sheet), self._position.health(self._sheet)
        candidates = {start}
        for power in powers:
            if isinstance(power.feat, pw.Infuse) and power.feat.amount > 0:
                cost = power.mana - power.feat.amount
                candidates |= {
                    each._replace(mana=each.mana + cost, health=each.health + power.health)
                    for each in candidates
                }
        if any(each.health < health and self._turns(each) for each in candidates):
            return True
        for power in steps:
            results: set[_Candidate] = set()
            for each in candidates:
                paid = each._replace(mana=each.mana + power.mana, health=each.health + power.health)
                found = set[_Candidate]()
                if paid.mana <= mana and paid.health < health:
                    aims = PowerTargets(self._position, each.exchange).targets(self._sheet, power)
                    found.update(self._results(paid, power, aims))
                    # The Health that a power costs may fell its user, whatever else it does.
                    if power.health and aims:
                        found.add(paid)
                if any(map(self._turns, found)):
                    return True
                # What is free, and can only help, is never worth keeping back.
                if not found or power.mana or power.health or not favour(power.feat):
                    found.add(each)
                results |= found
            candidates = results
        return False

    def _parts(self, power: pw.Power) -> Iterator[pw.Power]:
        """Yield a power, or for an invocation the healing and the Mana that it gives."""
        if not isinstance(power.feat, pw.Invoke):
            yield power
            return
        for effect in power.feat.then:
            if isinstance(effect, Recover):
                wounds = max(1, self._position.wounds_of(self._who))
                heal = pw.Heal(
                    do="heal", amount=wounds if effect.amount == "all" else effect.amount
                )
                yield power.model_copy(update={"feat": heal})
            elif isinstance(effect, ChangeMana):
                yield power.model_copy(update={"feat": pw.Infuse(do="mana", amount=effect.amount)})

    def _turns(self, candidate: _Candidate) -> bool:
        return self._is_undone(candidate) != self._saves

    def _is_undone(self, candidate: _Candidate) -> bool:
        exchange = candidate.exchange
        if exchange.stage == "trial":
            return not exchange.passes
        side = exchange.side(self._who)
        assert side
        blood = candidate.health if self._who == self._sheet.seat else 0
        hit = exchange.damage_to(side) + blood
        return not candidate.leapt and hit >= self._endurance + candidate.healed

    def _results(
        self, candidate: _Candidate, power: pw.Power, aims: Fighters
    ) -> Iterator[_Candidate]:
        exchange, feat = candidate.exchange, power.feat
        for who in (side.who for side in exchange.sides if side.who in aims):
            is_friend = (who == self._who) == self._saves
            if feat.do == "leap":
                if self._saves and who != MONSTER:
                    yield candidate._replace(leapt=True)
            elif favour(feat) == (-1 if is_friend else 1):
                continue
            elif isinstance(feat, pw.Heal):
                if who == self._who:
                    wounds = self._position.wounds_of(who)
                    yield candidate._replace(healed=min(wounds, candidate.healed + feat.amount))
                elif who == MONSTER:
                    yield candidate._replace(exchange=exchange.after(feat, who, ""))
            elif self._bears_on_it(feat, who, exchange):
                face = max(FACES) if is_friend else min(FACES)
                yield candidate._replace(exchange=_summed(exchange.after(feat, who, "", face)))

    def _bears_on_it(self, feat: pw.Feat, target: int, exchange: Exchange) -> bool:
        if feat.do in ("strike", "shield"):
            # A monster that powers kill lands nothing, so its life bears on the hero's.
            return target in (self._who, MONSTER)
        if feat.do == "force":
            return True
        if feat.do == "boost":
            return target != self._who
        if exchange.stage == "trial":
            return True
        victor = exchange.victor
        is_losing = victor is not None and victor.who != self._who
        return exchange.stage == "clash" and is_losing == self._saves


def _summed(exchange: Exchange) -> Exchange:
    """Return the exchange with each side's bonuses summed, so that equal totals compare equal."""
    sides = (replace(side, parts=(("", side.bonus),)) for side in exchange.sides)
    return replace(exchange, sides=tuple(sides))
