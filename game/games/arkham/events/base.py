"""The family of Arkham's events.

An event's `cause` is the id of a card, monster, place or investigator, or a `Rule`.
"""

from typing import Any, ClassVar, Final

from game.engine import Event
from game.games.arkham.state import ArkhamState


class ArkhamEvent(Event[ArkhamState]):
    kinds: ClassVar[dict[str, type[Any]]] = {}


class Rule:
    """The causes that are no card. The dot keeps them apart from ids."""

    SETUP: Final = "rule.setup"
    SPEED: Final = "rule.speed"
    SKILL: Final = "rule.skill"
    GATE: Final = "rule.gate"
    SURGE: Final = "rule.surge"
    CLOSING: Final = "rule.closing"
    SEALING: Final = "rule.sealing"
    NO_WAY_BACK: Final = "rule.no_way_back"
    OUTSKIRTS: Final = "rule.outskirts"
    TERROR: Final = "rule.terror"
    CLOSED: Final = "rule.closed"
    COLLAPSE: Final = "rule.collapse"
    MAXIMUM: Final = "rule.maximum"
    STALEMATE: Final = "rule.stalemate"
    DEVOURED: Final = "rule.devoured"
    RETIRED: Final = "rule.retired"
    ARREST: Final = "rule.arrest"
    BLESSING: Final = "rule.blessing"
    CURSE: Final = "rule.curse"
    RETAINER: Final = "rule.retainer"
    LOAN: Final = "rule.loan"
    DEPUTY: Final = "rule.deputy"
    LONE_MONSTER: Final = "rule.lone_monster"
    WAKING: Final = "rule.waking"
    DEVOURING_GATE: Final = "rule.devouring_gate"
    DOOM_GATE: Final = "rule.doom_gate"
    MONSTROUS_GATE: Final = "rule.monstrous_gate"
    FAILED_CLOSING: Final = "rule.failed_closing"
    MOVING_GATE: Final = "rule.moving_gate"
    TRAIN: Final = "rule.train"
    BOAT: Final = "rule.boat"
    VORTEX: Final = "rule.vortex"
    SEAL_HELD: Final = "rule.seal_held"
    RAID: Final = "rule.raid"
    MARTIAL_LAW: Final = "rule.martial_law"
    JAILBREAK: Final = "rule.jailbreak"
    WOUND: Final = "rule.wound"
    KINGDOM: Final = "rule.kingdom"
    RENOWN: Final = "rule.renown"
    DISMISSAL: Final = "rule.dismissal"
    CIRCLE: Final = "rule.circle"
    NAMING: Final = "rule.naming"
    SHIELD: Final = "rule.shield"
