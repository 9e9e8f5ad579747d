"""What the bots think things are worth. The unit is one point of Experience."""

import math
from typing import assert_never

from game.games.heroes.cards.powers import Feat
from game.games.heroes.cards.traits import Knack, Moment

NEVER = float("-inf")
MIN_GAIN = 0.05
"""What a deed or a power must gain to be worth doing at all."""
PRIORITY = 100.0
"""Added to what is free and does not use up the decision, so that it comes before the rest."""

# The race
LAST_WIN = 40.0
EARLIER_WIN = 24.0
DISCOUNT = 0.75
"""The share of an aim's worth that is left after a turn on the way to it."""
MIN_CHANCE = 0.2
"""A trial of the goal draws him as if this likely at worst: luck and powers may yet do it."""
EXTRA_STEPS = 2
"""In steps: what a power might add to the best roll for a move."""
LONG_ADVENTURE = 14
"""In rounds."""
CROWD = 2
"""So many rivals, rested, can spoil any fight of his."""
STEP = 0.12
DAWDLE = 0.7
SCOUTED_CARD = 0.15
UNSEEN_PLACE = 1.0
"""A face-down card that turns out to be no monster."""

# Rivals
RIVALRY = 0.15
"""How much a rival's gain hurts, as a share of it, divided among the rivals."""
LEADER_RIVALRY = 0.9
WINNER_RIVALRY = 0.5
"""Towards one who is about to win. It is not divided: his win is everybody's loss."""
MIN_HINDER_GAIN = 0.3
"""What hindering a rival must gain, beyond its cost."""
FEE_MARGIN = 0.3
"""What a payer must be left with, for a fee to be worth asking."""
DUEL_MARGIN = 0.5

# Health, Mana and Experience
HEALTH_POINTS = (2.0, 1.4, 0.9, 0.6, 0.45, 0.35)
"""The first point of Health, the second, and so on. Further ones are worth the same as the last."""
LATER_REST = 0.5
"""The share of a rest on Start that counts while he has yet to live to reach it."""
COMPANION_POINT = 0.3
COMPANION_AWAKE = 0.5
MANA = 0.4
LAST_MANA = 0.1
"""Added for the point that leaves him with none."""
MANA_NEAR_HOME = 0.35
"""The share of its worth that is left when Start is about to restore it."""
MANA_AT_THE_GOAL = 2.5
"""How much dearer it is to one who is about to win."""
NEAR_HOME = 3
"""In steps, beyond his Speed."""
EDGE_PER_MANA = 0.25
EDGE_FROM_MANA = 1.0
"""In Attack: what his powers will add to a fight that is still ahead, and the most they will."""
WORTH_A_POWER = 3.0
"""With more than this at stake in a trial, he counts on adding to his roll."""
FALL = 3.0
"""Beyond the Health, the Experience, the items and the ground that it costs."""
SPENDING_MONEY = 0.6
"""Experience at the level cap, with a Trade still to come."""
IDLE_EXPERIENCE = 0.15

# Cards
STATS = {
    "attack": 5.0,
    "damage": 5.0,
    "shot": 3.5,
    "health": 2.2,
    "mana": 1.6,
    "safety": 2.0,
    "speed": 2.2,
}
AGAINST_ONE_TYPE = 0.2
AGAINST_THE_PREY = 0.7
"""For a bonus against the creatures whose Trophies the goal asks for."""
ON_A_CONDITION = 0.45
AT_HOME = 0.5
DIMINISHING = 0.8
"""The exponent of the amount, since part of a large one is often wasted."""
OTHER_FEAT = 1.1
"""One use of a feat whose worth does not grow with an amount."""
LASTING_POWER = 1.3
"""In uses."""
TRIES_AT_THE_GOAL = 2.5
"""The same, for a power that helps him with the goal's own trials."""
COMPANION_HEALTH = 1.2
LOOT = 1.6
"""A card that a monster pays. Fights are foreseen too often to go through the deck for each."""
FULL_BAG = 2
"""With more potions than this he will not get to use them all, so each is worth less."""
TROPHY = 0.4
RESALE = 0.6
"""The share of its selling price that a spare item is worth before Trade."""
MIN_ITEM_WORTH = 0.1
"""Any item may pay a fee or a quest."""

# The hard bot's foresight
PRIZE = 1.5
"""An earlier adventure, in its prizes: what he takes, a rival does not."""
GATHERERS_STATS = {
    "attack": 4.5,
    "damage": 5.0,
    "shot": 5.0,
    "health": 2.0,
    "mana": 0.8,
    "safety": 0.7,
    "speed": 5.5,
}
"""In a campaign that ends in a hunt for Trophies. Set by trials of the bots against each other."""
HOMEWARD_SPEED = 9.0
HUNTERS_WIN = 80.0
HUNTERS_EXPERIENCE = 0.15
"""The share of its worth that is left in the hunt and the Trade before it: levels come too late."""
HUNTERS_RIVALRY = 1.2
"""Towards one who is on his way home."""
HUNTERS_FRESH_CARD = 4.0
"""Any face-down card may be the Trophy that he lacks, so one more to turn is worth much."""
HUNTERS_SCOUTED_CARD = 0.7
HUNTERS_PULL = 0.5
"""The share of its pull that is left to a Trophy in sight, which a rival may reach first."""
HUNTERS_MANA = 3.0
"""How much dearer it is in the hunt, where it decides the fights for Trophies."""
HUNTERS_DISCOUNT = 0.8
"""The chance that no rival wins in the next round."""
HUNTERS_SKILL = 0.8
"""The share of his fights for a Trophy that he expects to win."""
HUNTERS_PLACING = 1.2


def knack_worth(knack: Knack) -> float:
    """Return what having a knack is worth."""
    match knack:
        case "wins_ties":
            return 2.5
        case "plunders":
            return 2.5
        case "haggles":
            return 1.0
        case "lands_softly":
            return 0.8
        case "slips_away":
            return 0.8
        case "passes_by":
            return 0.8
        case _:
            assert_never(knack)


def trigger_worth(moment: Moment) -> float:
    """Return what one gain is worth, if it comes at every such moment."""
    match moment:
        case "turn_began":
            return 3.0
        case "came_home":
            return 1.5
        case "monster_defeated":
            return 2.5
        case "duel_won":
            return 0.5
        case "lock_opened":
            return 0.8
        case "trial_failed":
            return 1.0
        case "fell":
            return 0.5
        case "rival_fell":
            return 1.5
        case _:
            assert_never(moment)


def feat_worth(feat: Feat) -> float:
    """Return what one use of a feat is worth."""
    match feat.do:
        case "strike":
            each = 0.7
        case "hex":
            each = 0.6
        case "boost" | "nudge":
            each = 0.55
        case "heal" | "shield":
            each = 0.45
        case "mana":
            return OTHER_FEAT * MANA
        case "reroll" | "flip" | "swap" | "leap" | "pilfer" | "invoke":
            return OTHER_FEAT
        case _:
            assert_never(feat.do)
    return each * math.pow(abs(feat.amount), DIMINISHING)
