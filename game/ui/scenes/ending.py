"""How the game ended. The charts have pages of their own, which leaves the picture in sight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, inset
from game.ui.scenes.table_picks import any_seed
from game.ui.table.chronicle import Chronicle
from game.ui.table.panes import is_roomy
from game.ui.table.view import Summary
from game.ui.widgets.buttons import Button, button_row, switch
from game.ui.widgets.charts import draw_dice_counts, draw_plot
from game.ui.widgets.panels import (
    cut_foot,
    is_cramped,
    paragraph,
    rule,
    side_panel,
    spacing,
    subheading,
)
from game.ui.widgets.scrolling import GUTTER, Content, Scroller, height_of
from game.ui.widgets.tips import Note

_CHARTS = 400
_LOWEST_PLOT = 220
_PORTRAIT = 36


class EndingScene(Scene):
    def __init__(
        self,
        app: App,
        summary: Summary,
        chronicle: Chronicle,
        seed: int,
        skin: theme.Skin,
        deal_again: Callable[[int], object],
    ) -> None:
        super().__init__(app)
        self.skin = skin
        self._summary = summary
        self._chronicle = chronicle
        self._seed, self._deal_again = seed, deal_again
        self._page, self._scroller = "result", Scroller("ending")

    def draw(self, canvas: Canvas) -> None:
        say, space = canvas.say, spacing(canvas)
        canvas.picture(self._summary.picture, canvas.box)
        width = min(460, canvas.box.width * 0.58)
        if self._summary.subject is not None and is_cramped(canvas):
            clear = (width + 2 * space.across + canvas.box.width) / 2
            shift = clear - self._summary.subject * canvas.box.width
            canvas.picture(self._summary.picture, canvas.box.move(shift, 0))
        tabs, gap = space.button - 8, space.gap
        told = (height_of(canvas, width, page) for page in (self._draw_result, self._draw_deeds))
        height = max(_CHARTS, *told)
        room = side_panel(canvas, width, tabs + height + 2 * space.button + 3 * gap)
        pages = {"result": say("The result")}
        if self._chronicle.accounts:
            pages["deeds"] = say("The deeds")
        pages |= {"course": say("The course"), "dice": say("The dice")}
        switch(
            canvas,
            "page",
            inset(cut_top(room, tabs, gap), gap, 0),
            pages,
            self._page,
            self._turn_to,
        )
        foot, again = cut_foot(canvas, room), cut_foot(canvas, room)
        contents: dict[str, Content] = {
            "result": self._draw_result,
            "deeds": self._draw_deeds,
            "course": partial(self._draw_course, height=room.height),
            "dice": partial(self._draw_dice, height=room.height),
        }
        room.width += GUTTER
        self._scroller.draw(canvas, room, contents[self._page])
        title = Button("title", say("Title screen"), self.app.pop_to_title)
        board = Button("board", say("Look at the board"), self.app.pop)
        # The harmless one lies where the bar's first button was, in case of a late click.
        button_row(canvas, foot, [title, board] if is_roomy(canvas) else [board, title])
        fresh = partial(Note, say("Play again"), say("The same table, and a new deal."))
        same = partial(
            Note, say("Same deal"), say("The same seed and the same moves meet the same luck.")
        )
        deal_anew = partial(self._deal_again, any_seed())
        buttons = [
            Button("again", say("Play again"), deal_anew, primary=True, tip=fresh),
            Button("same deal", say("Same deal"), partial(self._deal_again, self._seed), tip=same),
        ]
        button_row(canvas, again, buttons)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._scroller.go_home()

    def _draw_result(self, canvas: Canvas, room: FRect) -> None:
        summary, is_small = self._summary, is_cramped(canvas)
        headline = theme.DISPLAY.sized(24 if is_small else 32)
        paragraph(canvas, room, summary.headline, headline, "centre")
        paragraph(canvas, room, summary.tale, theme.PROSE.sized(15 if is_small else 17), "centre")
        if summary.level:
            paragraph(canvas, room, summary.level, theme.SMALL.inked(theme.MIST), "centre", gap=2)
        if summary.honoured:
            picture, words = summary.honoured
            style = theme.NAME.inked(theme.GOLD)
            width = min(room.width, 64 + canvas.measure(words, style).x)
            row = around(cut_top(room, 52, gap=4).center, width, 52)
            canvas.picture(picture, cut_left(row, 52, gap=10))
            canvas.write(words, row, style, abridged=True)
        _draw_rows(canvas, room, summary.rows)
        if len(summary.field) > 1:
            _draw_rows(canvas, room, summary.field, are_players=True)
        if summary.total:
            row = cut_top(room, 34)
            canvas.write(summary.total[1], cut_right(row, 80), theme.HEADING, "right")
            canvas.write(summary.total[0], row, theme.HEADING)
        seed = canvas.say("Seed {seed}", seed=self._seed)
        canvas.write(seed, cut_top(room, 24), theme.CAPTION, "centre")

    def _draw_deeds(self, canvas: Canvas, room: FRect) -> None:
        for picture, heading, text in self._chronicle.accounts:
            row = cut_top(room, _PORTRAIT, gap=2)
            canvas.picture(picture, cut_left(row, _PORTRAIT, gap=10))
            canvas.write(heading, row, theme.NAME.inked(theme.GOLD), abridged=True)
            paragraph(canvas, room, text, theme.PROSE.sized(15), gap=12)

    def _draw_course(self, canvas: Canvas, room: FRect, height: float) -> None:
        plots = self._chronicle.plots
        for plot in plots:
            box = cut_top(room, max(_LOWEST_PLOT, height / len(plots)))
            subheading(canvas, box, plot.title)
            draw_plot(canvas, inset(box, 0, 3), plot)

    def _draw_dice(self, canvas: Canvas, room: FRect, height: float) -> None:
        seats, top = self._chronicle.seats, room.top
        subheading(canvas, room, canvas.say("The dice, and a fair share"))
        draw_dice_counts(canvas, room, seats, self._chronicle.dice, height - (room.top - top))


def _draw_rows(
    canvas: Canvas, room: FRect, rows: tuple[tuple[str, str], ...], are_players: bool = False
) -> None:
    rule(canvas, cut_top(room, 14))
    for name, figure in rows:
        row = cut_top(room, 22)
        width = min(row.width / 2, canvas.measure(figure, theme.STRONG).x + 4)
        canvas.write(figure, cut_right(row, width), theme.STRONG, "right", abridged=True)
        canvas.write(name, row, theme.BODY, abridged=are_players)
