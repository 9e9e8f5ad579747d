"""What the bots think things are worth, where the levels agree. The unit is one clue."""

from game.games.arkham.cards.modifiers import Figure
from game.games.arkham.cards.terms import CheckKind, Deck, Skill, Status
from game.games.arkham.cards.traits import Moment

# Time
ROUND = 1.5
"""What an investigator gets done in an ordinary round."""
PATIENCE_PER_LINK = 0.98
MOVE_POINT = 0.25
ROUND_AWAY = 0.93
"""What is left of a follow-up's worth for each round that it is away: the game may end first."""
IN_ONE_PLACE = 0.1
"""The chance that a follow-up finds him in the very place or neighbourhood that it names."""
IN_COMPANY = 0.2
"""The chance that another investigator is in his space."""
LIFT = 1.0
"""The worth of being set down anywhere in town."""
USUAL_SPEED = 4
SLOWEST_PACE = 3
BOTHER = 0.05
"""What a power must gain to be used at all."""
IDLE = 0.8
"""A stop that is worth less than this counts as being on the way to somewhere else."""
ERRANDS_IN_MIND = 6
FARTHEST_ERRAND = 8
"""How many links away he looks for an errand."""
DOOM_PER_ROUND = 0.65
TERROR_PER_ROUND = 0.45
UPRISING_PER_ROUND = 0.3
NEW_GATES = 0.55
GATES_PER_HAND = 0.13
"""How many gates each investigator is expected to close in a round."""
FEWEST_NEW_GATES = 0.12
STIRRED = 1 / 3
"""The chance that a Mythos card bears a given symbol."""

# Sanity and Stamina
POINTS = (2.0, 1.3, 0.85, 0.55, 0.35, 0.25)
"""The worth of the first point of Sanity or Stamina, the second, and so on. The last repeats."""
USUAL_POINT = 0.55
FULL_CURE = 3
"""How many points a full cure is taken to restore."""
MAXIMUM_POINT = 1.5
ITEM_LOST = 1.2
LOST = 4.5
ARRESTED = 3.0
DEVOURED = 14.0
WORLD_PERIL = (1.0, 0.45, 0.25, 0.1, 0.04, 0.0)
"""The chance of collapsing in an Other World, by the points that he enters it with."""
TOWN_PERIL = (1.0, 0.15, 0.06, 0.0)
"""The chance of collapsing in an encounter in town, by the points that he has."""
POINTS_ABROAD = 1.4
"""How much dearer points are in an Other World, which has no hospital, and just before one."""

# Clues, money and trophies
CLUE = 1.0
SPARE_CLUE = 0.6
HOARDED_CLUE = 0.3
"""The worth of a clue beyond what two seals cost."""
ENOUGH_TO_SEAL_ABROAD = 5.0
DOLLAR = 0.2
FULL_PURSE = 7
SPARE_DOLLAR = 0.07
DOCTORS_FEE = 2
DOLLAR_FOR_THE_DOCTOR = 0.35
DEBTORS_RESERVE = 4
DOLLAR_FOR_THE_BANK = 1.0
LOAN_PER_ROUND = 0.3
TROPHY = 1.0
"""The worth of a gate trophy, or of monster trophies with five toughness in all."""
TOUGHNESS_TAKEN = 0.3

# The town
DOOM = 2.5
LAST_DOOM = 10.0
TERROR = 1.0
MONSTER_AT_LARGE = 0.5
MONSTER_IN_THE_WAY = 0.5
"""Added for a monster in a street or at a gate."""
MONSTER_IN_A_CROWD = 0.6
"""Added for a monster when the town is at its limit."""
CROWD_PER_TERROR = 0.2
LONE_MONSTER = 1.0
WEARINESS = 0.5
"""The cost of each monster after the first in one space."""
CLUE_ON_THE_BOARD = 0.5
GATE_UNDERFOOT = 3.0
ENCOUNTER_WHEN_READY = 0.5
"""The share of his trust in encounters that is left when he should be making a seal."""

# Gates
SEAL = 9.0
CLOSING_NEAR_THE_LIMIT = (14.0, 14.0, 9.0, 4.5, 1.5, 0.0)
"""Added to a closing, by how many gates may still open, not counting those being seen to."""
CLOSING_THE_LAST = (0.0, 7.0, 4.0, 2.0, 0.0)
"""Added to a closing, by how many gates nobody is seeing to, when closing them all would win."""
HOPELESS = 0.1
"""The lowest chance of closing a gate that he reckons with."""
WAY_HOME = 1.8
CLOSING_STAKE = 3.0
"""What a failed closing check costs: a round, among the gate's monsters."""
URGENCY = 4.0
"""How many times more a failed closing check costs when the game may turn on it."""

MONSTER_AT_THE_GATE = 1.5
"""The cost of a monster that a failed closing check brings on him."""
MOST_FAILURES = 3.0
"""The most failed closing checks at one gate that he counts the cost of."""

# The far towns
DOLLAR_FOR_THE_TRAIN = 0.7
"""The worth of a dollar towards the fare, while a gate in a far town waits for somebody."""
STRANDED = 5.0
"""The cost of being in a far town without the fare home."""
STEP_TO_WAKING = (20.0, 8.0, 4.0, 2.0, 1.0)
"""The cost of a step of a town's track, by how many more it would then take to fill it."""
STEP_TO_A_BOSS = (6.0, 2.0, 1.0)
VORTEX_ODDS = (0.7, 0.45, 0.25)
"""The chance that a monster left alone ends in a vortex, by the spaces between them."""
VORTEX_STEPS_PER_GATE = 0.6
BOSS_BEATEN = 6.0
"""Added for beating a boss, whose victor has his pick of a deck, an Elder Sign included."""
BOSS_ROUNDS = 10
"""How long he expects to suffer a boss that nobody fights."""
RAID = (42.0, 30.0, 14.0, 5.0, 0.0)
"""The worth of a raid but for its spoils, by the steps that the track can take without filling."""
FREED = 1.5
"""The worth of a teammate's being let out of jail early."""
WOUND = 0.3
"""The share of the prize for beating a boss that one wound is worth."""

# Cards
CARD: dict[Deck, float] = {
    "common": 1.0,
    "unique": 2.0,
    "spell": 1.3,
    "skill": 1.6,
    "ally": 3.0,
    "deputy": 2.0,
}
"""The worth of a card that is drawn blind, by deck."""
WIDER_CHOICE = 0.2
"""The share that each card seen beyond the first adds, up to `WIDEST_CHOICE` of them."""
WIDEST_CHOICE = 2
STATUS: dict[Status, float] = {
    "blessed": 3.2,
    "cursed": -3.5,
    "retainer": 1.5,
    "loan": 0.0,
    "deputy": 4.5,
    "member": 0.3,
}
DIE: dict[CheckKind, float] = {
    "speed": 1.0,
    "sneak": 0.7,
    "fight": 1.1,
    "will": 1.0,
    "lore": 0.9,
    "luck": 0.7,
    "evade": 0.5,
    "horror": 0.6,
    "combat": 0.6,
    "spell": 0.4,
    "closing": 0.6,
}
"""The worth of one more die on every check of a kind, for the rest of the game."""
SIGN_AT_THE_GATE = 3.0
"""Added to an Elder Sign, for one who is bound for a gate and lacks the clues to seal it."""
KEEPSAKE = 0.2
"""The least that any card is worth, since it can be given up in place of a better one."""
PERK = 0.4
SEALS_AHEAD = 1.5
"""How many seals a card that cheapens them is expected to be used for."""
TOUGHNESS_OFF = 2.0
"""The worth of a card by which every monster has 1 toughness less."""
AID_DIE = 0.3
REROLL_DICE = 2
USES = 3.0
"""How often a power or a trigger that lasts will be of use."""
SECOND_COPY = 0.6
HOARDING = 0.7
"""The share of its worth for which he will use a card up."""
WEAPON_DIE = 0.6
WELL_ARMED = 6
WEAPON_DIE_WHEN_WELL_ARMED = 0.3
ONE_SHOT = 0.45
"""The share of its bonus that a weapon counts for, if it is gone once used."""
DICE_PER_SANITY = 1.0
USUAL_DEFENCES = ((0.7, 1.0, 1.0), (0.22, 0.25, 1.0), (0.08, 1.0, 0.25))
"""Shares of the cup, each with how much of a physical and of a magical bonus gets through."""
TRADE_MARGIN = 0.3
GIFT_MARGIN = 1.0
"""What a gift to a person must gain: more than one to a bot, as his hand is his own affair."""

# Checks
USUAL_SKILL = 3
USUAL_MODIFIER = -1
SPELL_STAKE = 1.5
SECOND_CHANCE = 0.5
"""The share of the gain that is at stake, when he can try again next round."""
LONGEST_FIGHT = 8
"""How many blows ahead he looks in a fight."""
READINESS: dict[Skill, float] = {"sneak": 0.5, "fight": 0.6, "will": 1.0, "lore": 0.4}
"""What hangs on a skill in a round, from monsters that he has not foreseen."""
LORE_PER_SPELL = 0.4
SPEED_IN_HAND = 0.12
CLOSING_AHEAD = (1.0, 0.6, 0.3)
"""How much the closing check counts in setting sliders, by the rounds until it is rolled."""
FIDGET = 0.005
"""The cost of each step of a slider, so that none moves for nothing."""

# The final battle
ROUNDS_PER_SEAL = 6.0
"""The rounds that one investigator needs for a seal, clues and journey included."""
ROUNDS_PER_TOWN = 2.0
"""The rounds that each extra board adds to a seal."""
USEFUL_HANDS = 4
"""The team size beyond which sealing gets no faster, for lack of clues."""
ROUNDS_TO_ARM = 7.0
EVE_OF_BATTLE = 3.5
"""How many rounds before the battle he begins to set his sliders for it."""
DIE_IN_BATTLE = 0.15
HIT = 1.0
CLUE_IN_BATTLE = 0.4
DEVOURED_IN_BATTLE = 6.0
POINT_IN_BATTLE = 0.3
ATTACK_SUFFERED = 2.5
FIGHT_IN_HAND = 0.05
VICTORY = 50.0

# Orders and claims
DUTY = 1000.0
"""Added to what an order calls for, and taken from what it rules out. It outweighs any risk."""
ORDERED = 30.0
"""The worth of an order's prize, by which clues, cards and sliders are spent on it."""
ROUND_UNDER_ORDERS = 8.0
LINK_UNDER_ORDERS = 0.4
OWN_WISHES = 1.0
"""The most that his own errands count for, in choosing where to stop on the way."""
CLAIMED = 6.0
"""The cost of taking what a person has claimed."""
# The battle in acts
RITE_AHEAD = 2.0
"""What a rite is worth beforehand, when the battle is certain."""
ROUND_AHEAD = 2.0
"""The same for the round that one open gate fewer adds to it."""
ARMING_FOR_ACTS = 0.3
"""The share of its usual worth that arming for the battle keeps."""
RITES_PACE = 0.6
"""The doom that rites take off in a round."""
RITES_A_ROUND = 1.5
RITE_KEPT = 0.3
"""The most that a rite is worth keeping for, in doom."""
LAST_ROUND = 0.5
"""The rounds that a life counts for, however near the end seems."""
SPARE_HAND = 1.5
"""What anybody adds in a round besides his own hits, as a shield or at a rite."""
LAST_POINT = 0.4
SHARES_OF_A_LIFE = (0.2, 0.18, 0.13, 0.09, 0.06, 0.04)
"""The share of his life that each point is worth. Losing the last costs `LAST_POINT` more."""
FAVOUR_IN_ACTS = 0.4
"""The share of his life that a blessing adds, and a curse takes."""
SHARE_ATTACKING = 0.7
SHARES_OF_THE_RITES = (1.0, 0.6, 0.2)
"""How likely a rite is to fall to the best at Lore, to the second and to the third."""
MAY_SHIELD = 0.3

# Stories and scars
STORY = 7.0
"""What a story well ended is worth for its own sake, beyond the gift and the grief."""
MEANS_OF_A_STORY = 0.5
"""The share of a success at a story that it is worth to hold the thing that it calls for."""
LASTING_ROUNDS = 10.0
"""The rounds that a lasting thing's worth is reckoned for."""
TIMES_MET: dict[Moment, float] = {
    "mythos": 9.0,
    "gate_opened": 5.0,
    "surge": 2.5,
    "seal_held": 2.0,
    "terror_rose": 2.0,
    "gained": 0.0,
    "upkeep": 9.0,
    "move_ended": 6.0,
    "entered_world": 1.5,
    "returned": 1.3,
    "horror_passed": 1.5,
    "evaded": 1.2,
    "monster_defeated": 2.5,
    "combat_ended": 3.0,
    "gate_closed": 1.2,
    "fell": 0.7,
}
"""How often each moment comes to an investigator in those rounds."""
TIME_IN_A_REGION = 0.5
TIME_IN_A_PLACE = 0.15
"""The share of his time that he spends in a zone such as the streets, and in one named place."""
STAYS_SO = 0.75
"""The share of the time that any other condition is taken to stay as it is now."""
FIGURE: dict[Figure, float] = {
    "focus": 0.8,
    "moves": 1.6,
    "price": -0.4,
    "cards_seen": 0.6,
    "spell_cost": -0.8,
    "seal_cost": -1.5,
    "closing_difficulty": -3.0,
    "monster_limit": 0.5,
}
"""The worth of one more of a figure, for those rounds."""
DEED = {"sealing": 6.0, "casting": 0.5, "trading": 1.0, "two_hands": 1.0}
"""The least that it costs to be forbidden a deed. What he holds for it comes on top."""
TRAIT = 2.0
"""The worth of a lasting trait that is more than a perk, such as an ability of every monster."""
CURE = 2.0
"""What a full cure costs at the refuge where he comes round: a round, and the fee."""
NEWCOMERS_HAND = 7.0

# Patrons and Harbingers
FAVOUR = 1.2
"""The least that a Patron's favour must gain, while there is time to use it better."""
FAVOUR_SHARE = 0.7
"""The share of its usual worth that it must gain."""
LAST_RESORT = 12.0
"""Added to the usual worth of a favour that closes a gate."""
PEOPLES_FAVOUR = 20.0
"""The price of one that a bot should leave to a person: it takes one only to win the game."""
HARBINGER_ROUNDS = 2.0
"""For how many rounds a gate or a monster that is left alone will count against the team."""

# The easy bot
BEGINNERS_STING = 0.8
"""What a second chance at a roll is worth to him, beyond what is at stake."""
