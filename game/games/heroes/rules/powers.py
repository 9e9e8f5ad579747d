"""Using an ability, an item or a companion, for nothing or for a fee."""

from collections.abc import Iterator
from functools import lru_cache
from typing import assert_never

from game.engine import Barred, Flow, Menu
from game.games.heroes.cards import powers as pw
from game.games.heroes.events import (
    ExchangeAltered,
    FeeAnswered,
    Hexed,
    ItemPassed,
    MonsterWounded,
    PowerUsed,
    Rule,
)
from game.games.heroes.exchange import MONSTER
from game.games.heroes.kit import HeldPower
from game.games.heroes.options import (
    Agree,
    Answer,
    AskFee,
    Haggle,
    NameFeeQuestion,
    Pass,
    PayFeeQuestion,
    ReactQuestion,
    Reason,
    Use,
)
from game.games.heroes.position import Position
from game.games.heroes.power_targets import (
    Fighters,
    PowerTargets,
    beneficiaries,
    power_of,
    powers_of,
    sensible_targets,
    why_unusable,
)
from game.games.heroes.rules.belongings import discard
from game.games.heroes.rules.table import FightEscaped, HeroesTable
from game.games.heroes.rules.vitals import change_experience, change_mana, heal, pay_health
from game.games.heroes.state import Sheet

HIGHEST_FEE = 3


def add_powers(
    menu: Menu[Answer],
    position: Position,
    sheet: Sheet,
    power_targets: PowerTargets,
    *,
    may_haggle: bool = False,
    may_invoke: bool = False,
) -> None:
    seat = sheet.seat
    foe = power_targets.foes.get(seat)
    for held in powers_of(position, sheet):
        found = (seat,) if may_invoke and held.kind == "invoke" else power_targets[held.kind]
        if not found:
            continue
        bar = why_unusable(position, sheet, held)
        uses, barred = _uses(held, found, seat, foe, bar)
        if bar:
            menu.barred += barred
        elif may_haggle and held.power.fee:
            for use in uses:
                menu.options += [use, *_haggles(position, sheet, held, use.target)]
        else:
            menu.options += uses


@lru_cache(maxsize=16384)
def _uses(
    held: HeldPower, found: Fighters, seat: int, foe: int | None, bar: Reason | None
) -> tuple[tuple[Use, ...], tuple[Barred, ...]]:
    aims = sensible_targets(found, seat, foe, held.favour, held.power.selfish)
    uses = tuple(Use(seat, held.source, held.number, target) for target in aims)
    return uses, tuple(Barred(use, bar) for use in uses) if bar else ()


def _haggles(position: Position, sheet: Sheet, held: HeldPower, target: int) -> Iterator[Haggle]:
    state, burdens = position.state, position.catalogue.burdens
    for payer in beneficiaries(sheet, held.power.feat, target, state.exchange):
        purse = state.sheets[payer]
        if purse.experience or not burdens.issuperset(purse.inventory):
            yield Haggle(sheet.seat, held.source, held.number, target, payer)


def use_power(table: HeroesTable, use: Use | Haggle) -> Flow[None]:
    """Pay for a power and perform its feat. A leap raises FightEscaped."""
    sheet, source = table.state.sheets[use.seat], use.source
    power = power_of(table.catalogue, source, use.number)
    table.emit(PowerUsed(use.seat, source, use.number, use.target))
    change_mana(table, sheet, -power.mana, source)
    pay_health(table, sheet, power.health, source)
    if power.discard:
        discard(table, sheet, source, source)
    yield from _perform(table, sheet, power.feat, use.target, source)


def haggle(table: HeroesTable, deal: Haggle, window: ReactQuestion) -> Flow[bool]:
    """Let him name a fee and the payer answer. If it is paid, use the power and return True."""
    asker, payer = table.state.sheets[deal.seat], table.state.sheets[deal.payer]
    naming = NameFeeQuestion(asker.seat, deal, window.stakes, window.later)
    fee = yield from table.ask(naming, fees_from(table, deal.seat, payer))
    answers: list[Agree | Pass] = [Agree(payer.seat), Pass(payer.seat)]
    question = PayFeeQuestion(payer.seat, deal, fee, window.stakes, window.later)
    agreed = isinstance((yield from table.ask(question, answers)), Agree)
    table.emit(FeeAnswered(payer.seat, asker.seat, fee.experience, fee.item, agreed))
    if agreed:
        if fee.item:
            table.emit(ItemPassed(payer.seat, asker.seat, fee.item, Rule.FEE))
        change_experience(table, payer, -fee.experience, Rule.FEE)
        change_experience(table, asker, fee.experience, Rule.FEE)
        yield from use_power(table, deal)
    return agreed


def fees_from(position: Position, seat: int, payer: Sheet) -> list[AskFee]:
    fees = [AskFee(seat, amount) for amount in range(1, min(HIGHEST_FEE, payer.experience) + 1)]
    items = (card for card in dict.fromkeys(payer.inventory) if not position.is_the_burden(card))
    return fees + [AskFee(seat, item=card) for card in items]


def _perform(
    table: HeroesTable, sheet: Sheet, feat: pw.Feat, target: int, source: str
) -> Flow[None]:
    state = table.state
    match feat:
        case pw.Heal() if target == MONSTER:
            assert state.fight
            mended = min(feat.amount, table.wounds_of(MONSTER))
            table.emit(MonsterWounded(state.fight.space, state.fight.card, -mended))
            table.emit(ExchangeAltered(table.exchange.after(feat, target, source)))
        case pw.Heal():
            yield from heal(table, state.sheets[target], feat.amount, source)
        case pw.Infuse():
            change_mana(table, state.sheets[target], feat.amount, source)
        case pw.Invoke():
            yield from table.resolve(sheet, feat.then, source)
        case pw.Hex():
            table.emit(Hexed(target, feat.amount, source))
            table.emit(ExchangeAltered(table.exchange.after(feat, target, source)))
        case pw.Strike() | pw.Boost() | pw.Shield() | pw.Nudge():
            table.emit(ExchangeAltered(table.exchange.after(feat, target, source)))
        case pw.Sleight():
            _play_trick(table, sheet, feat, target, source)
        case _:
            assert_never(feat)


def _play_trick(
    table: HeroesTable, sheet: Sheet, trick: pw.Sleight, target: int, source: str
) -> None:
    match trick.do:
        case "leap":
            raise FightEscaped(target)
        case "pilfer":
            if pockets := sorted(table.state.sheets[target].inventory):
                table.emit(ItemPassed(target, sheet.seat, table.pick("pilfer", pockets), source))
        case "reroll" | "flip" | "swap":
            face = table.roll(target) if trick.do == "reroll" else 0
            table.emit(ExchangeAltered(table.exchange.after(trick, target, source, face)))
        case _:
            assert_never(trick.do)
