"""A game's view as a lesson has it: play halts for the coach, and one move is on offer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine import Changed, Option
from game.ui.table.bar import Drawer
from game.ui.table.view import Beat, Choice, Cue, GameView, Moment, Prompt
from game.ui.widgets.tips import Note


class CoachedView:
    def __init__(
        self, view: GameView, halts: Callable[[], bool], amend: Callable[[Prompt], Prompt]
    ) -> None:
        self._view, self._halts, self._amend = view, halts, amend

    def __getattr__(self, name: str) -> Any:
        return getattr(self._view, name)

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        beat = self._view.beat(changed, cue)
        return (beat or Beat(0))._replace(waits=True) if self._halts() else beat

    def prompt(self, moment: Moment) -> Prompt:
        return self._amend(self._view.prompt(moment))


def grey_all_but(wanted: Option, choices: Sequence[Choice], reason: str) -> list[Choice]:
    """Return the buttons with the wanted move in gold, and every other greyed."""

    def amended(choice: Choice) -> Choice:
        if isinstance(choice, Drawer):
            return replace(choice, choices=grey_all_but(wanted, choice.choices, reason))
        if choice.key == wanted:
            return replace(choice, primary=True)
        if choice.click is None:
            return choice
        tip = partial(Note, choice.title, f"{reason}\n{choice.detail}".strip())
        return replace(choice, click=None, detail=reason, tip=tip, primary=False)

    return list(map(amended, choices))
