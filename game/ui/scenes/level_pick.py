"""Picking a level of difficulty, which follows the number of seats until the player picks one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left, cut_top, inset
from game.ui.game_ui import Ladder, Portrait
from game.ui.widgets.buttons import switch

_TILE, _GAP, _GROUP_GAP, _FRAME = 44, 1, 14, 2


class LevelPick:
    """Does nothing in a game that has no levels."""

    def __init__(self, ladder_for: Callable[[Collection[str]], Ladder | None]) -> None:
        """`ladder_for` gives the levels under a set of options."""
        self._ladder_for = cache(ladder_for)
        self._ladder = self._ladder_for(frozenset())
        self._picked: str | None = None

    def picks(self, seats: int) -> dict[str, str]:
        """Return the level as a setup's pick, unless it is the usual one and nobody picked it."""
        if not (ladder := self._ladder):
            return {}
        level = self._picked or ladder.suggested(seats)
        return {ladder.pick: level} if self._picked or level != ladder.usual else {}

    def recall(self, picks: Mapping[str, str], seats: int) -> None:
        """Take up an earlier table's level, unless it was only the one that was suggested."""
        if ladder := self._ladder:
            level = picks.get(ladder.pick)
            if level in ladder.levels and level != ladder.suggested(seats):
                self._picked = level

    def draw(self, canvas: Canvas, room: FRect, seats: int, options: frozenset[str]) -> None:
        """Draw the levels and the cards of the present one, from the top of the room down."""
        if not (ladder := self._ladder_for(options)):
            return
        say, suggested = canvas.say, ladder.suggested(seats)
        current = self._picked or suggested
        level, heading = ladder.levels[current], cut_top(room, 24, gap=2)
        cut_left(heading, canvas.write(say("Difficulty"), heading, theme.NAME).width, gap=12)
        advice = say.plural(
            "Suggested for {n} seat: level {level}",
            "Suggested for {n} seats: level {level}",
            seats,
            level=suggested,
        )
        canvas.write(advice, heading, theme.SMALL.inked(theme.MIST), "right")
        numbers, pick = {each: each for each in ladder.levels}, partial(setattr, self, "_picked")
        switch(canvas, "level", cut_top(room, 30, gap=4), numbers, current, pick)
        canvas.write(level.name, cut_top(room, 21), theme.NAME.inked(theme.GOLD))
        # Every level takes the same room, so that nothing below moves under the pointer.
        rest = cut_top(room, 20 + _TILE, gap=6)
        about = cut_top(rest, 18, gap=2) if level.groups else rest
        canvas.write(level.about, about, theme.SMALL.inked(theme.MIST), top=True)
        if level.groups:
            _draw_groups(canvas, rest, level.groups)


def _draw_groups(canvas: Canvas, row: FRect, groups: Sequence[Sequence[Portrait]]) -> None:
    """Draw a frame for each group, with a tile for each card. Pointing at one shows the card."""
    count, row = sum(map(len, groups)), inset(row, _FRAME, 2)
    spare = row.width + _GAP - _GROUP_GAP * (len(groups) - 1)
    width = min(_TILE * 1.5, spare / max(1, count) - _GAP)
    for group in groups:
        frame = row.move_to(width=len(group) * (width + _GAP) - _GAP)
        canvas.plate(inset(frame, -_FRAME), canvas.skin.sunk, theme.GOLD, radius=5)
        for portrait in group:
            tile, card = cut_left(row, width, gap=_GAP), portrait.card
            lit = canvas.offer(Hotspot(("level card", card.title), tile.copy(), tip=card.itself))
            canvas.plate(tile, canvas.skin.sunk, theme.GOLD if lit else canvas.skin.sunk, radius=3)
            canvas.picture(portrait.picture, inset(tile, 2))
        cut_left(row, _GROUP_GAP)
