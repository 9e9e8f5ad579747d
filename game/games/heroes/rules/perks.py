"""Gaining and losing Glory, Tricks, Talents and boons."""

from collections.abc import Iterable

from game.engine import Flow, Menu
from game.games.heroes.bargaining import has_room_for_a_trick
from game.games.heroes.cards.terms import MAX_LEVEL
from game.games.heroes.events import (
    BoonGained,
    BoonsOffered,
    GloryChanged,
    Rule,
    TalentTaken,
    TrickGained,
    TrickLost,
)
from game.games.heroes.options import (
    Answer,
    BoonQuestion,
    BuyBoon,
    Learn,
    Pass,
    Preparation,
    TalentQuestion,
    Train,
)
from game.games.heroes.position import EXPERIENCE_A_LEVEL, Position
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.vitals import change_experience, clamp_to_maximums
from game.games.heroes.state import Sheet

TALENTS_OFFERED = 2
BOONS_OFFERED = 5


def change_glory(table: HeroesTable, sheet: Sheet, amount: int, cause: str) -> None:
    """Change his Glory. A hero who is only lent to a visitor wins none."""
    if table.state.campaign and (amount := max(amount, -sheet.glory)):
        table.emit(GloryChanged(sheet.seat, amount, cause))


def draw_tricks(table: HeroesTable, sheet: Sheet, count: int, cause: str) -> None:
    """Draw so many of the Tricks that nobody holds, while he has room."""
    for _ in range(count):
        held = {card for each in table.state.sheets for card in each.tricks}
        free = sorted(table.catalogue.tricks.keys() - held - table.catalogue.retired)
        if free and has_room_for_a_trick(table, sheet):
            table.emit(TrickGained(sheet.seat, table.pick("tricks", free), cause))


def lose_tricks(table: HeroesTable, sheet: Sheet, count: int, cause: str) -> None:
    for _ in range(min(count, len(sheet.tricks))):
        table.emit(TrickLost(sheet.seat, table.pick("tricks", sorted(sheet.tricks)), cause))


def talents_open_to(position: Position, sheet: Sheet) -> list[str]:
    """Return the Talents of his class, or of any, that no hero has."""
    taken = {card for each in position.state.sheets for card in each.talents}
    taken |= position.catalogue.retired
    his_class = position.catalogue.heroes[sheet.who].hero_class
    return sorted(
        card
        for card, talent in position.catalogue.talents.items()
        if card not in taken and his_class in (talent.classes or (his_class,))
    )


def learn_what_is_due(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    """Give him a Talent for each level after the first that has not brought him one yet."""
    for _ in range(sheet.level - 1 - len(sheet.talents)):
        yield from _learn(table, sheet)


def _learn(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    if offered := table.deal("talents", talents_open_to(table, sheet), TALENTS_OFFERED):
        options = [Learn(sheet.seat, card) for card in offered]
        choice = yield from table.ask(TalentQuestion(sheet.seat), options)
        table.emit(TalentTaken(sheet.seat, choice.card))
        clamp_to_maximums(table, sheet)


def bestow(table: HeroesTable, sheet: Sheet, boon: str, cause: str) -> Flow[None]:
    if boon not in sheet.boons:
        table.emit(BoonGained(sheet.seat, boon, cause))
        clamp_to_maximums(table, sheet)
        yield from table.resolve(sheet, table.catalogue.boons[boon].at_once, boon)


def offer_boons(table: HeroesTable, weakest_first: list[Sheet]) -> Flow[None]:
    """Lay out the boons for an adventure, and let each hero spend the Glory that he has brought."""
    state = table.state
    boons = table.catalogue.boons
    priced = sorted(card for card in boons.keys() - table.catalogue.retired if boons[card].price)
    if not (priced and (state.results or state.is_the_last_adventure)):
        return
    table.emit(BoonsOffered(table.deal("boons", priced, BOONS_OFFERED)))
    if state.results and len(weakest_first) > 1:
        weakest = weakest_first[0]
        lacking = [card for card in state.boons_offered if card not in weakest.boons]
        if gifts := [BuyBoon(weakest.seat, card, 0) for card in lacking]:
            gift = yield from table.ask(BoonQuestion(weakest.seat, is_free=True), gifts)
            yield from bestow(table, weakest, gift.card, Rule.WEAKEST)
    for sheet in weakest_first:
        yield from _buy_boons(table, sheet)


def _buy_boons(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    while True:
        menu: Menu[Answer] = Menu()
        _add_boons(menu, table, sheet, table.state.boons_offered)
        menu.add(Pass(sheet.seat))
        choice = yield from table.ask(BoonQuestion(sheet.seat), menu.options, menu.barred)
        if not isinstance(choice, BuyBoon):
            return
        yield from prepare(table, choice)


def add_preparations(menu: Menu[Answer], position: Position, sheet: Sheet) -> None:
    """Add what he can buy before he rolls: a Talent at the cap, or boons in the last adventure."""
    state = position.state
    if state.visiting:
        return
    is_at_the_cap = sheet.level >= MAX_LEVEL and sheet.experience >= EXPERIENCE_A_LEVEL
    if is_at_the_cap and talents_open_to(position, sheet):
        menu.add(Train(sheet.seat))
    if sheet.glory and state.is_the_last_adventure:
        _add_boons(menu, position, sheet, state.boons_offered)


def _add_boons(menu: Menu[Answer], position: Position, sheet: Sheet, cards: Iterable[str]) -> None:
    for card in cards:
        if card not in sheet.boons:
            price = position.catalogue.boons[card].price
            menu.add(BuyBoon(sheet.seat, card, price), "glory" if price > sheet.glory else None)


def prepare(table: HeroesTable, choice: Preparation) -> Flow[None]:
    sheet = table.state.sheets[choice.seat]
    if isinstance(choice, Train):
        change_experience(table, sheet, -EXPERIENCE_A_LEVEL, Rule.TALENT)
        yield from _learn(table, sheet)
    else:
        change_glory(table, sheet, -choice.price, Rule.BOON)
        yield from bestow(table, sheet, choice.card, Rule.BOON)
