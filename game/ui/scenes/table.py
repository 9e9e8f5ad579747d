"""The table: a game being played."""

from dataclasses import replace
from functools import partial
from time import perf_counter

from pygame import FRect

from game.engine import Checkpoint, Decision, IllegalChoice, Option, Table
from game.session import Session
from game.text.wording import Label
from game.ui.app import App
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, grid, inset
from game.ui.input.keyboard import Keystroke
from game.ui.reference import open_reference
from game.ui.scenes.base_table import PACES, BaseTableScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.epilogue import EpilogueScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.saving import may_leave, report_on_saving
from game.ui.scenes.seating import Seating
from game.ui.table.bar import DecisionBar, Tool
from game.ui.table.hint import Hint
from game.ui.table.hot_seat import HotSeat
from game.ui.table.last_cards import CARD_WIDTH, place_for_cards
from game.ui.table.pacing import Pacing
from game.ui.table.players import draw_whose_turn
from game.ui.table.question import Question, ShownHint
from game.ui.table.raised_hands import Hand, draw_hands, hands_of
from game.ui.table.recap import Recap
from game.ui.table.unasked import Unasked
from game.ui.table.view import Choice, Moment, Prompt
from game.ui.widgets.buttons import Action, icon_button

_LEAST_LOG = 150
_BOTS_SECONDS_A_FRAME = 0.005
"""The time in a frame after which no bot begins a move. The first move is always made."""


class TableScene(BaseTableScene):
    def __init__(self, app: App, session: Session, *, from_the_deal: bool = False) -> None:
        """Open the table where the game stands, or from the deal if that is to be watched."""
        super().__init__(app, session.game, session.setup)
        self.session = session
        self._bar = DecisionBar()
        self._hint = Hint(session)
        self._recap = Recap()
        self._hot_seat = HotSeat(app, session.setup)
        self._seating = Seating(
            app, session, self._hot_seat, self.view.characters, self._go_on_if_nobody_is_left
        )
        self._unasked = Unasked(None if from_the_deal else session.table.decision)
        self._hands: list[Hand] = []
        """Those whose buttons are on the bar."""
        self._has_a_column = True
        self._thinking_seat: int | None = None
        self._ending_was_shown = False
        self.jump_to(0 if from_the_deal else len(self.records))

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def pacing(self) -> Pacing:
        """The settings' pacing. A card that would have to wait on top of the board stops play."""
        pacing = Pacing.of(self.app.settings)
        return pacing if self._has_a_column else pacing._replace(pause_at_cards=True)

    def update(self, seconds: float) -> None:
        self.play_on(seconds)
        report_on_saving(self.app, self.session)
        if self.is_idle() and self.table.outcome and not self._ending_was_shown:
            self.show_ending()

    def play_on(self, seconds: float) -> None:
        """Play events and bots' moves for so many seconds of the player's time."""
        pace = PACES[self.app.settings.speed]
        seconds = pace if pace == float("inf") else seconds * pace
        self.playback.pacing = self.pacing
        self.advance(seconds)
        self._play_unasked()
        self.view.update(seconds)

    def moment(self) -> Moment:
        session, hint, decision = self.session, self._hint, self._peoples_decision()
        hint.follow(decision)
        if decision:
            self._recap.follow(
                decision, self.records, self.playback.log, session.setup, self.view.news
            )
        hinted = hint.advice.option if hint.advice else None
        return replace(
            self._bare_moment(decision),
            hint=hinted,
            hand_over=self._seating.ask_who_plays,
            amendments=self._amendments() if decision else {},
            when_allowed=self._wish,
            uncover_the_sheet=self.playback.last_cards.put_away,
            hands=session.hands,
            set_hand=self._set_hand,
        )

    def _set_hand(self, seat: int, is_up: bool) -> None:
        if not is_up:
            self.session.lower_hand(seat)
        elif self.session.raise_hand(seat, self.playback.played):
            self.jump_to(len(self.records))

    def _amendments(self) -> dict[Option, Action]:
        answer = self.session.open_answer
        options = answer.table.decision.options if answer and answer.table.decision else ()
        return {each: partial(self._amend_to, each) for each in options}

    def _wish(self, option: Option) -> None:
        if self._hot_seat.admits(option):
            self._unasked.wish(option)

    def _amend_to(self, option: Option) -> None:
        if not self._hot_seat.admits(option):
            return
        shown, say = len(self.records), self.app.say
        try:
            self.session.amend(option)
        except IllegalChoice:
            message = say("That would change what has happened since.")
            self.app.push(QuestionScene(self.app, say("Too late"), message))
            return
        self.jump_to(min(shown, len(self.records)))
        self._start_playing()

    def mark_a_move(self) -> bool:
        """Mark a move as a hint does, unless one is marked already. Return whether it was not."""
        if self._hint.seat is not None:
            return False
        self._hint.ask()
        self._bar = DecisionBar()
        return True

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._thinking_seat is not None or self._hint.is_awaited

    @property
    def shows_advice(self) -> bool:
        """Whether the words of a hint and the recap are shown."""
        return True

    def draw_under_the_log(self, canvas: Canvas, log: FRect, moment: Moment) -> None:
        if self._has_a_recap(moment) and not self.playback.last_cards.is_out:
            height = self._recap.height(canvas, log.width, most=log.height - _LEAST_LOG)
            self._recap.draw(canvas, inset(cut_bottom(log, height), 2))

    def _has_a_recap(self, moment: Moment) -> bool:
        return bool(self.shows_advice and moment.decision and self._recap.lines)

    def lay_out_the_bar(self, canvas: Canvas, moment: Moment) -> float:
        prompt, tools = self._prompt(canvas, moment), list[Tool]()
        question = Question.of(prompt)
        if self.shows(canvas, "seats"):
            question = replace(question, vitals=None)
        if decision := moment.decision:
            tools += filter(None, (self._hint.draw_button, prompt.tool))
            question = self._with_the_hint(canvas, question, decision, moment)
            self._hot_seat.follow(decision, prompt.is_a_reaction, bool(self._recap.lines))
            question = self._hot_seat.addressed(question)
            if prompt.is_an_aside:
                question = replace(question, call=None)
        cards = self.playback.last_cards
        if self._has_a_recap(moment) and (cards.is_out or not self.shows(canvas, "log")):
            tools.append(self._recap.draw_button)
        if cards and not cards.is_out:
            tools.append(cards.draw_button)
        is_inviting = prompt.invites_hands and moment.set_hand
        self._hands = hands_of(moment, self._hot_seat.keys) if is_inviting else []
        hands = partial(
            draw_hands, hands=self._hands, moment=moment, characters=self.view.characters
        )
        return self._bar.lay_out(canvas, prompt, question, tools, hands if self._hands else None)

    def _prompt(self, canvas: Canvas, moment: Moment) -> Prompt:
        say, prompt = canvas.say, self.view.prompt(moment)
        if self.is_idle() and self.session.table.outcome:
            result = Choice("result", say("The result"), self.show_ending, primary=True)
            headline = self.view.summary().headline
            return Prompt(prompt.portrait, say("The game is over"), headline, [result])
        if self._thinking_seat is not None and self._thinking_seat == self.session.bot_to_move:
            return Prompt(*self.view.characters()[self._thinking_seat], _thinking(canvas))
        return prompt

    def _with_the_hint(
        self, canvas: Canvas, question: Question, decision: Decision, moment: Moment
    ) -> Question:
        seat, advice = self._hint.seat, self._hint.advice
        if seat is None:
            return question
        question = replace(question, hinted=advice.option if advice else None)
        if not self.shows_advice:
            return question
        words = Label(_thinking(canvas))
        if advice:
            words = self.view.advice(decision, advice.option, advice.motive)
        portrait, who = self.view.characters()[seat]
        hint = ShownHint(words, moment.taking(moment.hint))
        return replace(question, portrait=portrait, who=who, hint=hint)

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        say = canvas.say
        left, middle, right = grid(corner, 3, gap=4)
        undo = self._undo if self.session.can_undo else None
        barred = say("Nothing to undo since the last roll, draw or rival's answer")
        meaning = say("Undo") if undo else barred
        icon_button(canvas, "undo", left, "mdi:undo", meaning, undo, ("undo",))
        book, meaning = "mdi:book-open-variant", say("Rules and cards")
        rules = partial(open_reference, self.app, self.session.game.name)
        icon_button(canvas, "reference", middle, book, meaning, rules, ("reference",))
        icon_button(canvas, "menu", right, "mdi:menu", say("Menu"), self.open_menu, ("menu",))
        self._has_a_column = self.regions.board.right < canvas.box.right - CARD_WIDTH / 2
        place = place_for_cards(self.regions, bottom.top)
        self.playback.last_cards.draw(canvas, place, self.playback.log, moment)
        self._bar.draw(canvas, bottom)
        if moment.decision and len(self.session.setup.people) > 1:
            draw_whose_turn(canvas, bottom, moment.decision.seats)
            self._hot_seat.draw_refusal(canvas, bottom)

    def catch_key(self, stroke: Keystroke) -> bool:
        if not any(stroke.command in hand.commands for hand in self._hands):
            self._hot_seat.note(stroke)
        if stroke.pad is None or not self._hot_seat.is_unclaimed(stroke.pad):
            return False
        self._seating.ask_who_holds(stroke.pad)
        return True

    def reword(self) -> None:
        super().reword()
        self._recap.forget()

    def click_on_line(self, at: int) -> Action | None:
        return partial(self._offer_to_rewind, at) if self.session.setup.rewinds else None

    def back(self) -> None:
        cards = self.playback.last_cards
        if self._bar.close_a_drawer() or self.view.let_go():
            return
        if cards.is_in_sight:
            cards.put_away()
        else:
            self.open_menu()

    def lets_quit(self) -> bool:
        return may_leave(self.app, self.session, self.app.quit)

    def close(self) -> None:
        self.session.close()

    def open_menu(self) -> None:
        ask_who_holds = self._seating.ask_who_holds if self._hot_seat.keys else None
        give_up = self._give_up if self._surrender() else None
        self.app.push(MenuScene(self.app, self._seating.show_the_seats, ask_who_holds, give_up))

    def _surrender(self) -> Option | None:
        """Return the option by which the people could give the game up now, if there is one."""
        asides = self.table.decision.asides if self.table.decision else ()
        people = self.session.setup.people
        return next((each for each in asides if each.is_surrender and each.seat in people), None)

    def _give_up(self) -> None:
        if option := self._surrender():
            self.session.choose(option)
            self.jump_to(len(self.records))

    def _go_on_if_nobody_is_left(self) -> None:
        if self.playback.waits and not self.session.setup.people:
            self.playback.go_on()

    def _play_unasked(self) -> None:
        """Make the moves that wait for no person: bots', routine ones, and those wished for."""
        deadline, self._thinking_seat = perf_counter() + _BOTS_SECONDS_A_FRAME, None
        while self.is_idle() and (decision := self.table.decision):
            if wish := self._unasked.take_wish(decision):
                self.session.choose(wish)
            elif (seat := self.session.bot_to_move) is not None:
                if not self.session.play_bot(wait=False):
                    self._thinking_seat = seat
                    return
            elif routine := self._routine_answer(decision):
                self.session.choose(routine, automatic=True)
            else:
                return
            self._start_playing()
            if perf_counter() > deadline:
                return

    def _routine_answer(self, decision: Decision) -> Option | None:
        def ask_the_view() -> Option | None:
            return self.view.prompt(self._bare_moment(decision)).routine

        routine = self._unasked.routine(decision, ask_the_view)
        return None if routine and routine.seat in self.session.hands else routine

    def _bare_moment(self, decision: Decision | None) -> Moment:
        session = self.session
        return self.playback.moment(
            session.setup, self.choose, self.go_on, session.change_seat, decision
        )

    def _peoples_decision(self) -> Decision | None:
        asks = self.is_idle() and self.session.bot_to_move is None
        decision = self.table.decision if asks else None
        return None if decision and self._routine_answer(decision) else decision

    def is_idle(self) -> bool:
        return self.playback.is_done(self.records)

    def choose(self, option: Option) -> None:
        if not self._hot_seat.admits(option):
            return
        asked, length = self.table.decision, len(self.records)
        if option.seat in self.session.hands:
            prompt = self.view.prompt(self._bare_moment(asked))
            if prompt.is_a_reaction or prompt.routine:  # it is what he raised his hand for
                self.session.lower_hand(option.seat)
        self.session.choose(option)
        following, is_same_step = self.table.decision, Checkpoint() not in self.records[length:]
        if asked and following and is_same_step and following.question == asked.question:
            self._unasked.leave_to_him(following)  # he has begun on it, and may have more in mind
        self.playback.last_cards.note_an_answer()
        self._start_playing()

    def go_on(self) -> None:
        self.playback.go_on()
        self._start_playing()

    def _start_playing(self) -> None:
        seconds = float("inf") if self.app.settings.speed == "instant" else 0
        self.advance(seconds)

    def _undo(self) -> None:
        self._go_back(self.session.undo)

    def _offer_to_rewind(self, at: int) -> None:
        say = self.app.say
        message = say(
            "Play goes back to the start of that turn. The same moves will meet the same luck."
        )
        action = (say("Rewind"), lambda _: self._go_back(partial(self.session.rewind, at)))
        self.app.push(QuestionScene(self.app, say("Rewind?"), message, action))

    def _go_back(self, take_back: Action) -> None:
        take_back()
        self._unasked = Unasked(self.table.decision)
        self._ending_was_shown = False
        self._recap.forget()
        self._hot_seat.forget()
        self.jump_to(len(self.records))

    def show_ending(self) -> None:
        self._ending_was_shown = True
        chronicle = self.game_ui.chronicle(self.app.say, self.session.setup, self.records)
        summary = self.view.summary()
        seed, skin = self.session.seed, self.view.skin
        self.app.push(EndingScene(self.app, summary, chronicle, seed, skin, self._deal_again))
        if summary.epilogue:
            backdrop = summary.behind_the_epilogue or summary.picture
            self.app.push(EpilogueScene(self.app, summary.epilogue, backdrop))

    def _deal_again(self, seed: int) -> None:
        app, game = self.app, self.session.game
        app.show_loading()
        session = Session.start(game.name, self.session.setup, seed, game.added)
        app.pop_to_title()
        app.push(TableScene(app, session, from_the_deal=True))


def _thinking(canvas: Canvas) -> str:
    return canvas.say("Thinking") + "." * (1 + int(canvas.clock * 3) % 3)
