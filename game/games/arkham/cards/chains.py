"""Checks on chains: every follow-up is led to by an encounter, and every chain ends."""

from collections.abc import Iterator

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.places import Encounter, FollowUp
from game.games.arkham.cards.sections import Cards
from game.pack_format import Fault, Pack, cycles


def follow_ups_of(encounter: Encounter) -> list[str]:
    return [it.card for it in fx.every_effect(encounter.effects) if isinstance(it, fx.Later)]


def faults_of_chains(pack: Pack, cards: Cards) -> Iterator[Fault]:
    drawn = [*cards.encounters.values(), *cards.world_encounters.values()]
    leads_to = {name: follow_ups_of(card) for name, card in cards.follow_ups.items()}
    for ring in cycles(leads_to, set(leads_to)):
        yield ("follow_ups", ring[0]), f"could loop for ever: {' leads to '.join((*ring, ring[0]))}"
    sections = ("encounters", "world_encounters", "follow_ups")
    if any(len(getattr(cards, it)) < len(pack.names(it)) for it in sections):
        return  # a faulty entry may be the one that leads to it
    led_to = {name for card in (*drawn, *cards.follow_ups.values()) for name in follow_ups_of(card)}
    for name in sorted(cards.follow_ups.keys() - led_to):
        advice = f'give an encounter {{ do = "later", card = "{name}", rounds = 2 }}'
        yield ("follow_ups", name), f"nothing leads to it; {advice}"
    for name, card in cards.follow_ups.items():
        for later in leads_to[name] if card.town else ():
            if _is_personal(cards.follow_ups.get(later)):
                yield ("follow_ups", name), f"happens to nobody, so {later} needs town = true too"


def _is_personal(card: FollowUp | None) -> bool:
    return card is not None and not card.town
