"""Effects that happen to the town, and so need nobody to happen to."""

from typing import Literal

from game.games.arkham.cards.effects.base import ImpersonalEffect
from game.games.arkham.cards.terms import Family, FollowUpId, SpaceId, TownId, Zone
from game.pack_format import Positive, Signed


class AddDoom(ImpersonalEffect):
    do: Literal["doom"]
    amount: Signed


class RaiseTerror(ImpersonalEffect):
    do: Literal["terror"]
    amount: Positive = 1


class MoveTownTrack(ImpersonalEffect):
    """Move a town's track up, towards its boss or uprising, or down. A boss that is out stays."""

    do: Literal["town_track"]
    town: TownId
    amount: Signed


class FindEvidence(ImpersonalEffect):
    """Add evidence to a town's raid, in his own district first, then where it is needed most."""

    do: Literal["evidence"]
    town: TownId
    amount: Positive = 1


class ReleaseMonsters(ImpersonalEffect):
    """Put monsters on the board, within the monster limit. "here" needs a space in town."""

    do: Literal["release"]
    at: Literal["here"] | SpaceId
    count: Positive = 1


class BanishMonsters(ImpersonalEffect):
    """Return monsters to the cup: all of those in the zone, or one that is chosen."""

    do: Literal["banish"]
    zone: Zone
    which: Literal["all", "chosen"] = "all"
    family: Family | None = None
    max_toughness: Positive | None = None


class PlaceClues(ImpersonalEffect):
    do: Literal["place_clues"]
    at: SpaceId
    amount: Positive = 1


class Later(ImpersonalEffect):
    """Set a follow-up going, which is played so many rounds on. Only encounters can."""

    do: Literal["later"]
    card: FollowUpId
    rounds: Positive


class CloseGate(ImpersonalEffect):
    """Close a gate, with no trophy and no seal. `at` is a space, or "chosen" for any."""

    do: Literal["close_gate"]
    at: Literal["chosen"] | SpaceId = "chosen"
