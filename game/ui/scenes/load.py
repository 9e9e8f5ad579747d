"""The saved games."""

from functools import partial
from pathlib import Path

from babel.dates import format_datetime
from pygame import FRect

from game.shelf import SaveSummary, Session, list_saves
from game.storage import SaveError
from game.text.saves import explain
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, fan, inset
from game.ui.drawing.pictures import Icon
from game.ui.fronts import front_of
from game.ui.scenes.table import TableScene
from game.ui.widgets.buttons import button, button_face
from game.ui.widgets.panels import dialog
from game.ui.widgets.scrolling import Scroller

_ROW = 78


def open_save(app: App, path: Path) -> None:
    try:
        session = Session.open(path)
    except SaveError as trouble:
        app.warn(trouble)
        return
    app.pop_to_title()
    app.push(TableScene(app, session))


class LoadScene(Scene):
    covers_all = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = list_saves()
        self._scroller = Scroller("saves")

    def draw(self, canvas: Canvas) -> None:
        room = dialog(canvas, canvas.say("Saved games"), 900, canvas.box.height - 60)
        back = around(cut_bottom(room, 44, gap=12).center, 220, 44)
        with self._scroller.view(canvas, room, _ROW * len(self._saves)) as shelf:
            for save in self._saves:
                row = cut_top(shelf, _ROW - 6, gap=6)
                if row.colliderect(room):
                    self._draw_save(canvas, row, save)
        button(canvas, "back", back, canvas.say("Back"), self.app.pop)

    def _draw_save(self, canvas: Canvas, box: FRect, save: SaveSummary) -> None:
        say = canvas.say
        room = inset(box, 6)
        button_face(canvas, Hotspot(save.path, box, partial(open_save, self.app, save.path)))
        picture = cut_left(room, room.height, gap=14)
        when = format_datetime(save.modified.astimezone(), "d MMM y\nHH:mm", locale=say.code)
        canvas.write(when, cut_right(room, 110, gap=10), theme.SMALL, "right")
        if save.error or not save.game:
            canvas.picture(Icon("mdi:file-alert-outline", theme.BAD), inset(picture, 10))
            trouble = explain(say, save.error) if save.error else save.path.name
            canvas.write(trouble, room, theme.BODY.inked(theme.BAD), abridged=True)
            return
        label = front_of(save.game).label(say, save.progress)
        canvas.picture(label.picture, picture)
        seats = inset(cut_right(room, 250, gap=10), 0, 9)
        for token, place in zip(
            label.seats, fan(seats, len(label.seats), seats.height, 2), strict=True
        ):
            canvas.picture(token, place)
        canvas.write(label.title, cut_top(room, 24), theme.HEADING.sized(18))
        canvas.write(label.progress, cut_top(room, 18), theme.SMALL)
        names = ", ".join(seat.name for seat in save.setup.seats if seat.name) if save.setup else ""
        canvas.write(names, room, theme.CAPTION, abridged=True)
