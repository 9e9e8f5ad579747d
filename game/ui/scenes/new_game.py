"""Setting a game up: seats, picks, options and seed."""

import dataclasses
from functools import partial

from pygame import FRect

from game.engine import Seat, Setup
from game.games import open_game
from game.packs import playable_packs
from game.shelf import Session
from game.text.grammar import dotted
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.fronts import LIDS, front_of
from game.ui.keys import CONFIRM
from game.ui.scenes.gallery import GalleryScene, draw_pick
from game.ui.scenes.players import PlayerScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.table_picks import TablePicks
from game.ui.table.players import player_button
from game.ui.widgets.buttons import button, checkbox, icon_button
from game.ui.widgets.fields import field
from game.ui.widgets.panels import dialog
from game.ui.widgets.tips import Note

_BOT = "normal"


@dataclasses.dataclass(eq=False)
class _Chair:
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
        self._lid = LIDS[game]
        self.skin = app.canvas.skin = self._lid.skin
        # Reading the cards and the maps takes a moment, so the click is answered first.
        self._draw_frame(app.canvas)
        app.window.flip()
        self._game = open_game(game, playable_packs(app.settings.packs))
        self._front = front_of(self._game)
        self._galleries = self._front.seat_galleries(app.say)
        self._table = TablePicks(app, self._front, self._game.options)
        self._chairs = [_Chair(None), _Chair(_BOT), _Chair(_BOT), _Chair(_BOT)]
        self._rewinds = False

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        room = self._draw_frame(canvas)
        foot = cut_bottom(room, 48, gap=10)
        back, begin = grid(around(foot.center, 520, 48), 2, gap=16)
        rewinds = say("Allow rewinding")
        about = partial(
            Note, rewinds, say("A click on a line of the log takes play back to that turn.")
        )
        checkbox(
            canvas,
            "rewinds",
            cut_left(foot, 270),
            rewinds,
            self._rewinds,
            partial(setattr, self, "_rewinds"),
            about,
        )
        side = cut_right(room, 380, gap=28)
        heading = cut_top(room, 26, gap=6)
        if difficulty := self._front.difficulty(say, len(self._chairs)):
            box = cut_right(heading, 430)
            canvas.offer(Hotspot("difficulty", box.copy(), tip=partial(Note, *difficulty)))
            canvas.write(difficulty.title, box, theme.BODY.inked(theme.GOLD), "right")
        canvas.write(say("Seats, in the order of play"), heading, theme.NAME)
        for chair in self._chairs:
            self._draw_chair(canvas, cut_top(room, 54, gap=7), chair)
        if len(self._chairs) + 1 in self._game.seats:
            box = FRect(room.topleft, (250, 42))
            button(
                canvas,
                "add seat",
                box,
                say("Add a seat"),
                lambda: self._chairs.append(_Chair(_BOT)),
            )
        self._table.draw(canvas, side)
        button(canvas, "back", back, say("Back"), self.app.pop)
        button(canvas, "begin", begin, say("Begin"), self._begin, primary=True, keys=CONFIRM)

    def _draw_frame(self, canvas: Canvas) -> FRect:
        canvas.picture(self._lid.backdrop, canvas.box)
        return dialog(canvas, self._lid.title(canvas.say), 1240, 700)

    def _draw_chair(self, canvas: Canvas, row: FRect, chair: _Chair) -> None:
        say, number = canvas.say, self._chairs.index(chair)
        title = self._draw_picks(canvas, row, chair) or say("seat {number}", number=number + 1)
        row = inset(row, 0, 7)
        name = cut_left(row, row.width * 0.4, gap=10)
        field(
            canvas,
            ("name", number),
            name,
            chair.name,
            say("Player's name"),
            partial(setattr, chair, "name"),
        )
        leave = (
            partial(self._chairs.remove, chair)
            if len(self._chairs) - 1 in self._game.seats
            else None
        )
        icon_button(
            canvas,
            ("remove", number),
            cut_right(row, 40, gap=10),
            "mdi:close",
            say("Remove this seat"),
            leave,
        )
        ask = PlayerScene(
            self.app, title, self._game.bots, chair.bot, partial(setattr, chair, "bot")
        )
        player_button(canvas, ("driver", number), row, chair.bot, partial(self.app.push, ask))

    def _draw_picks(self, canvas: Canvas, row: FRect, chair: _Chair) -> str:
        """Cuts them from the row, and returns the names of those that are picked."""
        number, is_alone, names = self._chairs.index(chair), len(self._galleries) == 1, []
        for place, gallery in enumerate(self._galleries):
            current = chair.picks.get(gallery.pick)
            portrait = gallery.portraits.get(current or "")
            taken = [other.picks.get(gallery.pick) for other in self._chairs if other is not chair]
            pick = partial(chair.pick, gallery.pick)
            browse = partial(self.app.push, GalleryScene(self.app, gallery, current, taken, pick))
            box = cut_left(row, 260 if is_alone else 200, gap=8)
            key = (gallery.pick if place else "seat", number)
            unpicked = "" if is_alone else canvas.say("{what}, at random", what=gallery.title)
            draw_pick(canvas, key, box, portrait, browse, unpicked)
            names.append(portrait.card.title if portrait else "")
        return dotted(*names)

    def _begin(self) -> None:
        seats = tuple(Seat(chair.name.strip(), chair.bot, chair.picks) for chair in self._chairs)
        table = self._table
        setup = Setup(seats, tuple(sorted(table.options)), table.picks, self._rewinds)
        session = Session.start(self._game.name, setup, table.seed(), self._game.added)
        self.app.pop()
        self.app.push(TableScene(self.app, session, from_the_deal=True))
