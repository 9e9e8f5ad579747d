"""What the hard bot expects of the game. Its prices are in `prices`, and the race's in `race`."""

# The race
USUAL_DOOM_LEFT = 8
"""The steps left on the doom track at which one doom is worth its usual price."""
NO_DOOM_LEFT = 0.4
"""A full track counts as this many steps, since the battle may still be won."""
USUAL_LULL = 0.3
"""The chance of two Mythos phases with no new gate."""
USUAL_COLLAPSE = 6.0
"""The cost of a collapse, with the items and clues that it takes."""
HELD_UP = 0.5
"""The cost of beginning a move beside a monster, apart from the harm that it does."""

# Before the battle
USUAL_RATING_COUNT = 3
"""The lowest count that he expects of what an Ancient One's `rating_per` counts."""
USUAL_WOUNDS = 1
HITS_IN_HAND = 2.0
"""What his clues and a last blessing will add to each investigator's hits."""
HITS_PER_ROUND = 0.15
"""The hits that each round of arming before the battle adds for each investigator."""
WAKING_SOON = ((0.5, 0.25, 0.12), (0.1, 0.25, 0.2), (0.0, 0.08, 0.15))
"""With 1, 2 or 3 doom to go, the chances that the Ancient One wakes in each of three rounds."""
POINT_LASTS = 0.7
"""The chance that a wound or a cure lasts a round."""
STAYS_CLEAN = 0.85
"""The chance that one who has no monster trophy still has none a round later."""
GATE_STAYS_SHUT = 0.88
"""The chance that a closed gate stays closed for a round."""

# In the battle
BATTLE_HORIZON = 9
"""How many rounds of the battle he foresees. By then it is won or lost."""
SHARES_OF_THE_BATTLE = (0.25, 0.23, 0.2, 0.15)
"""The share of all hits that falls in each of the battle's first rounds."""
BATTLE_STEEPNESS = 8.5
"""The log odds of winning the battle, per unit of log(hits foreseen / hits needed)."""
HITS_PER_CLUE = 0.5
AID_IN_BATTLE = 0.3
"""The share of the rounds in which he can use an aid that he must pay for."""
HAND_IN_BATTLE = 0.05
"""The share of a hand's usual worth that it keeps, for what the forecast passes over."""
CLUE_RESERVE = 0.7
"""The share of a failed check's cost that he counts on a clue to save."""

# The search
DOUBT = 3.0
"""How far behind the best plan another may be, and still be rehearsed."""
PLANS_REHEARSED = 4
TRUST_IN_A_PLAN = 20
"""How many playouts a plan's own score counts for."""
