"""Arkham Gates in the scenes around the table."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from game.engine import Record, Setup
from game.games.arkham.cards.catalogue import Box
from game.games.arkham.cards.ladder import LEVELS, USUAL_LEVEL
from game.games.arkham.ladder import DIFFICULTY, draws_at, suggested_level
from game.games.arkham.position import SEALS_TO_WIN, Position
from game.games.arkham.state import VICTORIES, ArkhamState
from game.games.arkham.text import Narrator
from game.games.arkham.text.ladder import level as level_words
from game.games.arkham.ui import art, difficulty
from game.games.arkham.ui.card_art import CardArt
from game.games.arkham.ui.chronicle import chronicle_of
from game.games.arkham.ui.cover import COVER
from game.games.arkham.ui.maps import Maps
from game.games.arkham.ui.view import ArkhamView
from game.text import Language
from game.text.grammar import dotted
from game.text.wording import Label
from game.ui.drawing.pictures import Image, Picture
from game.ui.game_ui import Ladder, Level, Picker, Portrait, SaveLabel
from game.ui.table.chronicle import Chronicle
from game.ui.table.view import GameView


class ArkhamUI:
    def __init__(self, box: Box) -> None:
        self._catalogue, self._maps = box.catalogue, Maps(box)
        self._box = box
        self._has_packs = bool(box.pack.additions)
        self._empty_table = Position(self._catalogue, ArkhamState())

    def seat_pickers(self, say: Language) -> tuple[Picker, ...]:
        with_his_hat = partial(art.investigator, focus=0.1)
        portraits = self._portraits(say, self._catalogue.investigators, with_his_hat)
        return (Picker("investigator", say("Investigator"), portraits),)

    def table_picker(self, say: Language, options: Collection[str]) -> Picker:
        sleepers = self._portraits(say, self._catalogue.ancient_ones, art.ancient_one, options)
        portraits = {
            name: portrait._replace(difficulty=difficulty.for_ancient_one(say, name))
            for name, portrait in sleepers.items()
        }
        return Picker("ancient_one", say("Ancient One"), portraits)

    def ladder(self, say: Language, options: Collection[str]) -> Ladder:
        cards = [*self._catalogue.patrons, *self._catalogue.harbingers]
        portraits = self._portraits(say, cards)
        levels = {}
        for number in LEVELS:
            draws = draws_at(self._box, number, options)
            groups = [[portraits[card] for card in draw.cards] for draw in draws]
            levels[str(number)] = Level(*level_words(say, number), groups)
        return Ladder(DIFFICULTY, levels, str(USUAL_LEVEL), lambda n: str(suggested_level(n)))

    def difficulty(self, say: Language, setup: Setup) -> Label | None:
        return difficulty.for_table(say, setup, self._has_packs)

    def option(self, say: Language, name: str) -> tuple[str, str]:
        return Narrator(say, self._empty_table).setup_option(name)

    def label(self, say: Language, progress: Mapping[str, Any]) -> SaveLabel:
        """Return a save's row in the list. The save is not checked yet, so trust nothing in it."""
        name, team = str(progress.get("ancient_one")), progress.get("investigators")
        seats = tuple(
            art.token(who, seat)
            for seat, who in enumerate(map(str, team[:8] if isinstance(team, list) else []))
            if who in self._catalogue.investigators
        )
        if name not in self._catalogue.ancient_ones:
            return SaveLabel(Image("screens/icon"), say(COVER.title), "", seats)
        if ending := progress.get("ending"):
            won = say("Won, with a score of {score}", score=progress.get("score"))
            state = won if ending in VICTORIES else say("Lost")
        else:
            state = say(
                "doom {doom}/{track}, seals {seals}/{needed}",
                doom=progress.get("doom"),
                track=progress.get("doom_track"),
                seals=progress.get("seals"),
                needed=SEALS_TO_WIN,
            )
        round_ = say("Round {round}", round=progress.get("round"))
        title = say.text(self._catalogue.ancient_ones[name].name)
        if (level := progress.get("level")) in LEVELS:
            title = dotted(title, say("level {n}", n=level))
        return SaveLabel(art.ancient_one(name), title, f"{round_} · {state}", seats)

    def chronicle(self, say: Language, setup: Setup, records: Sequence[Record]) -> Chronicle:
        return chronicle_of(self._catalogue, say, setup, records)

    def view(self, setup: Setup, say: Language) -> GameView:
        return self.town_view(setup, say)

    def town_view(self, setup: Setup, say: Language) -> ArkhamView:
        return ArkhamView(self._catalogue, self._maps, setup, say)

    def _portraits(
        self,
        say: Language,
        names: Iterable[str],
        picture: Callable[[str], Picture] | None = None,
        options: Collection[str] = (),
    ) -> dict[str, Portrait]:
        table = Position(self._catalogue, ArkhamState(options=tuple(options)))
        card_art = CardArt(table, Narrator(say, table), self._maps)
        cards = {name: card_art.card(name) for name in names}
        needs = {name: getattr(self._catalogue.entries[name], "needs", None) for name in cards}
        return {
            name: Portrait(picture(name) if picture else card.picture, card, needs=needs[name])
            for name, card in sorted(cards.items(), key=lambda each: bool(needs[each[0]]))
        }
