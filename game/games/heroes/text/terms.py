"""The rules' words: the name of each, and what it means in a sentence or two."""

from functools import cache

from game.games.heroes.cards.terms import STATS
from game.games.heroes.position import EXPERIENCE_A_LEVEL, ROUND_LIMIT
from game.games.heroes.rewards import EXPERIENCE_A_MISSING_CARD, FALL_COST
from game.games.heroes.rules.equipment import ARTIFACTS
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.text.glossary import Glossary
from game.text.language import Language, phrase
from game.text.wording import Label

_CLASS = phrase("A hero's class. Some items suit only certain classes, and some cards ask for one.")
_CREATURE = phrase(
    "A type of monster. Some heroes and items have a bonus against it, and some quests ask for "
    "such a Trophy."
)
_TERRAIN = phrase(
    "A kind of terrain. A hero who is at home in it loses no Health to its locations."
)

TERMS = {
    # A hero's sheet
    "health": (
        phrase("Health"),
        phrase(
            "At 0 a hero falls: the inventory is dropped, {fall} Experience is lost, and the road "
            "begins again from Start. Passing Start restores it all."
        ),
    ),
    "mana": (phrase("Mana"), phrase("Pays for abilities. Passing Start restores it all.")),
    "attack": (
        phrase("Attack"),
        phrase("Added to the die in each round of a fight. The higher total deals damage."),
    ),
    "shot": (
        phrase("Shot"),
        phrase("Sure damage as a fight begins. A hero's Safety is taken off it."),
    ),
    "safety": (
        phrase("Safety"),
        phrase("Added to the die against locks and traps, and taken off a foe's Shot."),
    ),
    "speed": (
        phrase("Speed"),
        phrase("Added to the movement roll. A hero may stop anywhere within the total."),
    ),
    "experience": (
        phrase("Experience"),
        phrase("Every {level} points become a level. It is also all that the Junk Dealer accepts."),
    ),
    "level": (
        phrase("Level"),
        phrase(
            "Each level adds 1 Health and 1 Mana, and each of the first four brings an ability."
        ),
    ),
    "damage": (
        phrase("Damage"),
        phrase(
            "Health lost to a hit. The winner of a round deals 1 plus bonuses, and whatever is "
            "added lands with it as one hit."
        ),
    ),
    "inventory": (
        phrase("Inventory"),
        phrase(
            "Items that are not equipped. A fallen hero drops them all, and only {kept} can be "
            "taken on to the next adventure."
        ),
    ),
    "trophies": (
        phrase("Trophies"),
        phrase(
            "Cards of beaten monsters, kept until the adventure ends. Quests ask for them, and a "
            "few give a bonus."
        ),
    ),
    "companion": (
        phrase("Companion"),
        phrase(
            "Gives a bonus, and can take any part of a hit. At 0 Health its ability stops until it "
            "is healed. One to a hero."
        ),
    ),
    "dawdling": (
        phrase("Dawdling"),
        phrase("Next turn this hero does not roll, and moves only 1 sector."),
    ),
    "warrior": (phrase("Warrior"), _CLASS),
    "ranger": (phrase("Ranger"), _CLASS),
    "mage": (phrase("Mage"), _CLASS),
    "cleric": (phrase("Cleric"), _CLASS),
    "rogue": (phrase("Rogue"), _CLASS),
    # Items
    "weapon": (
        phrase("Weapon"),
        phrase(
            "A hero wields one melee weapon and one ranged. A weapon that adds to both Attack and "
            "Shot takes the place of both."
        ),
    ),
    "melee": (phrase("Melee weapon"), phrase("A weapon that adds to Attack. One at a time.")),
    "ranged": (phrase("Ranged weapon"), phrase("A weapon that adds to Shot. One at a time.")),
    "armour": (phrase("Armour"), phrase("Works while it is worn. One at a time.")),
    "artifact": (
        phrase("Artifact"),
        phrase("Works while it is equipped. Up to {artifacts} at a time."),
    ),
    "potion": (
        phrase("Potion"),
        phrase("Used once, straight from the inventory, at any fitting moment of anyone's turn."),
    ),
    "legendary": (
        phrase("Legendary item"),
        phrase("The kind of thing that songs are made about. Only one can be equipped at a time."),
    ),
    "loot": (
        phrase("Loot"),
        phrase(
            "The adventure's everyday items. Beaten monsters pay in them. Once the deck is empty, "
            "each card is paid as {instead} Experience."
        ),
    ),
    "curio": (
        phrase("Curio"),
        phrase(
            "A rarer item, found behind a lock, earned on a quest or bought in Trade. Once the "
            "deck is empty, each card is paid as {instead} Experience."
        ),
    ),
    "dealer": (
        phrase("Junk Dealer"),
        phrase(
            "Between adventures he sells what nobody found, for Experience, and buys at half the "
            "price, rounded up."
        ),
    ),
    "trade": (
        phrase("Trade"),
        phrase(
            "From the weakest up, each hero buys, sells or gives away one item, round after round, "
            "until all pass."
        ),
    ),
    # The track
    "goal": (
        phrase("The adventure's goal"),
        phrase("It marks the cards that the goal needs, and a hero who has only to reach Start."),
    ),
    "round": (
        phrase("Round"),
        phrase("A turn for each hero. If nobody has won after {rounds}, the highest level wins."),
    ),
    "start": (
        phrase("Start"),
        phrase("Heroes set out from here, and return when they fall. Passing it makes them whole."),
    ),
    "sack": (
        phrase("Dropped items"),
        phrase("They lie in a sector until a hero picks them up there, on his own turn."),
    ),
    "milestones": (
        phrase("Milestones"),
        phrase(
            "The cards on the track, turned up by whoever stops on them. A card that is dealt with "
            "gives way to a new one, while the deck lasts."
        ),
    ),
    "permanent": (
        phrase("Permanent"),
        phrase(
            "This card stays for the whole adventure. A monster heals when it is beaten, and pays "
            "each hero only once."
        ),
    ),
    "neutral": (phrase("Neutral"), phrase("This monster fights only if it is attacked.")),
    "beast": (phrase("Beast"), _CREATURE),
    "spirit": (phrase("Spirit"), _CREATURE),
    "elemental": (phrase("Elemental"), _CREATURE),
    "undead": (phrase("Undead"), _CREATURE),
    "outlaw": (phrase("Outlaw"), _CREATURE),
    "serpent": (phrase("Serpent"), _CREATURE),
    "forest": (phrase("Forest"), _TERRAIN),
    "marsh": (phrase("Marsh"), _TERRAIN),
    "water": (phrase("Water"), _TERRAIN),
    "field": (phrase("Field"), _TERRAIN),
    "mountain": (phrase("Mountain"), _TERRAIN),
    "village": (phrase("Village"), _TERRAIN),
    "road": (phrase("Road"), _TERRAIN),
    # Rolls and hits
    "move": (
        phrase("Movement"),
        phrase("A die plus Speed. The hero goes forward at least 1 sector, and at most the total."),
    ),
    "trial": (phrase("Trial"), phrase("A die plus the parameter must reach the difficulty.")),
    "roll": (phrase("Roll of the die"), phrase("One die, and the card says what comes of it.")),
    "harm": (
        phrase("Mishap"),
        phrase("A card is about to take Health. Powers can soften it, and a companion share it."),
    ),
    "volley": (
        phrase("Shots"),
        phrase("A fight opens with both sides' Shots, which land together. No dice are rolled."),
    ),
    "lull": (
        phrase("Between rounds"),
        phrase("Anyone may use a power. Once a round has been fought, the attacker may retreat."),
    ),
    "clash": (
        phrase("Round of the fight"),
        phrase(
            "Each side rolls a die and adds Attack. The higher deals damage; a tie hurts nobody."
        ),
    ),
    "retreat": (
        phrase("Retreat"),
        phrase(
            "The attacker takes 1 damage, goes back a sector, meets what lies there and ends the "
            "turn. A monster keeps its wounds."
        ),
    ),
    # Options
    "lean-dealer": (
        phrase("A bare stall"),
        phrase(
            "A harder game: Loot and Curios that nobody found are discarded, and never reach the "
            "Junk Dealer."
        ),
    ),
    "no-level-cap": (
        phrase("No highest level"),
        phrase("Heroes rise past level 4, gaining Health and Mana but no new abilities."),
    ),
    # When a player is asked to meddle
    "always": (
        phrase("Always ask"),
        phrase("Play stops for you whenever you have a power that could be used."),
    ),
    "smart": (
        phrase("Ask when it matters"),
        phrase(
            "Play stops for you when a power could help in your own fight, turn a trial, or decide "
            "whether somebody falls."
        ),
    ),
    "never": (
        phrase("Never ask"),
        phrase(
            "You use powers only at your own decisions: never after a roll, nor on others' turns."
        ),
    ),
}


def term(say: Language, word: str) -> str:
    return say(TERMS[word][0])


def explain(say: Language, word: str) -> str:
    return say(
        TERMS[word][1],
        fall=FALL_COST,
        instead=EXPERIENCE_A_MISSING_CARD,
        level=EXPERIENCE_A_LEVEL,
        rounds=ROUND_LIMIT,
        kept=ITEMS_KEPT,
        artifacts=ARTIFACTS,
    )


_EVERYDAY = ("trade", "start", "round", "water", "road", "move")


@cache
def glossary(say: Language) -> Glossary:
    terms = {word: Label(term(say, word), explain(say, word)) for word in TERMS}
    return Glossary(terms, _EVERYDAY, proper=STATS)
