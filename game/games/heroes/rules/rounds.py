"""The Shots and the rounds of a fight: the monster's move, the stances, and the blows."""

from game.engine import Flow, Menu
from game.games.heroes.cards.moves import MOST_RAGE, MOVES
from game.games.heroes.cards.terms import STANCES, Stance
from game.games.heroes.clash import GUARD_COST, fight_exchange, rage_of
from game.games.heroes.events import (
    BoutEnded,
    ExchangeEnded,
    Hexed,
    MonsterWounded,
    MoveShown,
    Rule,
    StanceTaken,
    cause_of_move,
)
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.fight_odds import sure_stance
from game.games.heroes.options import (
    Answer,
    DefendQuestion,
    Equip,
    FightItOut,
    FightQuestion,
    ReactQuestion,
    Retreat,
    TakeStance,
    Unequip,
    Use,
)
from game.games.heroes.power_targets import PowerTargets
from game.games.heroes.rules.equipment import make_change
from game.games.heroes.rules.hits import begin, land, play_out
from game.games.heroes.rules.powers import add_powers, use_power
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.vitals import change_mana
from game.games.heroes.rules.windows import hold_window, onlookers_changes
from game.games.heroes.state import Sheet


def trade_blows(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    """Play the Shots and the rounds, until somebody falls or the attacker has retreated."""
    volley = fight_exchange(table, table.fight, "volley")
    if any(side.incoming for side in volley.sides):
        yield from play_out(table, volley)
    may_retreat = False
    while not any(fallen(table)):
        if table.fight.defender == MONSTER and not table.fight.move:
            _show_a_move(table)
        choice = yield from _between_rounds(table, sheet, may_retreat)
        if isinstance(choice, Retreat):
            table.emit(ExchangeEnded())
            yield from play_out(table, fight_exchange(table, table.fight, "retreat"))
            return
        if choice:
            yield from fight_a_round(table, choice)
            may_retreat = True


def _show_a_move(table: HeroesTable) -> None:
    moves = table.monster.repertoire
    drawn = table.pick("moves", moves) if len(moves) > 1 else moves[0]
    table.emit(MoveShown(next(move for move in moves if move == drawn)))


def fallen(table: HeroesTable) -> tuple[bool, bool]:
    """Return whether the attacker is down, and whether the defender is."""
    sheets = table.state.sheets

    def is_down(who: int) -> bool:
        return (table.endurance_of(who) if who == MONSTER else table.health(sheets[who])) <= 0

    return is_down(table.fight.attacker), is_down(table.fight.defender)


def _between_rounds(
    table: HeroesTable, sheet: Sheet, may_retreat: bool
) -> Flow[TakeStance | FightItOut | Retreat | None]:
    """Return what the attacker does next, or None if powers were used instead."""
    seat = sheet.seat
    begin(table, fight_exchange(table, table.fight, "lull"))
    yield from hold_window(table, ReactQuestion(seat), sitting_out=seat)
    meddlers: tuple[int, ...] = ()
    while not (meddlers or any(side.incoming for side in table.exchange.sides)):
        is_sure = sure_stance(table, table.fight) is not None
        if is_sure and table.fight.is_fought_out:
            return FightItOut(seat)
        menu = _stances(table, sheet)
        if is_sure:
            menu.add(FightItOut(seat))
        if may_retreat:
            menu.add(Retreat(seat))
        add_powers(menu, table, sheet, PowerTargets(table, table.exchange))
        question = FightQuestion(seat, table.exchange.cause)
        choice = question.answer(
            (yield from table.ask(question, menu.options, menu.barred, onlookers_changes(table)))
        )
        if isinstance(choice, Equip | Unequip):
            make_change(table, choice)
        elif isinstance(choice, Use):
            yield from use_power(table, choice)
            meddlers = (seat,)
        else:
            return choice
    if any(side.incoming for side in table.exchange.sides):
        yield from hold_window(table, ReactQuestion(seat, meddlers=meddlers))
    yield from land(table)
    return None


def _stances(table: HeroesTable, sheet: Sheet) -> Menu[Answer]:
    menu: Menu[Answer] = Menu()
    for stance in STANCES:
        is_too_dear = stance == "guard" and table.mana(sheet) < GUARD_COST
        menu.add(TakeStance(sheet.seat, stance), "mana" if is_too_dear else None)
    return menu


def fight_a_round(table: HeroesTable, choice: TakeStance | FightItOut) -> Flow[None]:
    """Take this stance, let a defending hero answer it, and roll until one side wins the round."""
    _take_stance(table, choice)
    defender = table.fight.defender
    if defender not in (MONSTER, choice.seat):
        menu, question = _stances(table, table.state.sheets[defender]), DefendQuestion(defender)
        answer = yield from table.ask(question, menu.options, menu.barred)
        _take_stance(table, question.answer(answer))
    table.emit(ExchangeEnded())
    yield from roll_until_won(table, table.fight.stances)


def roll_until_won(table: HeroesTable, stances: tuple[Stance, ...]) -> Flow[None]:
    while True:
        landed = yield from play_out(table, fight_exchange(table, table.fight, "clash", stances))
        if any(fallen(table)):
            return
        if landed.victor:
            yield from _end_the_round(table, landed)
            return
        stances = tuple(side.stance for side in landed.sides)


def _take_stance(table: HeroesTable, choice: TakeStance | FightItOut) -> None:
    stance = choice.stance if isinstance(choice, TakeStance) else sure_stance(table, table.fight)
    assert stance
    table.emit(StanceTaken(choice.seat, stance, isinstance(choice, FightItOut)))
    if stance == "guard":
        change_mana(table, table.state.sheets[choice.seat], -GUARD_COST, Rule.GUARD)


def _end_the_round(table: HeroesTable, landed: Exchange) -> Flow[None]:
    """Play what a round leaves behind it: an opening, and the rest of the monster's move."""
    fight, victor = table.fight, landed.victor
    assert victor
    table.emit(BoutEnded(victor.who if victor.stance == "guard" else None))
    if not fight.move:
        return
    move, sheet = MOVES[fight.move], table.state.sheets[fight.attacker]
    if rage := min(move.rage, MOST_RAGE - rage_of(fight)):
        table.emit(Hexed(MONSTER, rage, Rule.HOWL))
    if victor.who == MONSTER and landed.damage_to(landed.sides[0]):
        change_mana(table, sheet, -move.saps, cause_of_move(fight.move))
        if mended := min(move.mends, table.wounds_of(MONSTER)):
            table.emit(MonsterWounded(fight.space, fight.card, -mended))
        yield from table.resolve(sheet, table.monster.on_hit, landed.cause)
