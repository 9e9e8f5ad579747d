"""Whether an option would make the hero who takes it fall, going by what is already known.

The rules themselves play the option out on a copy of the state, once for each way that the dice
can fall. Nobody meddles, and he makes the safest of any choices that follow. The look ahead ends at
a face-down card, and in a fight when he may next retreat.
"""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import count
from typing import Any, assert_never

from game.engine import Decision, Event, Flow, Option, State
from game.engine.chance import Luck
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.cards.effects import Roll, Trial
from game.games.heroes.clash import fight_exchange
from game.games.heroes.position import Position
from game.games.heroes.power_targets import power_of
from game.games.heroes.rules import hits, travel
from game.games.heroes.rules.bargains import keep_the_bargain
from game.games.heroes.rules.deeds import do_deed
from game.games.heroes.rules.effects import resolve, take_choice
from game.games.heroes.rules.fights import fight_out
from game.games.heroes.rules.powers import use_power
from game.games.heroes.rules.rounds import fallen, fight_a_round, roll_until_won
from game.games.heroes.rules.table import STATE, AdventureWon, HeroesTable, TurnOver
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.turn import roll_and_move

_Meddling = op.ReactQuestion | op.PayFeeQuestion | op.CounterQuestion | op.PleaQuestion
_MOST_RUNS = 400
"""The most runs for one option. Past that, a pack's long chain of rolls counts as dangerous."""


class Peril(IntEnum):
    NONE = 0
    POSSIBLE = 1
    CERTAIN = 2


def peril_of(position: Position, question: op.Question, option: Option) -> Peril:
    """Return how surely this option fells the hero who takes it.

    A power that leaves him in the peril that he was in is not to blame for it, and has none.
    Nor has a plea.
    """
    if isinstance(option, op.Plead):
        return Peril.NONE
    peril = _PerilSearch(position, question, option).peril() or Peril.NONE
    if peril and isinstance(option, op.Use | op.Haggle):
        is_a_leap = power_of(position.catalogue, option.source, option.number).feat.do == "leap"
        if not is_a_leap and peril <= peril_of(position, question, op.Pass(option.seat)):
            return Peril.NONE
    return peril


class _Settled(Exception):
    """Ends a run whose peril is known."""

    def __init__(self, peril: Peril) -> None:
        self.peril = peril


class _Tied(Exception):
    """Ends a run at a tie in a fight, which is rolled again and so tells nothing."""


class _Fork(Exception):
    """Ends a run at a roll or a choice that its script does not reach."""

    def __init__(self, ways: int, is_his_choice: bool) -> None:
        self.ways, self.is_his_choice = ways, is_his_choice


class _PerilSearch:
    """Finds an option's peril by playing every run of it."""

    def __init__(self, position: Position, question: op.Question, option: Option) -> None:
        self._position, self._question, self._option = position, question, option
        self._runs = count()

    def peril(self, script: tuple[int, ...] = ()) -> Peril | None:
        """Return the peril once the first forks have gone as the script says; None in a tie."""
        if next(self._runs) > _MOST_RUNS:
            return Peril.POSSIBLE
        try:
            _Run(self._position, self._option.seat, script).play(self._question, self._option)
        except _Settled as settled:
            return settled.peril
        except _Tied:
            return None
        except _Fork as fork:
            found: set[Peril] = set()
            for way in range(fork.ways):
                if (peril := self.peril((*script, way))) is not None:
                    found.add(peril)
                if fork.is_his_choice and Peril.NONE in found:
                    return Peril.NONE
                if not fork.is_his_choice and (len(found) > 1 or Peril.POSSIBLE in found):
                    return Peril.POSSIBLE
            return min(found, default=None)
        return Peril.NONE


class _Run:
    """A stand-in for the engine's table, on which each roll and choice goes as a script says."""

    def __init__(self, position: Position, seat: int, script: tuple[int, ...]) -> None:
        self._known, self._seat, self._script = position, seat, iter(script)
        self._state = position.state.copy()
        self.states: dict[str, State] = {STATE: self._state}

    def play(self, question: op.Question, option: Option) -> None:
        flow = _play_option(HeroesTable(self, self._known.catalogue, resolve), question, option)
        with suppress(StopIteration, TurnOver, AdventureWon):
            decision = next(flow)
            while True:
                decision = flow.send(self._answer(decision))

    def emit(self, state: str, event: Event[Any]) -> None:
        if event == ev.Fell(self._seat):
            raise _Settled(Peril.CERTAIN)
        if isinstance(event, ev.Played) and self._known.state.sectors[event.space].face_down:
            raise _Settled(Peril.NONE)
        event.apply(self._state)
        exchange = self._state.exchange
        is_a_round = isinstance(event, ev.DiceRolled) and exchange and exchange.stage == "clash"
        if is_a_round and exchange and not exchange.victor:
            raise _Tied

    def pick(self, stream: str, outcomes: Sequence[Luck]) -> Luck:
        """Return the scripted outcome of a draw.

        Only dice and a monster's moves fork. Outside a table of results, the lowest and the
        highest face decide.
        """
        if stream == "moves":
            return outcomes[self._way(len(outcomes), is_his_choice=False)]
        if not stream.startswith("dice"):
            return outcomes[0]
        has_bands = self._state.exchange and self._state.exchange.stage == "roll"
        faces = outcomes if has_bands else (outcomes[0], outcomes[-1])
        return faces[self._way(len(faces), is_his_choice=False)]

    def _answer(self, decision: Decision) -> Option:
        seat = decision.seats[0]
        meddling = op.FreeAction | op.Haggle | op.Plead | op.FightItOut
        options = [it for it in decision.options_of(seat) if not isinstance(it, meddling)]
        if op.Retreat(seat) in options:
            raise _Settled(Peril.NONE)
        return options[self._way(len(options), is_his_choice=seat == self._seat)]

    def _way(self, ways: int, is_his_choice: bool) -> int:
        way = next(self._script, None) if ways > 1 else 0
        if way is None:
            raise _Fork(ways, is_his_choice)
        return way


def _play_option(table: HeroesTable, question: op.Question, option: Option) -> Flow[None]:
    """Play what the rules would, from the moment at which the option is taken."""
    state = table.state
    sheet, exchange = state.sheets[option.seat], state.exchange
    match question:
        case op.StartQuestion():
            if isinstance(option, op.RollDie):
                yield from roll_and_move(table, sheet)
        case op.MoveQuestion() | op.AdvanceQuestion():
            if isinstance(option, op.Walk):
                table.emit(ev.ExchangeEnded())
                yield from travel.walk(table, sheet, option.path)
        case op.ActQuestion():
            if isinstance(option, op.SectorAction):
                yield from do_deed(table, question, option)
        case op.ChooseQuestion():
            yield from take_choice(table, question, question.answer(option))
            yield from table.resolve(sheet, question.later, question.cause)
        case op.ShareDamageQuestion():
            if question.amount - question.answer(option).amount >= table.health(sheet):
                raise _Settled(Peril.CERTAIN)
        case op.FightQuestion() | op.DefendQuestion() if isinstance(
            option, op.TakeStance | op.FightItOut
        ):
            yield from travel.fall_back(table, (yield from fight_out(table, _round(table, option))))
        case (
            op.FightQuestion()
            | op.ReactQuestion()
            | op.PayFeeQuestion()
            | op.CounterQuestion()
            | op.PleaQuestion()
        ):
            if exchange and exchange.stage != "move" and exchange.side(sheet.seat):
                blow = _land(table, question, option)
                if state.fight:
                    yield from travel.fall_back(table, (yield from fight_out(table, blow)))
                else:
                    yield from blow
        case (
            op.EndQuestion()
            | op.NameFeeQuestion()
            | op.ShareHealingQuestion()
            | op.DiscardQuestion()
            | op.TrophyQuestion()
            | op.TargetQuestion()
            | op.CompanionQuestion()
            | op.PassCompanionQuestion()
            | op.TradeQuestion()
            | op.DefendQuestion()
            | op.SpoilsQuestion()
            | op.SwapQuestion()
            | op.TalentQuestion()
            | op.BoonQuestion()
        ):
            pass
        case _:
            assert_never(question)


def _round(table: HeroesTable, choice: op.TakeStance | op.FightItOut) -> Flow[None]:
    yield from fight_a_round(table, choice)
    if not any(fallen(table)):
        raise _Settled(Peril.NONE)


def _land(table: HeroesTable, question: op.FightQuestion | _Meddling, option: Option) -> Flow[None]:
    """Land the roll or the hit that the option begins, alters or lets stand."""
    state, fight = table.state, table.state.fight
    use = op.power_used_by(question, option)
    if isinstance(question, op.PayFeeQuestion | op.CounterQuestion) and isinstance(
        option, op.Agree
    ):
        yield from keep_the_bargain(table, question.deal.payer, question.deal.seat, use)
    elif use:
        yield from use_power(table, use)
    elif fight and isinstance(option, op.Retreat):
        hits.begin(table, fight_exchange(table, fight, "retreat"))
    landed = yield from hits.land(table)
    if landed.stage == "clash" and not (landed.victor or any(fallen(table))):
        yield from roll_until_won(table, tuple(side.stance for side in landed.sides))
    sheet = state.sheets[option.seat]
    if table.health(sheet) <= 0:
        raise _Settled(Peril.CERTAIN)
    if not isinstance(question, op.FightQuestion):
        stakes = question.stakes
        if isinstance(stakes, Trial):
            if not landed.passes:
                yield from fire(table, "trial_failed", sheet)
            yield from table.resolve(sheet, stakes.branches()[not landed.passes], landed.cause)
        elif isinstance(stakes, Roll):
            band = stakes.band_of(landed.sides[0].total)
            yield from table.resolve(sheet, band.then, landed.cause)
        yield from table.resolve(sheet, question.later, landed.cause)
    if (
        fight
        and landed.stage != "retreat"
        and all(table.endurance_of(it.who) for it in landed.sides)
    ):
        raise _Settled(Peril.NONE)
