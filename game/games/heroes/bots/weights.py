"""What the bots think things are worth. The unit is one point of Experience."""

import math
from typing import assert_never

from game.games.heroes.cards.powers import Feat
from game.games.heroes.cards.traits import Knack, Moment

NEVER = float("-inf")
MIN_GAIN = 0.05
"""What a deed or a power must gain to be worth doing at all."""
TIE_BREAK = 1e-6
"""Settles a tie for the plainer option."""
PRIORITY = 100.0
"""Added to what is free and does not use up the decision, so that it comes before the rest."""

# The race
LAST_WIN = 60.0
EARLIER_WIN = 24.0
DISCOUNT = 0.75
"""The share of a target's worth that is left after a turn on the way to it."""
MIN_CHANCE = 0.2
"""The lowest chance that he credits a goal's trial with: luck and powers may yet do it."""
EXTRA_STEPS = 2
"""The steps that a power might add to the best roll for a move."""
LONG_ADVENTURE = 14
"""The rounds after which he looks for a deadlock."""
CROWD = 2
"""The number of rested rivals that can spoil any fight of his."""
STEP = 0.2
DAWDLE = 0.7
SCOUTED_CARD = 0.08
UNSEEN_PLACE = 1.0
"""The worth of a face-down card, at a guess."""
CARDS_WEIGHED = 6
"""How many of the cards that may lie behind a back he thinks through."""
PASSAGE = 0.15
"""The share of a win that beating a monster is worth, if it bars the road until he does."""
SECOND_TRY = 0.5
"""The share that counts of a retreat's better place for another try at the goal."""
RACE_WON = 0.6
"""The chance that Tidings are still there when he comes to them."""

# Rivals
RIVALRY = 0.15
"""How much a rival's gain hurts, as a share of it, divided among the rivals."""
LEADER_RIVALRY = 0.5
WINNER_RIVALRY = 0.5
"""The rivalry towards one who is about to win. It is not divided: everybody loses by his win."""
MINDED = 0.1
"""The rivalry below which he hinders nobody for nothing, unless the goal is at stake."""
MIN_HINDER_GAIN = 0.3
"""What hindering a rival must gain, beyond its cost."""
FEE_MARGIN = 0.3
"""What a payer must be left with, for a fee to be worth asking."""
DUEL_MARGIN = 2.0
"""What a duel must promise, since the defender has his own powers and friends to hire."""

# Bargains
OFFER_STAKE = 5.0
"""What a rival must stand to gain, for an offer to be worth making."""
THREAT_STAKE = 5.0
PLEA_STAKE = 6.0
MIN_BARGAIN_GAIN = 0.3
COUNTER_TAKEN = 0.6
"""The chance that he gives a counter of being taken."""
MIN_SWAP_GAIN = 1.5

# Glory, Tricks and Talents
GLORY = 1.1
LATE_GLORY = 0.7
"""The worth of Glory in the last adventure, where a boon has less time to pay."""
UNSPENT_GLORY = 0.3
"""The worth of keeping Glory back in the last adventure, towards a better boon."""
TRICK = 1.5
"""The worth of a Trick yet to be drawn."""
TRICK_SAVED = 1.3
"""How many times a feat's usual worth a Trick has, since it can be kept for the best moment."""
PRANK_NOW = 0.5
"""The share of a prank's Glory that is a reason to play it now: it could be earned later too."""
FULL_HAND = 0.6
"""The share of its worth that a Trick has to one who has no room for the next."""
TALENT = 4.5
PASSING_BOON = 0.6
"""The share of its worth that a boon has when part of the adventure is gone."""

# Health, Mana and Experience
HEALTH_POINTS = (2.0, 1.4, 0.9, 0.6, 0.45, 0.35)
"""The worth of the first point of Health, the second, and so on. The last figure repeats."""
LATER_REST = 0.5
"""The share of a rest on Start that counts while he has yet to live to reach it."""
USUAL_HEALING = 0.6
"""The worth of a point of healing that comes whether or not it is needed."""
COMPANION_POINT = 0.3
COMPANION_AWAKE = 0.5
MANA = 0.3
LAST_MANA = 0.1
"""The extra worth of the last point of Mana."""
MANA_NEAR_HOME = 0.35
"""The share of Mana's worth that is left when Start is about to restore it."""
MANA_AT_THE_GOAL = 2.5
"""How many times dearer Mana is to one who is about to win."""
NEAR_HOME = 3
"""The steps beyond his Speed within which Start counts as near."""
EDGE_PER_MANA = 0.35
EDGE_FROM_POWERS = 2.0
"""The most Attack that he expects his powers to add to a fight, at `EDGE_PER_MANA` a point."""
EDGE_COST = 0.3
"""What the powers that add one point of that Attack will cost him."""
ROUND = 0.05
"""The cost of one more round of a fight, in which a rival may meddle."""
WORTH_A_POWER = 3.0
"""The stake in a trial above which he counts on adding to his roll with a power."""
FALL = 3.0
"""The cost of a fall, beyond the Health, Experience, items and ground lost."""
SPENDING_MONEY = 0.6
"""The worth of Experience at the level cap, with a Trade still to come."""
IDLE_EXPERIENCE = 0.3
"""Its worth at the cap in the last adventure, where it may yet buy a Talent."""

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
"""The share of a bonus that counts, if it is against the creatures that the goal asks for."""
ON_A_CONDITION = 0.45
ON_A_RARE_CONDITION = 0.22
"""For being at his last Health, or the weakest hero."""
IN_A_STANCE = {"strike": 0.5, "press": 0.6, "guard": 0.15}
AT_HOME = 0.5
DIMINISHING = 0.8
"""The exponent of the amount, since part of a large one is often wasted."""
OTHER_FEAT = 1.1
"""The worth of one use of a feat whose worth does not grow with an amount."""
LASTING_POWER = 2.0
"""How many uses a reusable power is worth."""
FREE_POWER = 2.5
"""How many times more it is worth if it costs nothing, and so serves in every turn."""
TRIES_AT_THE_GOAL = 2.5
"""How many uses a reusable power is worth if it helps with the goal's own trials."""
COMPANION_HEALTH = 1.2
LOOT = 1.1
"""The worth of a monster's Loot card. Fights are forecast too often to go through the deck."""
FULL_BAG = 2
"""The number of potions beyond which each is worth less, as he will not get to use them all."""
TROPHY = 0.4
RESALE = 0.6
"""The share of its selling price that a spare item is worth before Trade."""
MIN_ITEM_WORTH = 0.1
"""The least that any item is worth, since it may pay a fee or a quest."""

# The hard bot's foresight
PRIZE = 1.5
"""An earlier adventure's worth, as a multiple of its prize's: what he takes, a rival does not."""
GATHERERS_STATS = {
    "attack": 6.0,
    "damage": 5.0,
    "shot": 4.0,
    "health": 2.0,
    "mana": 1.6,
    "safety": 1.2,
    "speed": 4.5,
}
"""`STATS` for a campaign that ends in a Trophy hunt. Set by playing the bots against each other."""
HOMEWARD_SPEED = 9.0
HUNTERS_WIN = 80.0
HUNTERS_EXPERIENCE = 0.7
"""The share of Experience's worth in the hunt and the Trade before it: levels come too late."""
HUNTERS_RIVALRY = 1.2
"""The rivalry towards a hunter who is on his way home."""
HUNTERS_FACE_DOWN = 4.0
"""The worth of a face-down card in the hunt, where any may be the Trophy that he lacks."""
HUNTERS_SCOUTED_CARD = 0.5
HUNTERS_GOAL_SHARE = 0.5
"""The share of its worth that is left to a Trophy in sight, which a rival may reach first."""
HUNTERS_MANA = 1.3
"""How many times dearer Mana is in the hunt, where it decides the fights for Trophies."""
HUNTERS_DISCOUNT = 0.8
"""The chance that no rival wins in the next round."""
HUNTERS_SKILL = 0.7
"""The share of his fights for a Trophy that he expects to win."""
HUNTERS_POSITION = 1.2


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
        case "ripostes":
            return 3.5
        case "presses_safely":
            return 4.0
        case "reaches_far":
            return 0.3
        case "hoards_tricks":
            return 0.6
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
        case "trick_played":
            return 2.5
        case "meddled":
            return 3.5
        case "danger_braved" | "tidings_played":
            return 1.0
        case "bargain_struck":
            return 1.5
        case "retreated":
            return 0.5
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
        case "force":
            return OTHER_FEAT / 2
        case "reroll" | "flip" | "swap" | "leap" | "pilfer" | "invoke":
            return OTHER_FEAT
        case _:
            assert_never(feat.do)
    return each * math.pow(abs(feat.amount), DIMINISHING)
