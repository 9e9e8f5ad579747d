"""The Movement phase in town."""

from game.arkham.cards.modifiers import Drive as Driving
from game.arkham.events import Carried, MovesChanged, Rule, StoodUp, Walked
from game.arkham.options import Drive, Pass, Question, Trade, Use, Walk
from game.arkham.routes import walks
from game.arkham.rules.clues import take_clues
from game.arkham.rules.combat import face_monsters
from game.arkham.rules.gates import go_through
from game.arkham.rules.offers import Menu, add_actions, take_action
from game.arkham.rules.table import ArkhamTable
from game.arkham.rules.trading import add_trades, linger, trade
from game.arkham.rules.triggers import fire
from game.arkham.state import Sheet
from game.engine import Flow


def move_in_town(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    if sheet.delayed:
        table.emit(StoodUp(sheet.seat))
        yield from end_move(table, sheet)
    elif sheet.returned:
        yield from end_move(table, sheet)
    else:
        yield from _Move(table, sheet).make()


def end_move(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """For one who has no move to make: he may trade, and must face what is there."""
    yield from linger(table, sheet)
    yield from _Move(table, sheet).finish()


class _Move:
    """One investigator's way through town, from his first movement point to his last clue."""

    def __init__(self, table: ArkhamTable, sheet: Sheet) -> None:
        self.table = table
        self.sheet = sheet
        self.has_set_out = False
        self.entered_gate = False
        self.fought_here = False

    def make(self) -> Flow[None]:
        table, sheet = self.table, self.sheet
        if points := table.movement_points(sheet):
            table.emit(MovesChanged(sheet.seat, points, Rule.SPEED))
        going_on = True
        while going_on and table.state.in_town(sheet.space) and sheet.seat not in table.have_fought:
            menu = self._menu()
            choice = yield from table.ask(Question("move", sheet.seat), menu.options, menu.barred)
            match choice:
                case Walk() | Drive():
                    yield from self._travel(choice)
                    going_on = self._has_more_to_decide(menu)
                case Use():
                    going_on = yield from self._act(choice.card)
                case Trade():
                    yield from trade(table, sheet, choice.partner)
                case _:
                    going_on = False
        yield from self.finish()

    def finish(self) -> Flow[None]:
        table, sheet = self.table, self.sheet
        space = sheet.space
        if not table.state.in_town(space):
            return
        if not self.fought_here:
            yield from face_monsters(table, sheet)
        if sheet.space != space:
            return
        if self.entered_gate and space in table.state.gates:
            yield from go_through(table, sheet)
        else:
            take_clues(table, sheet)
            yield from fire(table, "move_ended", sheet)

    def _menu(self) -> Menu:
        table, sheet = self.table, self.sheet
        menu = Menu()
        if not self.entered_gate:
            self._add_destinations(menu)
        add_actions(menu, table, sheet, "movement")
        add_trades(menu, table, sheet)
        menu.add(Pass(sheet.seat))
        return menu

    def _add_destinations(self, menu: Menu) -> None:
        """One option for each: on foot, unless the wagon gets him there more safely."""
        table, sheet = self.table, self.sheet
        reached = walks(table, sheet.space, sheet.moves)
        if not self.has_set_out and any(table.modifiers(Driving, sheet)):
            at_the_start = len(table.state.monsters_at(sheet.space))
            reached = {space: way for space, way in reached.items() if way[0] == at_the_start}
            for space in table.open_spaces():
                if space != sheet.space and space not in reached:
                    menu.add(Drive(sheet.seat, space))
        for _, path in reached.values():
            menu.add(Walk(sheet.seat, path))

    def _act(self, card: str) -> Flow[bool]:
        """A card that moves him or takes movement points is a part of his move.

        Says whether he has more to decide.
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
            self.fought_here = yield from face_monsters(table, sheet)
            if self.fought_here or sheet.space != start:
                return
            if isinstance(choice, Walk):
                table.emit(Walked(sheet.seat, space))
            else:
                wagon, _ = next(table.modifiers(Driving, sheet), (Rule.DEPUTY, None))
                table.emit(Carried(sheet.seat, space, wagon))
                if sheet.moves:
                    table.emit(MovesChanged(sheet.seat, -sheet.moves, wagon))
        self.entered_gate = sheet.space in table.state.gates

    def _has_met_any(self) -> bool:
        state, space = self.table.state, self.sheet.space
        return bool(state.monsters_at(space)) or len(state.sheets_at(space)) > 1

    def _has_more_to_decide(self, before: Menu) -> bool:
        """One click reaches any space, so a walk ends the move unless he has met something."""
        if self._has_met_any():
            return True
        now = Menu()
        add_actions(now, self.table, self.sheet, "movement")
        return any(action not in before.options for action in now.options)
