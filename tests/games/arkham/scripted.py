"""Arkham's dice and plainest draws, and its rules a step at a time."""

from game.games.arkham.rules import ArkhamRules
from tests import staging
from tests.games.arkham.plain_cards import CALM

HIT = 6
MISS = 1


class Script(staging.Script):
    plain = frozenset(("ghoul", *CALM))


class OneStep(staging.Pausing, ArkhamRules):
    pass
