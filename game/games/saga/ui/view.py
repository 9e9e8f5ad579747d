"""A saga at the table: an adventure, a night in Arkham, or the page between them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from game.engine import Changed, Chosen, Decision, Event, Option, State
from game.games.arkham.text import Narrator
from game.games.arkham.ui import art, stories
from game.games.heroes import events as road_events
from game.games.heroes.cards.catalogue import Box as RoadBox
from game.games.heroes.ui.beats import VISITS
from game.games.heroes.ui.view import HeroesView
from game.games.saga.chapters import saga_of
from game.games.saga.events import ChapterBegan, SagaEvent
from game.games.saga.state import SagaState
from game.games.saga.text import chapters, epilogue
from game.games.saga.ui.chapter import BACKDROP, ChapterPage, pair_of
from game.games.saga.ui.kingdom import KingdomView
from game.text import Language
from game.text.grammar import dotted
from game.text.wording import Label, Line, Remark
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, inset
from game.ui.drawing.pictures import Image
from game.ui.drawing.theme import Skin
from game.ui.table.foreseen import Foreseen
from game.ui.table.marks import medallion
from game.ui.table.view import (
    Beat,
    Character,
    Choice,
    Cue,
    LogLine,
    Moment,
    News,
    Passage,
    Prompt,
    Regions,
    Summary,
    passing_prompt,
)
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel

_READING = 8
"""The seconds that a chapter's page stays, if only bots play."""
_ON_THE_WAY = (*VISITS, road_events.AdventureBegan)
"""What is worth watching between a night and the next adventure."""


class SagaView:
    def __init__(self, night: KingdomView, road: RoadBox) -> None:
        self.night, self.road = night, night.road
        self.saga = SagaState()
        self._page = ChapterPage(road)
        self._is_open = False
        self._last_read = 0
        self._is_fresh = False
        """Whether no person has yet made a move in this chapter."""

    def reset(self, say: Language, states: Mapping[str, State]) -> None:
        self.night.reset(say, states)
        self.saga, self._is_fresh = saga_of(states), False
        self._page.owed.clear()

    @property
    def skin(self) -> Skin:
        return self._chapter.skin

    @property
    def _chapter(self) -> KingdomView | HeroesView:
        return self.night if self.saga.is_night else self.road

    @property
    def _is_between(self) -> bool:
        """Whether neither a town nor this chapter's own track is laid out."""
        if self.saga.is_night:
            return not self.night.town.state.sheets
        return self.road.state.adventure != self.saga.subject and self.road.state.phase != "trade"

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        event, view = changed.event, self._view_of(changed)
        if isinstance(event, ChapterBegan):
            self._last_read, self._is_open = event.number, False
            return Beat(0, "seal", waits=True) if self.road.people else Beat(_READING, "seal")
        if isinstance(event, SagaEvent) or (
            self._is_between and not isinstance(event, _ON_THE_WAY)
        ):
            return None
        return view.beat(changed, cue)

    def show(self, changed: Changed) -> LogLine | None:
        event = changed.event
        if isinstance(event, road_events.ExperienceChanged):
            self._page.owed.discard(event.seat)
        if not isinstance(event, SagaEvent):
            return self._view_of(changed).show(changed)
        event.apply(self.saga)
        if not isinstance(event, ChapterBegan):
            return None
        self._is_fresh, self._page.owed = True, set(range(len(event.investigators)))
        heading = chapters.heading(self.night.cast, event.number, event.subject)
        return LogLine.of(Line(heading, "heading", None))

    def foresee(self, coming: Event[Any] | Decision) -> Iterable[Foreseen]:
        return self.night.foresee(coming)

    def remark(self, chosen: Chosen) -> Remark | None:
        self._is_fresh &= chosen.automatic or chosen.option.seat not in self.road.people
        return self.night.remark(chosen)

    def advice(self, decision: Decision, option: Option, motive: str) -> Label:
        return self.night.advice(decision, option, motive)

    def characters(self) -> list[Character]:
        return self._chapter.characters() or self.road.characters()

    def news(self, event: Event[Any], line: LogLine | None) -> News | None:
        return self.night.news(event, line)

    def let_go(self) -> bool:
        was_open, self._is_open = self._is_open, False
        return was_open or self._chapter.let_go()

    def update(self, seconds: float) -> None:
        self.night.update(seconds)

    def draw(self, canvas: Canvas, regions: Regions, moment: Moment) -> None:
        saga = self.saga
        self.road.context(moment)  # so that it knows who plays, even while it is not drawn
        if not saga.chapter:
            canvas.picture(BACKDROP, regions.board)
        elif self._shows_the_page(moment):
            self._page.draw(
                canvas, regions, self.night, saga, self._turn if self._is_open else None
            )
        else:
            label = chapters.place(canvas.say, saga.chapter, saga.length)
            tab = cut_bottom(regions.seats, 24) if regions.seats else None
            self._chapter.draw(canvas, regions, moment)
            if tab:
                panel(canvas, tab)
                button(canvas, "chapter", inset(tab, 3, 2), label, self._turn)

    def prompt(self, moment: Moment) -> Prompt:
        saga, say, emblem = self.saga, self.night.cast.say, medallion(BACKDROP, self.skin.lit)
        if moment.decision and self._is_fresh and self._last_read != saga.chapter:
            # The game was saved at the chapter's start, perhaps before its page had been read.
            self._last_read, self._is_open = saga.chapter, True
        if not saga.chapter:
            return Prompt(emblem, say("The Saga"), "")
        if not self._shows_the_page(moment):
            return self._chapter.prompt(moment)
        who = chapters.place(say, saga.chapter, saga.length)
        what = chapters.subject(self.night.cast, saga.chapter, saga.subject)
        if self._is_open:
            back = Choice("go on", say("Back to the game"), self._turn, primary=True)
            return Prompt(emblem, who, what, [back])
        return passing_prompt(say, moment, emblem, who, what)

    def summary(self) -> Summary:
        cast, saga, summary = self.night.cast, self.saga, self.road.summary()
        say, last = cast.say, saga.nights[-1]
        nights = [
            (cast.ancient_one(each.ancient_one), chapters.outcome(say, each))
            for each in saga.nights
        ]
        rows = [row for pair in zip(summary.rows, nights, strict=False) for row in pair]
        town = (art.ancient_one(last.ancient_one),)
        passages = [Passage(town, say("Arkham"), epilogue.of_arkham(cast, saga))]
        for seat, text in enumerate(epilogue.of_the_seats(cast, saga)):
            pair = pair_of(self.road.state.sheets[seat].who, last.fates[seat].investigator, seat)
            sleuth = self.night.town.card_art.card(last.fates[seat].investigator).title
            passages.append(Passage(pair, dotted(self.road.character(seat).title, sleuth), text))
        passages += stories.passages(Narrator(say, self.night.town.position))
        return replace(
            summary,
            rows=(*rows, summary.rows[-1]),
            epilogue=tuple(passages),
            behind_the_epilogue=Image("screens/epilogue"),
        )

    def _view_of(self, changed: Changed) -> KingdomView | HeroesView:
        return self._chapter if isinstance(changed.event, road_events.HeroesEvent) else self.night

    def _shows_the_page(self, moment: Moment) -> bool:
        is_between = self._is_between and not (moment.decision or isinstance(moment.event, VISITS))
        return self._is_open or is_between or isinstance(moment.event, ChapterBegan)

    def _turn(self) -> None:
        self._is_open = not self._is_open
