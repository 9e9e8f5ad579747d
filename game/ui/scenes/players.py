"""Saying who plays a seat, before the game or in the middle of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.shelf import Session
from game.text.bots import player
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.table.players import player_button, player_icon
from game.ui.table.view import Character
from game.ui.widgets.buttons import button, button_face
from game.ui.widgets.panels import dialog

_FRAME = 146
"""The height of a dialog's margins, title and last button."""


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
        self._pick = pick

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        title = say("Who plays: {seat}", seat=self._title)
        room = dialog(canvas, title, 560, _FRAME + 66 * len(self._levels))
        for level in self._levels:
            box, words = cut_top(room, 58, gap=8), player(say, level)
            row = inset(box, 14, 6)
            hotspot = Hotspot(("player", level), box, partial(self._choose, level))
            ink = button_face(canvas, hotspot, primary=level == self._current)
            canvas.picture(player_icon(level, ink), around(cut_left(row, 30, gap=12).center, 26))
            canvas.write(words.title, cut_top(row, 25), theme.NAME.sized(18).inked(ink))
            canvas.write(words.detail, row, theme.SMALL.inked(ink))
        back = around(cut_bottom(room, 44).center, 220, 44)
        button(canvas, "back", back, say("Back"), self.app.pop)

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

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        height = max(484, _FRAME + 56 * len(self._characters))  # it hides the menu
        room = dialog(canvas, say("People and bots"), 560, height)
        for seat, (token, title) in enumerate(self._characters):
            row = cut_top(room, 48, gap=8)
            canvas.picture(token, cut_left(row, 48, gap=10))
            box, level = (
                inset(cut_right(row, 200, gap=10), 0, 4),
                self._session.setup.seats[seat].bot,
            )
            player_button(canvas, ("driver", seat), box, level, partial(self._ask_who_plays, seat))
            canvas.write(title, row, theme.NAME, abridged=True)
        back = around(cut_bottom(room, 44).center, 220, 44)
        button(canvas, "back", back, say("Back"), self.app.pop)
