"""Arkham with its Kingdom, and the Saga, in the scenes around the table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.engine import Record, Setup
from game.games.arkham.cards.catalogue import Box as TownBox
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.ui.game_ui import ArkhamUI
from game.games.heroes.cards.catalogue import Box as RoadBox
from game.games.heroes.rules import campaign
from game.games.heroes.ui.card_art import cover
from game.games.heroes.ui.game_ui import HeroesUI
from game.games.saga.chapters import ADVENTURES
from game.games.saga.text import chapters
from game.games.saga.ui.chronicle import chapter_marks, nights_of
from game.games.saga.ui.cover import COVER
from game.games.saga.ui.kingdom import KingdomView
from game.games.saga.ui.view import SagaView
from game.text import Language
from game.text.grammar import dotted
from game.ui.game_ui import Ladder, Picker, SaveLabel
from game.ui.table.chronicle import Chronicle
from game.ui.table.view import GameView


class KingdomUI(ArkhamUI):
    def __init__(self, town: TownBox, road: RoadBox) -> None:
        super().__init__(town)
        self.road, self._catalogues = HeroesUI(road), (town.catalogue, road.catalogue)

    def chronicle(self, say: Language, setup: Setup, records: Sequence[Record]) -> Chronicle:
        town = super().chronicle(say, setup, records)
        return town._replace(
            marks=[*town.marks, *chapter_marks(*self._catalogues, say, setup, records)]
        )

    def chronicles_of_the_nights(
        self, say: Language, setup: Setup, records: Sequence[Record]
    ) -> Iterator[Chronicle]:
        """Yield one for each night of a saga. Its plot and its accounts name its Ancient One."""
        for name, night in nights_of(records):
            title = say.text(self._catalogue.ancient_ones[name].name)
            told = super().chronicle(say, setup, night)
            yield told._replace(
                plots=[plot._replace(title=title) for plot in told.plots],
                accounts=[it._replace(heading=dotted(title, it.heading)) for it in told.accounts],
            )

    def view(self, setup: Setup, say: Language) -> GameView:
        return self.both(setup, say) if KINGDOM in setup.options else self.town_view(setup, say)

    def both(self, setup: Setup, say: Language) -> KingdomView:
        return KingdomView(self.town_view(setup, say), self.road.view(setup, say), say)


class SagaUI:
    def __init__(self, town: TownBox, road: RoadBox) -> None:
        self._night = KingdomUI(town, road)
        self._road, self._road_box = self._night.road, road

    def seat_pickers(self, say: Language) -> tuple[Picker, ...]:
        return (*self._road.seat_pickers(say), *self._night.seat_pickers(say))

    def table_picker(self, say: Language, options: Collection[str]) -> Picker:
        picker = self._road.table_picker(say, options)
        counts = {n: say.plural("{n} chapter", "{n} chapters", 2 * n - 1) for n in ADVENTURES}
        return replace(picker, usual=picker.usual[: ADVENTURES[0]], counts=counts)

    def ladder(self, say: Language, options: Collection[str]) -> Ladder:
        return self._night.ladder(say, (*options, KINGDOM))

    def difficulty(self, say: Language, setup: Setup) -> None:
        """Return None: a lost night does not end a saga, so its tables have no grade."""

    def option(self, say: Language, name: str) -> tuple[str, str]:
        return (self._road if name in campaign.OPTIONS else self._night).option(say, name)

    def label(self, say: Language, progress: Mapping[str, Any]) -> SaveLabel:
        """Return a save's row in the list. The save is not checked yet, so trust nothing in it."""
        label = (self._night if "ancient_one" in progress else self._road).label(say, progress)
        place = chapters.place(say, progress.get("chapter"), progress.get("chapters"))
        if not label.progress:  # between chapters
            return SaveLabel(cover("saga"), say(COVER.title), place, label.seats)
        return label._replace(progress=dotted(place, label.progress))

    def chronicle(self, say: Language, setup: Setup, records: Sequence[Record]) -> Chronicle:
        road, night = (
            self._road.chronicle(say, setup, records),
            self._night.chronicle(say, setup, records),
        )
        nights = list(self._night.chronicles_of_the_nights(say, setup, records))
        return road._replace(
            marks=[*road.marks, *night.marks],
            plots=[*road.plots, *(plot for each in nights for plot in each.plots)],
            accounts=[*road.accounts, *(account for each in nights for account in each.accounts)],
        )

    def view(self, setup: Setup, say: Language) -> SagaView:
        return SagaView(self._night.both(setup, say), self._road_box)
