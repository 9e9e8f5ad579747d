"""How the game ended."""

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.table.chronicle import Chronicle, Plot
from game.ui.table.view import Summary
from game.ui.widgets.buttons import button
from game.ui.widgets.charts import draw_dice_counts, draw_plot
from game.ui.widgets.panels import panel, rule


class EndingScene(Scene):
    def __init__(
        self, app: App, summary: Summary, chronicle: Chronicle, seed: int, skin: theme.Skin
    ) -> None:
        super().__init__(app)
        self.skin = skin
        self._summary = summary
        self._chronicle = chronicle
        self._seed = seed

    def draw(self, canvas: Canvas) -> None:
        say, summary = canvas.say, self._summary
        canvas.picture(summary.picture, canvas.box)
        self._draw_charts(
            canvas, FRect(556, canvas.box.centery - 330, min(760, canvas.box.width - 580), 270)
        )
        box = FRect(40, canvas.box.centery - 330, 500, _height_for(summary))
        panel(canvas, box, corners=40)
        room = inset(box, 36, 26)
        canvas.write(summary.headline, cut_top(room, 76, gap=6), theme.DISPLAY.sized(32), "centre")
        canvas.write(summary.tale, cut_top(room, 150, gap=4), theme.PROSE, "centre")
        rule(canvas, cut_top(room, 14))
        for name, figure in summary.rows:
            row = cut_top(room, 22)
            width = min(row.width / 2, canvas.measure(figure, theme.STRONG).x + 4)
            canvas.write(figure, cut_right(row, width), theme.STRONG, "right", abridged=True)
            canvas.write(name, row, theme.BODY)
        if summary.total:
            row = cut_top(room, 36, gap=4)
            canvas.write(summary.total[1], cut_right(row, 80), theme.HEADING, "right")
            canvas.write(summary.total[0], row, theme.HEADING)
        if summary.honoured:
            row = cut_top(room, 52)
            canvas.picture(summary.honoured[0], cut_left(row, 52, gap=12))
            canvas.write(summary.honoured[1], row, theme.PROSE.sized(16), abridged=True)
        left, right = grid(cut_bottom(room, 46, gap=6), 2, gap=10)
        # The right one may lie where the bar's first button was, so a late click must be harmless.
        button(canvas, "title", left, say("Title screen"), self.app.pop_to_title, primary=True)
        button(canvas, "board", right, say("Look at the board"), self.app.pop)
        canvas.write(
            say("Seed {seed}", seed=self._seed), cut_bottom(room, 20), theme.CAPTION, "centre"
        )

    def _draw_charts(self, canvas: Canvas, box: FRect) -> None:
        say, chronicle = canvas.say, self._chronicle
        panel(canvas, box)
        course, dice = grid(inset(box, 16, 10), 2, gap=16)
        first, *others = chronicle.plots
        _draw_titled(canvas, course, first)
        below = grid(box.move(0, box.height + 12), max(1, len(others)), gap=12)
        for plot, cell in zip(others, below, strict=False):
            panel(canvas, cell)
            _draw_titled(canvas, inset(cell, 16, 10), plot)
        canvas.write(say("The dice, and a fair share"), cut_top(dice, 24, gap=4), theme.NAME)
        draw_dice_counts(canvas, dice, chronicle.seats, chronicle.dice)


def _draw_titled(canvas: Canvas, box: FRect, plot: Plot) -> None:
    canvas.write(plot.title, cut_top(box, 24, gap=4), theme.NAME)
    draw_plot(canvas, box, plot.series)


def _height_for(summary: Summary) -> float:
    extras = (40 if summary.total else 0) + (52 if summary.honoured else 0)
    return min(660, 390 + 22 * len(summary.rows) + extras)
