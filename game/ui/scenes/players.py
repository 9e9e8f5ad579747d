"""Saying who plays a seat, before the game or in the middle of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.session import Session
from game.text.bots import player
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Icon
from game.ui.table.players import player_button, player_icon
from game.ui.table.view import Character
from game.ui.widgets.buttons import Button, button_face
from game.ui.widgets.panels import Dialog, is_cramped, spacing


class PlayerScene(Scene):
    covers_all = False

    def __init__(
        self,
        app: App,
        title: str,
        levels: Iterable[str],
        current: str | None,
        pick: Callable[[str | None], object],
    ) -> None:
        super().__init__(app)
        self._title, self._levels, self._current = title, (None, *levels), current
        self._pick, self._dialog = pick, Dialog()

    def draw(self, canvas: Canvas) -> None:
        title = canvas.say("Who plays: {seat}", seat=self._title)
        back = Button("back", canvas.say("Back"), self.app.pop)
        self._dialog.draw(canvas, title, 560, self._draw_levels, [back])

    def _draw_levels(self, canvas: Canvas, room: FRect) -> None:
        height, gap = (46, 4) if is_cramped(canvas) else (58, 8)
        for level in self._levels:
            box, words = cut_top(room, height, gap), player(canvas.say, level)
            row, is_current = around(box.center, box.width - 28, 42), level == self._current
            hotspot = Hotspot(("player", level), box, partial(self._choose, level))
            ink = button_face(canvas, hotspot, primary=is_current)
            canvas.picture(player_icon(level, ink), around(cut_left(row, 30, gap=12).center, 26))
            if is_current:
                canvas.picture(Icon("mdi:check-bold", ink), around(cut_right(row, 20).center, 18))
            canvas.write(words.title, cut_top(row, 23), theme.NAME.sized(18).inked(ink))
            canvas.write(words.detail, row, theme.SMALL.inked(ink))

    def _choose(self, level: str | None) -> None:
        self.app.pop()
        self._pick(level)


class SeatsScene(Scene):
    covers_all = False

    def __init__(
        self,
        app: App,
        session: Session,
        characters: Sequence[Character],
        ask_who_plays: Callable[[int], None],
    ) -> None:
        super().__init__(app)
        self._session, self._characters, self._ask_who_plays = session, characters, ask_who_plays
        self._dialog = Dialog()

    def draw(self, canvas: Canvas) -> None:
        if self.app.scenes[-1] is self:  # it would stand out from under a smaller dialog
            back = Button("back", canvas.say("Back"), self.app.pop)
            self._dialog.draw(canvas, canvas.say("People and bots"), 560, self._draw_seats, [back])

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        for seat, (token, title) in enumerate(self._characters):
            row = cut_top(room, spacing(canvas).button + 4, gap=6)
            canvas.picture(token, cut_left(row, row.height, gap=10))
            box = inset(cut_right(row, 200, gap=10), 0, 3)
            level = self._session.setup.seats[seat].bot
            player_button(canvas, ("driver", seat), box, level, partial(self._ask_who_plays, seat))
            canvas.write(title, row, theme.NAME, abridged=True)
