"""Hero of Heroes in the scenes around the table."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from game.engine import Record, Setup
from game.heroes.cards.catalogue import Box
from game.heroes.cards.terms import MAX_SEATS
from game.heroes.position import Position
from game.heroes.rules.campaign import USUAL_LENGTH
from game.heroes.state import HeroesState
from game.text import Language
from game.text.heroes import Narrator
from game.ui.drawing.pictures import Image
from game.ui.drawing.theme import LACQUER
from game.ui.front import Gallery, Portrait, SaveLabel
from game.ui.heroes.chronicle import chronicle_of
from game.ui.heroes.looks import Looks, atlas_of, cover, token
from game.ui.heroes.view import HeroesView
from game.ui.table.chronicle import Chronicle


class HeroesFront:
    skin = LACQUER
    backdrop = Image("folk/screens/road")

    def __init__(self, box: Box) -> None:
        self._catalogue, self._atlas_of = box.catalogue, cache(partial(atlas_of, box))
        self._empty_table = Position(self._catalogue, HeroesState())

    @staticmethod
    def title(say: Language) -> str:
        return say("Hero of Heroes")

    def seat_galleries(self, say: Language) -> tuple[Gallery, ...]:
        return (Gallery("hero", say("Hero"), self._portraits(say, self._catalogue.heroes)),)

    def table_gallery(self, say: Language) -> Gallery:
        names = tuple(self._catalogue.adventures)
        return Gallery(
            "adventures", say("Adventures"), self._portraits(say, names), names[:USUAL_LENGTH]
        )

    def difficulty(self, say: Language, setup: Setup) -> None:
        """It has none of its own: the rivals make it."""

    def option(self, say: Language, name: str) -> tuple[str, str]:
        words = Narrator(say, self._empty_table)
        return words.term(name), words.explain(name)

    def label(self, say: Language, progress: Mapping[str, Any]) -> SaveLabel:
        """A save is listed before it is checked, so nothing in it is taken on trust."""
        name, team = str(progress.get("adventure")), progress.get("heroes")
        seats = tuple(
            token(who, seat)
            for seat, who in enumerate(map(str, team[:MAX_SEATS] if isinstance(team, list) else []))
            if who in self._catalogue.heroes
        )
        if name not in self._catalogue.adventures:
            return SaveLabel(self.backdrop, self.title(say), "", seats)
        if isinstance(winner := progress.get("winner"), int) and isinstance(team, list):
            hero = self._catalogue.heroes.get(str(dict(enumerate(team)).get(winner)))
            stage = say("The winner: {name}", name=say.text(hero.name) if hero else "")
        elif progress.get("trade"):
            stage = Narrator(say, self._empty_table).term("trade")
        else:
            stage = say("Round {round}", round=progress.get("round"))
        done = say(
            "{done} of {count} played", done=progress.get("done"), count=progress.get("adventures")
        )
        return SaveLabel(
            cover(name), say.text(self._catalogue.adventures[name].name), f"{stage} · {done}", seats
        )

    def chronicle(self, say: Language, records: Sequence[Record]) -> Chronicle:
        return chronicle_of(self._catalogue, say, records)

    def view(self, setup: Setup, say: Language) -> HeroesView:
        return HeroesView(self._catalogue, self._atlas_of, setup, say)

    def _portraits(self, say: Language, names: Iterable[str]) -> dict[str, Portrait]:
        looks = Looks(self._empty_table, Narrator(say, self._empty_table))
        return {name: Portrait(looks.picture(name)[0], looks.card(name)) for name in names}
