"""Traits and effects that are sound in themselves, on an entry where they cannot work."""

from collections.abc import Iterator

from game.games.arkham.cards.ladder import Patron
from game.games.arkham.cards.modifiers import Adjust, CloseLocation
from game.games.arkham.cards.people import Card, Investigator
from game.games.arkham.cards.sections import Cards
from game.games.arkham.cards.stories import Mark
from game.games.arkham.cards.traits import Sealing, TownTraits, Traits
from game.pack_format import Fault


def misplaced_traits(cards: Cards) -> Iterator[Fault]:
    for section, name, entry in cards.named():
        if isinstance(entry, Traits):
            yield from (((section, name, *field), why) for field, why in _faults_of(entry))


def _faults_of(entry: Traits) -> Iterator[Fault]:
    power, is_everybodys = entry.power, isinstance(entry, TownTraits)
    if power and is_everybodys and not isinstance(entry, Patron):
        yield ("power",), "nobody holds it, so nobody could use its power"
    is_kept = isinstance(entry, Investigator | Mark)
    if power and is_kept and (isinstance(power, Sealing) or not power.cost.exhaust):
        yield ("power",), "could be used for ever, as it is never discarded; it must exhaust"
    for place, trigger in enumerate(entry.triggers):
        if trigger.on == "gained" and not isinstance(entry, Card):
            yield ("triggers", place), 'only a card is "gained"'
    for place, each in enumerate(() if is_everybodys else entry.modifiers):
        is_a_limit = isinstance(each, Adjust) and each.figure == "monster_limit"
        if is_a_limit or isinstance(each, CloseLocation):
            advice = "put it on a Mythos card or an Ancient One"
            yield ("modifiers", place), f"would do nothing here; {advice}"
