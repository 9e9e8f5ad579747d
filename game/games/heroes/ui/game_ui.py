"""Hero of Heroes in the scenes around the table."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from game.engine import Record, Setup
from game.games.heroes.cards.catalogue import Box
from game.games.heroes.cards.terms import MAX_SEATS
from game.games.heroes.position import Position
from game.games.heroes.rules.campaign import USUAL_LENGTH
from game.games.heroes.rules.layout import twists_of
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.games.heroes.ui.card_art import CardArt, atlas_of, cover, token
from game.games.heroes.ui.chronicle import chronicle_of
from game.games.heroes.ui.cover import COVER
from game.games.heroes.ui.view import HeroesView
from game.text import Language
from game.ui.game_ui import Picker, Portrait, SaveLabel
from game.ui.table.chronicle import Chronicle


class HeroesUI:
    def __init__(self, box: Box) -> None:
        self._catalogue, self._atlas_of = box.catalogue, cache(partial(atlas_of, box))
        self._empty_table = Position(self._catalogue, HeroesState())

    def seat_pickers(self, say: Language) -> tuple[Picker, ...]:
        return (Picker("hero", say("Hero"), self._portraits(say, self._catalogue.heroes)),)

    def table_picker(self, say: Language, options: Collection[str]) -> Picker:
        names = tuple(self._catalogue.adventures)
        tales = self._portraits(say, names)
        twists = {
            name: self._twist_picker(say, name, tales[name])
            for name in names
            if twists_of(self._catalogue, name)
        }
        return Picker("adventures", say("Adventures"), tales, names[:USUAL_LENGTH], variants=twists)

    def _twist_picker(self, say: Language, adventure: str, plain: Portrait) -> Picker:
        """Return the picker of an adventure's twists, in which its own id stands for none."""
        untwisted = plain._replace(card=replace(plain.card, title=say("No twist")))
        twists = self._portraits(say, twists_of(self._catalogue, adventure))
        title = Narrator(say, self._empty_table).term("twist")
        return Picker("twists", title, {**twists, adventure: untwisted})

    def ladder(self, say: Language, options: Collection[str]) -> None:
        """Return None: the heroes race each other, so there are no levels."""

    def difficulty(self, say: Language, setup: Setup) -> None:
        """Return None: the game has no difficulty of its own, since the rivals make it."""

    def option(self, say: Language, name: str) -> tuple[str, str]:
        words = Narrator(say, self._empty_table)
        return words.term(name), words.explain(name)

    def label(self, say: Language, progress: Mapping[str, Any]) -> SaveLabel:
        """Return a save's row in the list. The save is not checked yet, so trust nothing in it."""
        name, team = str(progress.get("adventure")), progress.get("heroes")
        seats = tuple(
            token(who, seat)
            for seat, who in enumerate(map(str, team[:MAX_SEATS] if isinstance(team, list) else []))
            if who in self._catalogue.heroes
        )
        if name not in self._catalogue.adventures:
            return SaveLabel(COVER.backdrop, say(COVER.title), "", seats)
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

    def chronicle(self, say: Language, setup: Setup, records: Sequence[Record]) -> Chronicle:
        return chronicle_of(self._catalogue, say, setup, records)

    def view(self, setup: Setup, say: Language) -> HeroesView:
        return HeroesView(self._catalogue, self._atlas_of, setup, say)

    def _portraits(self, say: Language, names: Iterable[str]) -> dict[str, Portrait]:
        card_art = CardArt(self._empty_table, Narrator(say, self._empty_table))
        return {name: Portrait(card_art.picture(name)[0], card_art.card(name)) for name in names}
