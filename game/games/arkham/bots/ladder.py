"""What a Patron's favour is worth keeping for, and what it is worth to keep a Harbinger quiet.

A Harbinger that acts on one investigator is valued where the bots weigh that deed, like any other
card's trigger. These are the ones that act on the whole town.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.games.arkham.bots import weights as w
from game.games.arkham.bots.values.effects import AVERAGE, EffectValues
from game.games.arkham.cards.conditions import Condition, MonstersIn, TrackReached
from game.games.arkham.cards.effects import Investigators
from game.games.arkham.cards.traits import Action, TownMoment
from game.games.arkham.state import Sheet

if TYPE_CHECKING:
    from game.games.arkham.bots.outlook import Outlook


class _TeamValues(EffectValues):
    """Adds up effects for a whole team of average investigators."""

    def __init__(self, size: int) -> None:
        self._size = size

    def investigators(self, effect: Investigators) -> float:
        return self.worth(effect.then) * (self._size if effect.who == "each" else 1)


def favour_price(outlook: "Outlook", sheet: Sheet, card: str) -> float:
    """Return what using this Patron must gain. A bot leaves half of the favours to people."""
    patron, left = outlook.catalogue.patrons[card], outlook.state.favours.count(card)
    if outlook.people and sheet.seat not in outlook.people and 2 * (left - 1) < patron.favours:
        return w.PEOPLES_FAVOUR
    if outlook.state.waking:
        return 0
    effects = patron.power.then if isinstance(patron.power, Action) else ()
    # A gate that a card closes gives no seal and opens again, so that is kept for an emergency.
    usual = AVERAGE.worth(effects) + w.LAST_RESORT * any(it.do == "close_gate" for it in effects)
    time_to_spare = min(1, outlook.rounds_left / left)
    return max(w.FAVOUR, usual * w.FAVOUR_SHARE) * time_to_spare


def relief_by_closing(outlook: "Outlook") -> float:
    """Return what one gate fewer saves, from Harbingers that count the open gates."""
    return _share_on_a_track(outlook, "gates", len(outlook.state.gates))


def relief_by_killing(outlook: "Outlook", space: str) -> float:
    """Return what one monster fewer there saves, from Harbingers that count monsters."""
    return sum(
        _share(harm, len(outlook.monsters_in(when.zone, None)), when.at_least)
        for when, harm in _threats(outlook, "mythos")
        if isinstance(when, MonstersIn) and outlook.in_zone(space, when.zone)
    )


def harm_of_a_seal(outlook: "Outlook", gate: str) -> float:
    """Return what Harbingers will make of a seal there, and of the gates that it stops."""
    stopped = outlook.mythos_share(gate) * outlook.rounds_left
    knocks = stopped * sum(harm for _, harm in _threats(outlook, "seal_held"))
    return knocks + _share_on_a_track(outlook, "seals", len(outlook.state.seals) + 1)


def _share_on_a_track(outlook: "Outlook", track: str, count: int) -> float:
    return sum(
        _share(harm, count, when.at_least)
        for when, harm in _threats(outlook, "mythos")
        if isinstance(when, TrackReached) and when.track == track
    )


def _share(harm: float, count: int, limit: int) -> float:
    """Return one piece's share of the harm that so many do, or will do with one more."""
    if count < limit - 1:
        return 0
    return harm * w.HARBINGER_ROUNDS / (1 + abs(count - limit))


def _threats(outlook: "Outlook", moment: TownMoment) -> Iterator[tuple[Condition | None, float]]:
    listeners, values = outlook.catalogue.triggers[moment], _TeamValues(outlook.team_size)
    for card in outlook.harbingers:
        for trigger in listeners.get(card, ()):
            yield trigger.when, -values.worth(trigger.then)
