"""Pig in the window, in English only."""

from game.games.pig.rules import DICE, PigState

from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.pictures import Emblem, Image
from game.ui.game_cover import GameCover
from game.ui.game_ui import Picker, Portrait, SaveLabel
from game.ui.table.chronicle import Chronicle, dice_of
from game.ui.table.view import Character, Choice, LogLine, Prompt, Summary
from game.ui.widgets.cards import Card

_PIG = Emblem("mdi:pig", theme.GOLD)
COVER = GameCover("Pig", "Know when to stop.", theme.GASLIGHT, Image("screens/title"), None, {}, ())


class PigUI:
    def seat_pickers(self, say):
        return ()

    def table_picker(self, say, options):
        dice = {die: Portrait(_PIG, Card(_PIG, theme.GOLD, die)) for die in DICE}
        return Picker("die", "Die", dice)

    def ladder(self, say, options):
        return None

    def difficulty(self, say, setup):
        return None

    def option(self, say, name):
        return "Merciful", "A 1 loses nothing."

    def label(self, say, progress):
        return SaveLabel(_PIG, "Pig", f"{progress.get('pot')} in the pot", ())

    def chronicle(self, say, setup, records):
        seats = records[0].event.seats
        return Chronicle([], [], [_PIG] * seats, dice_of(records, seats))

    def view(self, setup, say):
        return PigView()


class PigView:
    skin = COVER.skin

    def __init__(self):
        self._state = PigState()

    def reset(self, say, states):
        self._state = states["pig"]

    def beat(self, changed, cue):
        return None

    def show(self, changed):
        changed.event.apply(self._state)
        return LogLine(f"{self._state.pot} in the pot", theme.CREAM)

    def remark(self, chosen):
        return None

    def advice(self, decision, option, motive):
        return Label(option.wire.title(), motive)

    def characters(self):
        return [Character(_PIG, f"Seat {seat + 1}") for seat in range(len(self._state.kept))]

    def news(self, event, line):
        return None

    def foresee(self, coming):
        return ()

    def let_go(self):
        return False

    def update(self, seconds):
        """Nothing moves."""

    def draw(self, canvas, regions, moment):
        canvas.write(f"Kept: {self._state.kept}", regions.board, theme.HEADING, "centre")

    def prompt(self, moment):
        choices = [Choice(it, it.wire.title(), moment.taking(it)) for it in moment.options]
        return Prompt(_PIG, f"Seat {self._state.acting + 1}", "Roll or hold?", choices)

    def summary(self):
        return Summary(_PIG, "The pot is empty", f"Kept: {self._state.kept}", (), None, None)
