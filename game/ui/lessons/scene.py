"""The table during a lesson."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Option
from game.games import open_game
from game.session import ScriptedSession
from game.ui.app import App
from game.ui.drawing.canvas import Canvas
from game.ui.lessons.coach import Coach
from game.ui.lessons.coached_view import CoachedView, grey_all_but
from game.ui.lessons.leaving import LessonEndScene, LessonMenu
from game.ui.lessons.script import CoachCue, Rehearsal, Script
from game.ui.lessons.strip import cut_strip, draw_strip, frame
from game.ui.scenes.table import TableScene
from game.ui.table.pacing import Pacing
from game.ui.table.playback import Playback
from game.ui.table.view import Choice, Moment, Prompt


class LessonScene(TableScene):
    def __init__(self, app: App, script: Script) -> None:
        game = open_game(script.game)
        rehearsal = Rehearsal(game, script)
        session = ScriptedSession(game, script.setup, rehearsal.records)
        super().__init__(app, session, from_the_deal=True)
        self._script = script
        self._length = len(rehearsal.records)
        self._coach = Coach(rehearsal.cues)
        self._shown: CoachCue | None = None
        self._has_strayed = False
        """Whether the player has tried something else since the coach last spoke."""
        self.view = CoachedView(self.view, self._halts, self._amend)
        self.playback = Playback(self.view, app.say, app.play)
        self.jump_to(0)

    @property
    def pacing(self) -> Pacing:
        """A learner is shown every step, and takes each one himself."""
        return Pacing(pause_for_rolls=True)

    @property
    def cue(self) -> CoachCue | None:
        """What the coach is saying."""
        due = self._coach.due(self.playback.played)
        return due[0] if due and (due[0].halts or self.is_idle()) else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_idle() and len(self.records) == self._length and not self.cue:
            self.app.push(LessonEndScene(self.app, self._script))

    def moment(self) -> Moment:
        cue, moment = self.cue, super().moment()
        if cue and cue.option and self.mark_a_move():
            moment = super().moment()
        return replace(
            moment,
            choose=self._try,
            # A click on the board must not skip words that have yet to be read.
            go_on=self._stray if cue else moment.go_on,
            hint=cue.option if cue else None,
            hand_over=None,
            when_allowed=None,
        )

    def draw(self, canvas: Canvas) -> None:
        cue = self.cue
        spot = cue.at if cue else None
        if cue is not self._shown:
            self._shown, self._has_strayed = cue, False
            self.turn_to(spot.pane if spot else None)
            if spot:
                # The board and the lists bring into sight whatever has just got the focus.
                canvas.input_state = replace(canvas.input_state, focused=spot.keys[0])
        super().draw(canvas)
        for hotspot in canvas.hotspots:
            if spot and hotspot.key in spot.keys:
                frame(canvas, hotspot.box)

    def draw_notice(self, canvas: Canvas, room: FRect, moment: Moment) -> None:
        say, cue = canvas.say, self.cue
        words = say(cue.words) if cue else say("Watch the table.")
        box = cut_strip(canvas, room, (say(each.words) for each in self._coach.cues))
        draw_strip(canvas, box, words, cue is not None, self._coach.progress(self.playback.played))

    @property
    def shows_advice(self) -> bool:
        """The coach has said all that a hint or a recap would."""
        return False

    def open_menu(self) -> None:
        self.app.push(LessonMenu(self.app))

    def show_ending(self) -> None:
        """Do nothing: the lesson has a closing dialog of its own."""

    def _halts(self) -> bool:
        return any(cue.halts for cue in self._coach.due(self.playback.played))

    def _amend(self, prompt: Prompt) -> Prompt:
        cue = self.cue
        if cue is None or prompt.skip:
            return prompt
        return self._asking(cue.option, prompt) if cue.option else self._telling(cue, prompt)

    def _asking(self, option: Option, prompt: Prompt) -> Prompt:
        say = self.app.say
        what, reason = prompt.what, say("Not in this lesson")
        if prompt.controls and all(choice.key != option for choice in prompt.choices):
            what, reason = "", say("First move the slider to the bulb")
        if self._has_strayed:
            what = say("Not now. Take the move with the bulb.")
        return replace(prompt, what=what, choices=grey_all_but(option, prompt.choices, reason))

    def _telling(self, cue: CoachCue, prompt: Prompt) -> Prompt:
        say = self.app.say
        go_on, what = Choice("go on", say.within("card", "Continue"), None, primary=True), ""
        if cue.halts and self._coach.due(cue.place) == [cue]:
            go_on, what = prompt.choices[0], prompt.what  # it may be a roll, with its odds
        if self._has_strayed:
            what = say("Read the note above, then press the gold button.")
        go_on = replace(go_on, click=partial(self._go_on_from, cue))
        return replace(prompt, what=what, choices=[go_on], controls=None)

    def _go_on_from(self, cue: CoachCue) -> None:
        self._coach.go_on_from(cue)
        if cue.halts and not self._halts():
            self.go_on()

    def _try(self, option: Option) -> None:
        if self.cue and option == self.cue.option:
            self.choose(option)
        else:
            self._stray()

    def _stray(self) -> None:
        self._has_strayed = True
