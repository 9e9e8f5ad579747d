"""The icons and cards of Hero of Heroes, sorted for the reference."""

from collections.abc import Iterable
from functools import partial
from typing import get_args

from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.terms import STANCES, STATS, Omen, Terrain
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState
from game.games.heroes.text import Narrator
from game.games.heroes.text.terms import glossary
from game.games.heroes.ui.card_art import CardArt, icon
from game.pack_format import Pack
from game.text import Language
from game.ui.reference.entries import Deck, ReferenceContent

_PICTURED = (
    *STATS,
    *STANCES,
    *MOVES,
    *get_args(Omen),
    *get_args(Terrain),
    *("experience", "level", "glory", "goal", "sack", "trophies"),
    *("danger", "tidings", "trick", "talent", "boon", "twist"),
)
"""The terms that have an icon."""


def reference_content(say: Language, packs: tuple[Pack, ...]) -> ReferenceContent:
    icons = {word: icon(word) for word in _PICTURED}
    return ReferenceContent(glossary(say).terms, icons, partial(_decks, say, packs))


def _decks(say: Language, packs: tuple[Pack, ...]) -> list[Deck]:
    catalogue = open_box(packs).catalogue

    def looks_in(state: HeroesState) -> CardArt:
        position = Position(catalogue, state)
        return CardArt(position, Narrator(say, position))

    card_art = looks_in(HeroesState())

    def deck(title: str, names: Iterable[str]) -> Deck:
        return Deck(title, {name: partial(card_art.card, name) for name in names})

    def items(type_: str) -> list[str]:
        """Return the items of a type. A legendary sword is listed once, among the legendary."""
        return [
            name
            for name, item in catalogue.items.items()
            if type_ == ("legendary" if item.is_legendary else item.type)
        ]

    def milestones(kind: str) -> list[str]:
        return [name for name, card in catalogue.milestones.items() if card.kind == kind]

    quarries = {
        f"quarry {name}": looks_in(HeroesState(adventure=name)).quarry_card
        for name, tale in catalogue.tales.items()
        if tale.goal.quarry
    }
    adventures = deck(say("Adventures"), catalogue.tales)
    return [
        deck(say("Heroes"), catalogue.heroes),
        adventures._replace(cards={**adventures.cards, **quarries}),
        deck(say("Monsters"), milestones("monster")),
        deck(say("Locations"), milestones("location")),
        deck(say("Quests"), milestones("quest")),
        deck(say("Locks"), milestones("lock")),
        deck(say("Traps"), milestones("trap")),
        deck(say("Weapons"), items("weapon")),
        deck(say.within("all the cards of the kind", "Armour"), items("armour")),
        deck(say("Artifacts"), items("artifact")),
        deck(say("Potions"), items("potion")),
        deck(say("Legendary items"), items("legendary")),
        deck(say("Companions"), catalogue.companions),
        deck(say("Tricks"), catalogue.tricks),
        deck(say("Talents"), catalogue.talents),
        deck(say("Boons and curses"), catalogue.boons),
        deck(say("Twists"), catalogue.twists),
    ]
