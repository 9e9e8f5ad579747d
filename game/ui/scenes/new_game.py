"""Setting a game up: seats, picks, options and seed."""

import dataclasses
from functools import partial

from pygame import FRect

from game.engine import Seat, Setup
from game.games import open_game
from game.packs import playable_packs, unplayable_packs
from game.saves.last_table import LastTable, remembered
from game.session import Session
from game.text.grammar import dotted, sentences
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left, cut_right, cut_top, grid, inset
from game.ui.game_cover import covers
from game.ui.game_uis import ui_of
from game.ui.scenes.level_pick import LevelPick
from game.ui.scenes.packs_left_out import LeftOutScene
from game.ui.scenes.picker import PickerScene, draw_pick
from game.ui.scenes.players import PlayerScene
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table_picks import TablePicks
from game.ui.table.players import player_button
from game.ui.widgets.buttons import Button, button, checkbox, icon_button, switch
from game.ui.widgets.fields import LONGEST_TEXT, field
from game.ui.widgets.panels import Dialog, is_cramped, spacing
from game.ui.widgets.tips import Note

_BOT = "normal"
_WIDTH, _HEIGHT = 1240, 700
_SEATS_HEIGHT, _PITCH_HEIGHT = 516, 90
_WIDE = 1240
"""On a narrower canvas, the seats and the rest have a page each."""
_PICK, _PLAYER = 170, 372
"""The least widths of a pick and of the player's controls in a seat's row."""


@dataclasses.dataclass(eq=False)
class _SeatDraft:
    bot: str | None
    name: str = ""
    picks: dict[str, str] = dataclasses.field(default_factory=dict)

    def pick(self, what: str, name: str | None) -> None:
        self.picks.pop(what, None)
        if name:
            self.picks[what] = name


class NewGameScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._cover = covers()[game]
        self.skin = self._cover.skin
        self._game = open_game(game, playable_packs(app.settings.packs))
        self._game_ui = ui_of(self._game)
        self._pickers = self._game_ui.seat_pickers(app.say)
        self._table = TablePicks(app, self._game_ui, self._game.options)
        self._level = LevelPick(partial(self._game_ui.ladder, app.say))
        self._seats = [_SeatDraft(None), _SeatDraft(_BOT), _SeatDraft(_BOT), _SeatDraft(_BOT)]
        self._rewinds = False
        if last := app.settings.last_tables.get(game):
            self._recall(last)
        else:
            self._table.options = set(self._cover.usual_options)
        self._dialog, self._page = Dialog("setup"), "seats"
        self._unreported = unplayable_packs(app.settings.packs)

    def _recall(self, last: LastTable) -> None:
        """Set the table as it was last time, but for whatever the game no longer offers."""
        self._table.recall(last["picks"], last["options"])
        self._level.recall(last["picks"], len(last["seats"]))
        self._rewinds = last["rewinds"]
        if len(last["seats"]) not in self._game.seats:
            return
        free = {(picker.pick, name) for picker in self._pickers for name in picker.portraits}
        self._seats = []
        for seat in last["seats"]:
            picks = free & seat["picks"].items()
            free -= picks
            bot = seat["bot"] if seat["bot"] in (None, *self._game.bots) else _BOT
            self._seats.append(_SeatDraft(bot, seat["name"][:LONGEST_TEXT], dict(sorted(picks))))

    def update(self, seconds: float) -> None:
        if self._unreported:
            self.app.push(LeftOutScene(self.app, self._unreported, go_on=lambda: None))
            self._unreported = []

    def draw(self, canvas: Canvas) -> None:
        say, is_wide = canvas.say, canvas.box.width >= _WIDE
        canvas.picture(self._cover.backdrop, canvas.box)
        buttons = [
            Button("back", say("Back"), self.app.pop),
            Button.usual("begin", say("Begin"), self._begin),
        ]
        page = self._draw_seats if self._page == "seats" else self._draw_the_game
        self._dialog.draw(
            canvas,
            say(self._cover.title),
            _WIDTH,
            self._draw_both if is_wide else page,
            buttons,
            head=None if is_wide else self._draw_tabs,
            height=_HEIGHT,
        )

    def _setup(self) -> Setup:
        seats = tuple(Seat(seat.name.strip(), seat.bot, seat.picks) for seat in self._seats)
        picks = self._table.picks | self._level.picks(len(seats))
        return Setup(seats, tuple(sorted(self._table.options)), picks, self._rewinds)

    def _draw_tabs(self, canvas: Canvas, room: FRect) -> None:
        pages = {"seats": canvas.say("Who plays"), "game": canvas.say("What is played")}
        switch(canvas, "page", cut_top(room, 28, gap=6), pages, self._page, self._turn_to)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._dialog.scroller.go_home()

    def _draw_both(self, canvas: Canvas, room: FRect) -> None:
        side, under = cut_right(room, 400, gap=28), room.move(0, _SEATS_HEIGHT)
        self._draw_seats(canvas, room)
        if under.top - room.top >= _PITCH_HEIGHT:
            pitch, style = canvas.say(self._cover.pitch), theme.PROSE.inked(theme.MIST)
            canvas.write(pitch, room.move_to(height=under.top - room.top), style, "centre")
        self._draw_choices(canvas, side)
        left, right = grid(cut_top(under, 32), 2)
        self._draw_rewinds(canvas, left)
        self._table.draw_seed(canvas, right)
        room.top = max(under.top, side.top)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        say, heading = canvas.say, cut_top(room, 24, gap=4)
        title = canvas.write(say("Seats, in the order of play"), heading, theme.NAME)
        if difficulty := self._game_ui.difficulty(say, self._setup()):
            cut_left(heading, title.width, gap=12)
            canvas.offer(Hotspot("difficulty", heading.copy(), tip=partial(Note, *difficulty)))
            canvas.write(difficulty.title, heading, theme.BODY.inked(theme.GOLD), "right")
        for seat in self._seats:
            self._draw_seat(canvas, room, seat)
        if len(self._seats) + 1 in self._game.seats:
            box = cut_left(cut_top(room, spacing(canvas).button - 4), 200)
            add = partial(self._seats.append, _SeatDraft(_BOT))
            button(canvas, "add seat", box, say("Add a seat"), add)

    def _draw_the_game(self, canvas: Canvas, room: FRect) -> None:
        self._draw_choices(canvas, room)
        self._draw_rewinds(canvas, cut_top(room, 26, gap=8))
        self._table.draw_seed(canvas, cut_top(room, 32))

    def _draw_choices(self, canvas: Canvas, room: FRect) -> None:
        self._level.draw(canvas, room, len(self._seats), frozenset(self._table.options))
        self._table.draw_choices(canvas, room)

    def _draw_rewinds(self, canvas: Canvas, box: FRect) -> None:
        label = canvas.say("Allow rewinding")
        about = canvas.say("A click on a line of the log takes play back to that turn.")
        allow = partial(setattr, self, "_rewinds")
        checkbox(canvas, "rewinds", box, label, self._rewinds, allow, partial(Note, label, about))

    def _draw_seat(self, canvas: Canvas, room: FRect, seat: _SeatDraft) -> None:
        """Draw a seat's row. Where it is too short, the player goes under his picks."""
        say, number = canvas.say, self._seats.index(seat)
        height, gap = (36, 4) if is_cramped(canvas) else (54, 7)
        row, count = cut_top(room, height, gap), len(self._pickers)
        is_split = row.width < _PICK * count + _PLAYER
        width = row.width if is_split else min(row.width - _PLAYER, 260 * count)
        picked = self._draw_picks(canvas, cut_left(row, width, gap=8), seat) if count else ""
        title = picked or say("seat {number}", number=number + 1)
        row = cut_top(room, 32, gap=14) if is_split else inset(row, 0, (height - 32) / 3)
        name = cut_left(row, row.width * 0.4, gap=8)
        field(
            canvas,
            ("name", number),
            name,
            seat.name,
            say("Player's name"),
            partial(setattr, seat, "name"),
        )
        leave = (
            partial(self._seats.remove, seat) if len(self._seats) - 1 in self._game.seats else None
        )
        icon_button(
            canvas,
            ("remove", number),
            cut_right(row, row.height, gap=8),
            "mdi:close",
            say("Remove this seat"),
            leave,
        )
        ask = PlayerScene(self.app, title, self._game.bots, seat.bot, partial(setattr, seat, "bot"))
        player_button(canvas, ("driver", number), row, seat.bot, partial(self.app.push, ask))

    def _draw_picks(self, canvas: Canvas, row: FRect, seat: _SeatDraft) -> str:
        """Draw a seat's picks, and return the names of those that are made."""
        number, is_alone, names = self._seats.index(seat), len(self._pickers) == 1, []
        cells = grid(row, len(self._pickers), gap=8)
        for place, (picker, box) in enumerate(zip(self._pickers, cells, strict=True)):
            current = seat.picks.get(picker.pick)
            portrait = picker.portraits.get(current or "")
            taken = [other.picks.get(picker.pick) for other in self._seats if other is not seat]
            pick = partial(seat.pick, picker.pick)
            browse = partial(self.app.push, PickerScene(self.app, picker, current, taken, pick))
            key = (picker.pick if place else "seat", number)
            unpicked = "" if is_alone else canvas.say("{what}, at random", what=picker.title)
            draw_pick(canvas, key, box, portrait, browse, unpicked)
            names.append(portrait.card.title if portrait else "")
        return dotted(*names)

    def _begin(self) -> None:
        """Begin the game, unless something is picked without the option that brings it."""
        picked = [
            picker.portraits[seat.picks[picker.pick]]
            for seat in self._seats
            for picker in self._pickers
            if picker.pick in seat.picks
        ]
        say, options = self.app.say, self._table.options
        strays = {
            each.card.title: each.needs
            for each in (*picked, *self._table.portraits)
            if each.needs and each.needs not in options
        }
        if not strays:
            self._deal()
            return
        message = sentences(
            say(
                "“{name}” is in the game only with the option “{option}”.",
                name=name,
                option=self._game_ui.option(say, option)[0],
            )
            for name, option in strays.items()
        )
        add = say("Turn it on"), lambda _: options.update(strays.values())
        self.app.push(QuestionScene(self.app, say("An option is missing"), message, add))

    def _deal(self) -> None:
        self.app.show_loading()
        table, setup = self._table, self._setup()
        session = Session.start(self._game.name, setup, table.seed(), self._game.added)
        last_tables = self.app.settings.last_tables | {self._game.name: remembered(setup)}
        self.app.change_settings(last_tables=last_tables)
        self.app.pop()
        self.app.push(TableScene(self.app, session, from_the_deal=True))
