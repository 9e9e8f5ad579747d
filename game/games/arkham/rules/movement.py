"""The Movement phase in town."""

from itertools import filterfalse
from typing import assert_never

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.cards.modifiers import Drive as Driving
from game.games.arkham.events import Carried, MovesChanged, Rule, StoodUp, Walked
from game.games.arkham.goals.occurrences import MoveEnded
from game.games.arkham.options import BreakJail, Drive, Fetch, Pass, Trade, Use, Walk
from game.games.arkham.routes import fare, passage, walks
from game.games.arkham.routes.boats import is_offshore_landing
from game.games.arkham.rules.belongings import deduct
from game.games.arkham.rules.clues import take_clues
from game.games.arkham.rules.combat import face_monsters
from game.games.arkham.rules.gates import go_through
from game.games.arkham.rules.goal import report
from game.games.arkham.rules.offers import add_actions, take_action
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.rules.towns.ferry import add_fetches, fetch
from game.games.arkham.rules.towns.jailbreak import add_jailbreak, break_jail
from game.games.arkham.rules.towns.martial_law import face_patrol
from game.games.arkham.rules.trading import add_trades, linger, trade
from game.games.arkham.rules.triggers import fire
from game.games.arkham.state import Sheet


def move_in_town(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    if sheet.delayed:
        table.emit(StoodUp(sheet.seat))
        yield from end_move(table, sheet)
    elif sheet.returned:
        yield from end_move(table, sheet)
    else:
        yield from _Move(table, sheet).make()


def end_move(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """End the Movement of one who has no move to make: he may trade, and faces what is there."""
    yield from linger(table, sheet)
    yield from _Move(table, sheet).finish()


class _Move:
    """One investigator's way through town, from his first movement point to his last clue."""

    def __init__(self, table: ArkhamTable, sheet: Sheet) -> None:
        self.table = table
        self.sheet = sheet
        self.has_set_out = False
        self.entered_gate = False
        self.has_landed = False
        self.fought_here = False
        self.met_the_patrol = False

    def make(self) -> Flow[None]:
        table, sheet = self.table, self.sheet
        if points := table.movement_points(sheet):
            table.emit(MovesChanged(sheet.seat, points, Rule.SPEED))
        going_on = True
        while going_on and table.state.in_town(sheet.space) and sheet.seat not in table.have_fought:
            menu = self._menu()
            has_arrived = not any(isinstance(each, Walk | Drive) for each in menu.options)
            question = qs.Move(sheet.seat, has_arrived)
            choice = yield from table.ask(question, menu.options, menu.barred)
            match choice:
                case Walk() | Drive():
                    yield from self._travel(choice)
                    going_on = self._has_more_to_decide(menu)
                case Fetch():
                    fetch(table, sheet, choice)
                    yield from linger(table, sheet)
                    going_on = False
                case BreakJail():
                    self.met_the_patrol = True  # the one check decides whether he is arrested
                    yield from break_jail(table, sheet)
                    going_on = False
                case Use():
                    going_on = yield from self._act(choice.card)
                case Trade():
                    yield from trade(table, sheet, choice.partner)
                case Pass():
                    going_on = False
                case _:
                    assert_never(choice)
        yield from self.finish()

    def finish(self) -> Flow[None]:
        table, sheet = self.table, self.sheet
        space = sheet.space
        if not table.state.in_town(space):
            return
        yield from self._pass_the_patrol()
        if not self.fought_here:
            yield from face_monsters(table, sheet)
        if sheet.space != space:
            return
        if self.entered_gate and space in table.state.gates:
            yield from go_through(table, sheet)
        else:
            take_clues(table, sheet)
            yield from fire(table, "move_ended", sheet)
            yield from report(table, MoveEnded(sheet.seat, space))

    def _pass_the_patrol(self) -> Flow[None]:
        """Make martial law's check, as soon as it is certain that the move ends here."""
        if not self.met_the_patrol:
            self.met_the_patrol = True
            yield from face_patrol(self.table, self.sheet)

    def _menu(self) -> Menu[qs.MoveOption]:
        table, sheet = self.table, self.sheet
        menu: Menu[qs.MoveOption] = Menu()
        if not (self.entered_gate or self.has_landed):
            self._add_destinations(menu)
            add_fetches(menu, table, sheet)
            add_jailbreak(menu, table, sheet)
        add_actions(menu, table, sheet, "movement")
        menu.add(Pass(sheet.seat))
        add_trades(menu, table, sheet)
        return menu

    def _add_destinations(self, menu: Menu[qs.MoveOption]) -> None:
        """Offer each destination once: on foot, unless the wagon is safer or saves a fare."""
        table, sheet = self.table, self.sheet
        start = sheet.space
        reached = walks(table, start, sheet.moves, sheet.money)
        has_wagon = table.modifiers(Driving, sheet)
        if has_wagon and not (self.has_set_out or self._is_offshore(start)):
            at_the_start = len(table.state.monsters_at(start))
            for space in filterfalse(self._is_offshore, table.open_spaces()):
                passed, path = reached.get(space, (None, ()))
                if space != start and (passed != at_the_start or fare(table, start, path)):
                    reached.pop(space, None)
                    menu.add(Drive(sheet.seat, space))
        has_fares = bool(table.towns())
        menu.options += [
            Walk(sheet.seat, path, fare(table, start, path) if has_fares else 0)
            for _, path in reached.values()
        ]

    def _is_offshore(self, space: str) -> bool:
        return "offshore" in self.table.state.spaces[space].flags

    def _act(self, card: str) -> Flow[bool]:
        """Use a card, and return whether he has more to decide.

        A card that moves him or takes movement points is a part of his move.
        """
        sheet = self.sheet
        space, moves = sheet.space, sheet.moves
        yield from take_action(self.table, sheet, card)
        self.has_set_out |= sheet.space != space or sheet.moves < moves
        if sheet.space == space:
            return True
        self.entered_gate = sheet.space in self.table.state.gates
        return not self.entered_gate or self._has_met_any()

    def _travel(self, choice: Walk | Drive) -> Flow[None]:
        table, sheet = self.table, self.sheet
        self.has_set_out = True
        for space in choice.path if isinstance(choice, Walk) else (choice.space,):
            start = sheet.space
            self.fought_here = yield from face_monsters(table, sheet, self._pass_the_patrol)
            if self.fought_here or sheet.space != start:
                return
            if isinstance(choice, Drive):
                wagon, _ = next(iter(table.modifiers(Driving, sheet)), (Rule.DEPUTY, None))
                self._ride(space, wagon, sheet.moves)
            elif fare(table, start, (space,)) > sheet.money:
                return  # a card has had his money on the way
            else:
                self._step(space)
        self.entered_gate = sheet.space in table.state.gates

    def _step(self, space: str) -> None:
        table, sheet = self.table, self.sheet
        by = passage(table.state, sheet.space, space)
        if by == "foot":
            table.emit(Walked(sheet.seat, space))
        else:
            cause = Rule.TRAIN if by == "train" else Rule.BOAT
            deduct(table, sheet, "money", fare(table, sheet.space, (space,)), cause)
            self._ride(space, cause, 1 if by == "train" else sheet.moves)
        self.has_landed = by == "boat" or is_offshore_landing(table.state, space)

    def _ride(self, space: str, cause: str, moves: int) -> None:
        self.table.emit(Carried(self.sheet.seat, space, cause))
        if moves:
            self.table.emit(MovesChanged(self.sheet.seat, -moves, cause))

    def _has_met_any(self) -> bool:
        state, space = self.table.state, self.sheet.space
        return bool(state.monsters_at(space)) or len(state.sheets_at(space)) > 1

    def _has_more_to_decide(self, before: Menu[qs.MoveOption]) -> bool:
        """Return whether he has met something on his walk. If not, the walk ends his move."""
        if self._has_met_any():
            return True
        now: Menu[qs.MoveOption] = Menu()
        add_actions(now, self.table, self.sheet, "movement")
        if not (self.entered_gate or self.has_landed):
            add_fetches(now, self.table, self.sheet)
            add_jailbreak(now, self.table, self.sheet)
        return any(action not in before.options for action in now.options)
