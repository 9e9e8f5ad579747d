"""The icons and cards of Arkham Gates, sorted for the reference."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from game.games.arkham.cards.acts import owner_of
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.position import Position
from game.games.arkham.rules.setup import options_of
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import ArkhamState
from game.games.arkham.text import Narrator
from game.games.arkham.text.explanations import glossary
from game.games.arkham.ui import art
from game.games.arkham.ui.card_art import CardArt
from game.games.arkham.ui.maps import Maps
from game.pack_format import Pack
from game.text import Language
from game.ui.reference.entries import Deck, ReferenceContent


def reference_content(say: Language, packs: tuple[Pack, ...]) -> ReferenceContent:
    terms = glossary(say).terms
    icons = {}
    for word in terms:
        with suppress(KeyError):
            icons[word] = art.icon(word)
    return ReferenceContent(terms, icons, partial(_decks, say, packs))


def _decks(say: Language, packs: tuple[Pack, ...]) -> list[Deck]:
    """Return the decks, with every board and no Ancient One, so that each card reads as printed."""
    box = open_box(packs)
    catalogue = box.catalogue
    # An Ancient One's card shows its plain attack here, since the acts have their own deck.
    options = tuple(each for each in options_of(catalogue) if each != EPIC_BATTLE)
    state = ArkhamState(spaces={space.id: space for space in box.spaces}, options=options)
    position = Position(catalogue, state)
    words = Narrator(say, position)
    card_art = CardArt(position, words, Maps(box))

    def deck(title: str, names: Iterable[str]) -> Deck:
        return Deck(title, {name: partial(card_art.card, name) for name in names})

    def held(*decks: str) -> list[str]:
        return [name for name, entry in catalogue.cards.items() if entry.deck in decks]

    def news(*kinds: str) -> list[str]:
        return [name for name, entry in catalogue.mythos.items() if entry.kind in kinds]

    gates = {f"gate {marker}": partial(card_art.gate_card, marker) for marker in catalogue.gates}
    return [
        deck(say("Investigators"), catalogue.investigators),
        deck(words.term("stories"), catalogue.stories),
        deck(say("Gifts and griefs"), [*catalogue.gifts, *catalogue.griefs]),
        deck(words.term("scars"), catalogue.scars),
        deck(say("Ancient Ones"), catalogue.ancient_ones),
        deck(
            say("Acts and attacks"), sorted([*catalogue.acts, *catalogue.onslaughts], key=owner_of)
        ),
        deck(say("Patrons"), catalogue.patrons),
        deck(say("Harbingers"), catalogue.harbingers),
        deck(say("Monsters"), catalogue.monsters),
        deck(say("Common items"), held("common", "deputy")),
        deck(say("Unique items"), held("unique")),
        deck(say("Spells"), held("spell")),
        deck(say("Skills"), held("skill")),
        deck(say("Allies"), held("ally")),
        deck(say("Headlines"), news("headline", "reshuffle")),
        deck(say("Environments"), news("environment")),
        deck(say("Rumors"), news("rumor")),
        deck(say("Places and towns"), [*catalogue.places, *catalogue.towns]),
        deck(say("Other Worlds"), catalogue.worlds),
        Deck(say("Gates"), gates),
        deck(words.term("encounters"), catalogue.encounters),
        deck(words.term("other_worlds"), catalogue.world_encounters),
        deck(say("Follow-ups"), catalogue.follow_ups),
    ]
