"""The words of fights and of meddling, which `terms` fills in and serves with the rest."""

from game.text.language import phrase

FIGHT_TERMS = {
    # The course of a fight
    "volley": (
        phrase("Shots"),
        phrase("A fight opens with both sides' Shots, which land together. No dice are rolled."),
    ),
    "lull": (
        phrase("Between rounds"),
        phrase(
            "The monster shows its move, and the hero takes a stance. Anyone may use a power. "
            "Once a round has been fought, the attacker may retreat."
        ),
    ),
    "clash": (
        phrase("Round of the fight"),
        phrase(
            "Each side rolls a die and adds Attack. The higher deals damage; a tie is rolled "
            "again, in the same stances."
        ),
    ),
    "retreat": (
        phrase("Retreat"),
        phrase(
            "The attacker takes 1 damage, goes back a sector, meets what lies there and ends the "
            "turn. A monster keeps its wounds."
        ),
    ),
    # Stances
    "stance": (
        phrase("Stance"),
        phrase(
            "A hero's choice for one round: Strike, Press or Guard. In a duel the defender "
            "chooses second."
        ),
    ),
    "strike": (
        phrase("Strike"),
        phrase("The plain stance: whoever wins the round deals the usual damage."),
    ),
    "press": (
        phrase("Press"),
        phrase("A stance: whoever wins the round, hero or foe, deals 1 more damage."),
    ),
    "guard": (
        phrase("Guard"),
        phrase(
            "A stance, for {guard} Mana: the hero takes 1 less damage. A win deals none, but "
            "gives +{opening} Attack next round."
        ),
    ),
    "fight_it_out": (
        phrase("Fight it out"),
        phrase(
            "Offered against a monster when the chance is {sure}% or more. The best stance is "
            "taken for you each round, for as long as the chance holds."
        ),
    ),
    # Monsters' moves
    "monster_move": (
        phrase("Monster's move"),
        phrase(
            "Before each round a monster shows one of the moves on its card, at random. It holds "
            "for that round."
        ),
    ),
    "swipe": (phrase("Swipe"), phrase("A plain blow, with nothing up its sleeve.")),
    "lunge": (phrase("Lunge"), phrase("If it wins the round, it deals {deals} more damage.")),
    "ward": (
        phrase("Ward"),
        phrase(
            "It has {against_strike} Attack against a Strike, and {against_press} against a Press."
        ),
    ),
    "feint": (
        phrase("Feint"),
        phrase(
            "It has {against_press} Attack against a Press, and {against_strike} against a Strike."
        ),
    ),
    "howl": (
        phrase("Howl"),
        phrase(
            "Unless hurt this round, it gains {rage} Attack for the fight, up to {most_rage}. It "
            "has {against_strike} against a Strike, and {against_press} against a Press."
        ),
    ),
    "reel": (phrase("Reel"), phrase("If it loses the round, it takes {takes} more damage.")),
    "sap": (phrase("Sap"), phrase("If it hurts the hero, it also drains {saps} Mana.")),
    "leech": (
        phrase("Leech"),
        phrase(
            "If it hurts the hero, it recovers {mends} Health. It has {against_strike} Attack "
            "against a Strike, and {against_press} against a Press."
        ),
    ),
    # Meddling
    "distance": (
        phrase("At a distance"),
        phrase(
            "With no fight or roll under way, a power's damage reaches a face-up monster, or a "
            "hero not on Start, within {reach} sectors. A monster killed so pays its Experience, "
            "and leaves its Loot where it lay."
        ),
    ),
    "bargain": (
        phrase("Bargain"),
        phrase(
            "An offer, a threat or a plea. Its price is up to {fee} Experience, a Trick or an "
            "inventory item. It may be countered once, and is binding."
        ),
    ),
    "offer": (phrase("Offer"), phrase("A bargain: pay, and I use this power to help you.")),
    "threat": (
        phrase("Threat"),
        phrase(
            "A bargain: pay, or I use this power against you. Once paid, it binds for the rest of"
            " the turn."
        ),
    ),
    "plea": (
        phrase("Plea"),
        phrase("A bargain: a hero in trouble names a reward for whoever will help."),
    ),
}
