"""What is set for the whole table before a game: its foe or its adventures, options and seed."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, partial

from pygame import FRect

from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left, cut_right, cut_top, grid
from game.ui.game_ui import GameUI, Picker, Portrait
from game.ui.scenes.picker import PickerScene, draw_pick
from game.ui.widgets.buttons import TICK, checkbox, cut_checkbox, switch
from game.ui.widgets.fields import field
from game.ui.widgets.panels import paragraph
from game.ui.widgets.tips import Note

_SEED_DIGITS = 9
_MOST_EXPLAINED = 6
_TWO_COLUMNS = 390
_VARIANT = 190


def any_seed() -> int:
    return secrets.randbelow(10**_SEED_DIGITS)


class TablePicks:
    def __init__(self, app: App, game_ui: GameUI, options: tuple[str, ...]) -> None:
        self._app, self._game_ui, self._offered = app, game_ui, options
        self.options: set[str] = set()
        self._picker_under = cache(partial(game_ui.table_picker, app.say))
        self._picked = list(self._picker.usual)
        """The picked ids, in the order in which they were picked."""
        self._variants: dict[str, str | None] = {}
        """The way in which each thing is to be played, unless that is left to chance."""
        self._seed = ""

    @property
    def _picker(self) -> Picker:
        return self._picker_under(frozenset(self.options))

    @property
    def picks(self) -> dict[str, str]:
        picker, picks = self._picker, defaultdict(list)
        for name in (each for each in picker.portraits if each in self._picked):
            picks[picker.pick].append(name)
            if variant := self._variants.get(name):
                picks[picker.variants[name].pick].append(variant)
        return {pick: ",".join(names) for pick, names in picks.items()}

    def recall(self, picks: Mapping[str, str], options: Iterable[str]) -> None:
        """Take up earlier picks and options, as far as they can still be played."""
        self.options = set(options) & set(self._offered)
        picker = self._picker
        names = picks.get(picker.pick, "").split(",")
        known = [name for name in picker.portraits if name in names]
        if len(known) in (self._counts if picker.usual else (0, 1)):
            self._picked = known
        for name, ways in picker.variants.items():
            earlier = picks.get(ways.pick, "").split(",")
            self._variants[name] = next((it for it in earlier if it in ways.portraits), None)

    @property
    def _counts(self) -> Collection[int]:
        return self._picker.counts or range(1, len(self._picker.portraits) + 1)

    @property
    def portraits(self) -> list[Portrait]:
        """Return those of the things that are picked."""
        return [self._picker.portraits[name] for name in self._picked]

    def seed(self) -> int:
        return int(self._seed) if self._seed else any_seed()

    def draw_choices(self, canvas: Canvas, room: FRect) -> None:
        """Draw the table's picks and options, from the top of the room down."""
        picker = self._picker
        if picker.counts:
            box = cut_top(room, 32, gap=6)
            switch(canvas, "length", box, picker.counts, len(self._picked), self._pick_so_many)
        canvas.write(picker.title, cut_top(room, 24, gap=4), theme.NAME)
        if picker.usual:
            self._draw_checklist(canvas, room)
        else:
            current = next(iter(self._picked), None)
            scene = PickerScene(self._app, picker, current, [], self._pick_one)
            portrait, browse = picker.portraits.get(current or ""), partial(self._app.push, scene)
            draw_pick(canvas, "table pick", cut_top(room, 76, gap=6), portrait, browse)
        canvas.write(canvas.say("Options"), cut_top(room, 24, gap=2), theme.NAME)
        self._draw_options(canvas, room)

    def _draw_options(self, canvas: Canvas, room: FRect) -> None:
        """Draw a few options each with its meaning beneath, and many in two columns."""
        are_few = len(self._offered) <= _MOST_EXPLAINED
        columns = [room] if are_few or room.width < _TWO_COLUMNS else list(grid(room, 2, gap=6))
        for number, option in enumerate(self._offered):
            column = columns[number * len(columns) // len(self._offered)]
            name, meaning = self._game_ui.option(canvas.say, option)
            toggle, tip = partial(self._toggle, option), partial(Note, name, meaning)
            box = cut_checkbox(canvas, column, name, gap=1)
            checkbox(canvas, option, box, name, option in self.options, toggle, tip)
            if are_few:
                paragraph(canvas, room, meaning, theme.SMALL.inked(theme.MIST), gap=2, indent=TICK)
        cut_top(room, max(each.top for each in columns) - room.top)

    def _draw_checklist(self, canvas: Canvas, room: FRect) -> None:
        picker = self._picker
        height = 30 if len(self._offered) > _MOST_EXPLAINED else 42
        for name, (picture, card, *_) in picker.portraits.items():
            row, tick = cut_top(room, height, gap=4), partial(self._tick, name)
            if name in self._picked and name in picker.variants:
                self._draw_variant(canvas, cut_right(row, _VARIANT, gap=6), name)
            else:
                canvas.picture(picture, cut_right(row, row.height * 1.6, gap=6))
            key = (picker.pick, name)
            checkbox(canvas, key, row, card.title, name in self._picked, tick, card.itself)

    def _draw_variant(self, canvas: Canvas, box: FRect, name: str) -> None:
        """Draw the button that shows how a picked thing is to be played, and opens its picker."""
        ways, current = self._picker.variants[name], self._variants.get(name)
        scene = PickerScene(self._app, ways, current, [], partial(self._variants.__setitem__, name))
        portrait, browse = ways.portraits.get(current or ""), partial(self._app.push, scene)
        unpicked = canvas.say("{what}, at random", what=ways.title)
        draw_pick(canvas, (ways.pick, name), box, portrait, browse, unpicked)

    def draw_seed(self, canvas: Canvas, row: FRect) -> None:
        say, label = canvas.say, cut_left(row, 150)
        promise = say("The same seed and the same moves meet the same luck.")
        canvas.offer(
            Hotspot("about the seed", label.copy(), tip=partial(Note, say("Seed"), promise))
        )
        canvas.write(say("Seed"), label, theme.NAME)
        field(canvas, "seed", row, self._seed, say("Any"), self._type_seed, _SEED_DIGITS)

    def _tick(self, name: str, is_on: bool) -> None:
        """Tick or untick a pick.

        The least number must stay, and one too many pushes out the oldest.
        """
        if is_on:
            self._picked = [*self._picked, name][-max(self._counts) :]
        elif len(self._picked) > min(self._counts):
            self._picked.remove(name)

    def _pick_so_many(self, count: int) -> None:
        self._picked = list(dict.fromkeys([*self._picked, *self._picker.portraits]))[:count]

    def _pick_one(self, name: str | None) -> None:
        self._picked = [name] if name else []

    def _toggle(self, option: str, _: bool) -> None:
        self.options ^= {option}

    def _type_seed(self, text: str) -> None:
        self._seed = "".join(filter("0123456789".__contains__, text))
