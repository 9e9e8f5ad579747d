"""The shelf of saved games, and the chronicle of those that are finished."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
from babel.dates import format_datetime
from pygame import FRect

from game import shelf
from game.shelf import SaveSummary
from game.storage import SaveError
from game.text.saves import explain
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fan,
    grid,
    inset,
)
from game.ui.drawing.pictures import Icon
from game.ui.fronts import front_of
from game.ui.scenes.opening import open_save, watch_save
from game.ui.scenes.question import QuestionScene
from game.ui.widgets.buttons import Action, button, button_face, icon_button, switch
from game.ui.widgets.panels import dialog
from game.ui.widgets.scrolling import Scroller

_ROW = 78
_LONGEST_NAME = 200


class LoadScene(Scene):
    covers_all = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = shelf.list_saves()
        self._scroller = Scroller("saves")
        self._only_finished = False
        self._binned: list[Path] = []

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        room = dialog(canvas, say("Saved games"), 1160, canvas.box.height - 30)
        pages = {False: say("All saves"), True: say("Chronicle")}
        tabs = around(cut_top(room, 32, gap=10).center, 440, 32)
        switch(
            canvas,
            "page",
            tabs,
            pages,
            self._only_finished,
            partial(setattr, self, "_only_finished"),
        )
        bring_in, back, restore = grid(cut_bottom(room, 44, gap=12), 3, gap=24)
        saves = [save for save in self._saves if save.finished or not self._only_finished]
        with self._scroller.view(canvas, room, _ROW * len(saves)) as rows:
            for save in saves:
                if (row := cut_top(rows, _ROW - 6, gap=6)).colliderect(room):
                    self._draw_tools(canvas, inset(cut_right(row, 216, gap=6), 0, 16), save)
                    self._draw_save(canvas, row, save)
        if not saves:
            canvas.write(say("Nothing here yet."), room, theme.PROSE.inked(theme.MIST), "centre")
        button(canvas, "import", bring_in, say("Import…"), self._ask_for_a_file)
        button(canvas, "back", back, say("Back"), self.app.pop)
        if self._binned:
            button(
                canvas,
                "restore",
                restore,
                say("Bring back the deleted save"),
                self._restore,
                primary=True,
            )

    def _draw_save(self, canvas: Canvas, box: FRect, save: SaveSummary) -> None:
        say, room = canvas.say, inset(box, 6)
        button_face(canvas, Hotspot(save.path, box, partial(open_save, self.app, save.path)))
        picture = cut_left(room, room.height, gap=14)
        when = format_datetime(save.modified.astimezone(), "d MMM y\nHH:mm", locale=say.code)
        canvas.write(when, cut_right(room, 100, gap=10), theme.SMALL, "right")
        if save.error:
            canvas.picture(Icon("mdi:file-alert-outline", theme.BAD), inset(picture, 10))
            canvas.write(explain(say, save.error), room, theme.BODY.inked(theme.BAD), abridged=True)
            return
        front = front_of(save.game)
        label = front.label(say, save.progress)
        canvas.picture(label.picture, picture)
        seats = inset(cut_right(room, 200, gap=10), 0, 9)
        for token, place in zip(
            label.seats, fan(seats, len(label.seats), seats.height, 2), strict=True
        ):
            canvas.picture(token, place)
        canvas.write(
            save.name or label.title, cut_top(room, 24), theme.HEADING.sized(18), abridged=True
        )
        canvas.write(
            f"{front.title(say)} · {label.progress}", cut_top(room, 18), theme.SMALL, abridged=True
        )
        names = ", ".join(seat.name for seat in save.setup.seats if seat.name)
        canvas.write(names, room, theme.CAPTION, abridged=True)

    def _draw_tools(self, canvas: Canvas, box: FRect, save: SaveSummary) -> None:
        say, path = canvas.say, save.path
        tools: tuple[tuple[str, str, str, Action], ...] = (
            (
                "watch",
                "mdi:movie-open-play",
                say("Watch the replay"),
                partial(watch_save, self.app, path),
            ),
            ("name", "mdi:pencil", say("Give it a name"), partial(self._ask_for_a_name, save)),
            (
                "copy",
                "mdi:content-copy",
                say("Make a copy"),
                partial(self._attempt, partial(shelf.copy_save, path)),
            ),
            ("export", "mdi:export", say("Export…"), partial(self._ask_for_a_folder, path)),
            ("delete", "mdi:delete", say("Delete"), partial(self._delete, path)),
        )
        for (key, icon, meaning, click), cell in zip(
            tools, grid(box, len(tools), gap=4), strict=True
        ):
            is_possible = not save.error or key == "delete"
            icon_button(canvas, (key, path), cell, icon, meaning, click if is_possible else None)

    def _attempt(self, deed: Callable[[], Path | None]) -> Path | None:
        try:
            return deed()
        except SaveError as trouble:
            self.app.warn(trouble)
            return None
        finally:
            self._saves = shelf.list_saves()

    def _delete(self, path: Path) -> None:
        if binned := self._attempt(partial(shelf.delete_save, path)):
            self._binned.append(binned)

    def _restore(self) -> None:
        self._attempt(partial(shelf.restore_save, self._binned.pop()))

    def _ask_for_a_name(self, save: SaveSummary) -> None:
        say = self.app.say
        deed = (
            say("Done"),
            lambda name: self._attempt(partial(shelf.rename_save, save.path, name)),
        )
        self.app.push(
            QuestionScene(self.app, say("Give it a name"), "", deed, save.name or "", _LONGEST_NAME)
        )

    def _ask_for_a_folder(self, path: Path) -> None:
        say = self.app.say

        def export(folder: str) -> None:
            if copy := self._attempt(partial(shelf.export_save, path, _typed_path(folder))):
                self.app.push(QuestionScene(self.app, say("Exported"), str(copy)))

        usual = platformdirs.user_documents_path()
        folder = str(usual if usual.is_dir() else Path.home())
        self.app.push(
            QuestionScene(
                self.app, say("Export"), say("Into which folder?"), (say("Export"), export), folder
            )
        )

    def _ask_for_a_file(self) -> None:
        say = self.app.say
        message = say("Drop a save's file on the window, or type its path.")
        deed = (
            say("Import"),
            lambda typed: self._attempt(partial(shelf.import_save, _typed_path(typed))),
        )
        self.app.push(QuestionScene(self.app, say("Import"), message, deed, typed=""))


def _typed_path(text: str) -> Path:
    return Path(os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111  # Path's may raise
