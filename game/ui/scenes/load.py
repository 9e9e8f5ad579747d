"""The list of saved games, with a page for those that are finished."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from babel.dates import format_datetime
from pygame import FRect

from game import session
from game.games import open_game
from game.saves import SaveError
from game.session import SaveSummary
from game.text import Language
from game.text.grammar import dotted
from game.text.saves import explain
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import (
    cut_left,
    cut_right,
    cut_top,
    fan,
    grid,
    inset,
)
from game.ui.drawing.pictures import Icon
from game.ui.game_cover import covers
from game.ui.game_uis import ui_of
from game.ui.scenes.opening import open_save, watch_save
from game.ui.scenes.paths import ask_for_a_path, ask_where_to_export
from game.ui.scenes.question import QuestionScene
from game.ui.widgets.buttons import Action, button, button_face, icon_button, switch, width_for
from game.ui.widgets.fields import field
from game.ui.widgets.panels import cut_foot, dialog, is_cramped, spacing
from game.ui.widgets.scrolling import GUTTER, Scroller

_ROW = 78
_ROOM_FOR_TOKENS = 560
_LONGEST_NAME = 200


class LoadScene(Scene):
    covers_all = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = session.list_saves()
        self._scroller = Scroller("saves")
        self._only_finished = False
        self._sought = ""
        self._listed = self._saves
        self._binned: list[Path] = []
        self._highlighted: Path | None = None
        self._news = ""

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        room = dialog(canvas, say("Saved games"), 1160, canvas.box.height)
        is_small, space = is_cramped(canvas), spacing(canvas)
        top = cut_top(room, 28 if is_small else 32, space.gap)
        pages = {False: say("All saves"), True: say("Chronicle")}
        tabs = cut_left(top, min(440, top.width * 0.6), gap=12)
        switch(canvas, "page", tabs, pages, self._only_finished, self._turn_to)
        search = cut_right(top, min(300, top.width))
        field(canvas, "search", search, self._sought, say("Search"), self._seek)
        self._draw_foot(canvas, cut_foot(canvas, room))
        room.width += GUTTER
        near = room.inflate(0, 2 * _ROW)  # the keyboard steps on to a row that is out of sight
        with self._scroller.view(canvas, room, _ROW * len(self._listed)) as rows:
            for save in self._listed:
                if (row := cut_top(rows, _ROW - 6, gap=6)).colliderect(near):
                    tools = cut_right(row, 112 if is_small else 216, gap=6)
                    self._draw_save(canvas, row, save)
                    cells = (
                        grid(tools, 3, 2, 4) if is_small else grid(inset(tools, 0, 16), 5, gap=4)
                    )
                    self._draw_tools(canvas, cells, save)
        if not self._listed:
            note = say("No save matches.") if self._sought else say("Nothing here yet.")
            canvas.write(note, room, theme.PROSE.inked(theme.MIST), "centre")

    def _draw_foot(self, canvas: Canvas, box: FRect) -> None:
        say = canvas.say
        width, gap = min(180, box.width / 5.5), spacing(canvas).gap
        button(canvas, "back", cut_left(box, width, gap), say("Back"), self.app.pop)
        place = cut_left(box, width, gap + 4)
        button(canvas, "import", place, say("Import…"), self._ask_for_a_file)
        if self._binned:
            label = say("Bring back the deleted save")
            place = cut_right(box, width_for(canvas, label, box.height) + gap, gap)
            button(canvas, "restore", place, label, self._restore, primary=True)
        canvas.write(self._news, box, theme.BODY.inked(theme.GOLD), abridged=True)

    def _draw_save(self, canvas: Canvas, box: FRect, save: SaveSummary) -> None:
        say, room = canvas.say, inset(box, 6)
        button_face(canvas, Hotspot(save.path, box, partial(open_save, self.app, save.path)))
        if save.path == self._highlighted:
            canvas.plate(box, theme.with_alpha(theme.GOLD, 40), theme.GOLD)
        picture = cut_left(room, room.height, gap=14)
        when = format_datetime(save.modified.astimezone(), "d MMM y, HH:mm", locale=say.code)
        if save.error:
            canvas.picture(Icon("mdi:file-alert-outline", theme.BAD), inset(picture, 10))
            canvas.write(explain(say, save.error), room, theme.BODY.inked(theme.BAD), abridged=True)
            return
        game_ui = ui_of(open_game(save.game, save.packs))
        label = game_ui.label(say, save.progress)
        canvas.picture(label.picture, picture)
        if room.width > _ROOM_FOR_TOKENS:
            seats = inset(cut_right(room, 200, gap=10), 0, 9)
            places = fan(seats, len(label.seats), seats.height, 2)
            for token, place in zip(label.seats, places, strict=True):
                canvas.picture(token, place)
        canvas.write(
            save.name or label.title, cut_top(room, 24), theme.HEADING.sized(18), abridged=True
        )
        canvas.write(
            f"{say(covers()[save.game].title)} · {label.progress}",
            cut_top(room, 18),
            theme.SMALL,
            abridged=True,
        )
        names = ", ".join(seat.name for seat in save.setup.seats if seat.name)
        canvas.write(dotted(when, names), room, theme.CAPTION, abridged=True)

    def _draw_tools(self, canvas: Canvas, cells: Iterable[FRect], save: SaveSummary) -> None:
        say, path = canvas.say, save.path
        tools: tuple[tuple[str, str, str, Action], ...] = (
            (
                "watch",
                "mdi:movie-open-play",
                say("Watch the replay"),
                partial(watch_save, self.app, path),
            ),
            ("name", "mdi:pencil", say("Give it a name"), partial(self._ask_for_a_name, save)),
            ("copy", "mdi:content-copy", say("Make a copy"), partial(self._copy, path)),
            (
                "export",
                "mdi:export",
                say("Export…"),
                partial(ask_where_to_export, self.app, partial(session.export_save, path)),
            ),
            ("delete", "mdi:delete", say("Delete"), partial(self._delete, path)),
        )
        for (key, icon, meaning, click), cell in zip(tools, cells, strict=False):
            is_possible = not save.error or key == "delete"
            icon_button(canvas, (key, path), cell, icon, meaning, click if is_possible else None)

    def show_imported(self, path: Path) -> None:
        self._read_saves()
        self._highlight(path, self.app.say("Imported"))

    def _highlight(self, path: Path, news: str) -> None:
        """Scroll to a save that has just been added, and highlight it."""
        self._highlighted, self._news = path, news
        if all(save.path != path for save in self._listed):
            self._only_finished, self._sought = False, ""
            self._relist()
        place = next((row for row, save in enumerate(self._listed) if save.path == path), 0)
        self._scroller.go_to(_ROW * (place - 2))

    def _turn_to(self, only_finished: bool) -> None:
        self._only_finished = only_finished
        self._seek(self._sought)

    def _seek(self, sought: str) -> None:
        self._sought = sought
        self._relist()
        self._scroller.go_home()

    def _read_saves(self) -> None:
        self._saves = session.list_saves()
        self._relist()

    def _relist(self) -> None:
        say, words = self.app.say, self._sought.casefold().split()
        self._listed = [save for save in self._saves if save.finished or not self._only_finished]
        if words:
            self._listed = [save for save in self._listed if _mentions(say, save, words)]

    def _attempt(self, action: Callable[[], Path | None]) -> Path | None:
        self._highlighted, self._news = None, ""
        try:
            return action()
        except SaveError as error:
            self.app.warn(error)
            return None
        finally:
            self._read_saves()

    def _copy(self, path: Path) -> None:
        if copy := self._attempt(partial(session.copy_save, path)):
            self._highlight(copy, self.app.say("Copied"))

    def _delete(self, path: Path) -> None:
        if binned := self._attempt(partial(session.delete_save, path)):
            self._binned.append(binned)
            self._news = self.app.say("Moved to the bin")

    def _restore(self) -> None:
        if path := self._attempt(partial(session.restore_save, self._binned.pop())):
            self._highlight(path, self.app.say("Brought back"))

    def _ask_for_a_name(self, save: SaveSummary) -> None:
        say = self.app.say
        action = (
            say("Done"),
            lambda name: self._attempt(partial(session.rename_save, save.path, name)),
        )
        self.app.push(
            QuestionScene(
                self.app, say("Give it a name"), "", action, save.name or "", _LONGEST_NAME
            )
        )

    def _ask_for_a_file(self) -> None:
        say = self.app.say
        ask_for_a_path(
            self.app,
            say("Import"),
            say("Drop a save's file on the window, or type its path."),
            lambda path: self.show_imported(session.import_save(path)),
        )


def _mentions(say: Language, save: SaveSummary, words: list[str]) -> bool:
    about = [save.path.name, save.name or "", *(seat.name for seat in save.setup.seats)]
    if not save.error:
        game_ui = ui_of(open_game(save.game, save.packs))
        label = game_ui.label(say, save.progress)
        about += [say(covers()[save.game].title), label.title, label.progress]
    text = " ".join(about).casefold()
    return all(word in text for word in words)
