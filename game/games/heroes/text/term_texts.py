"""The name and the meaning of each of the rules' words, which `terms` fills in and serves."""

from game.games.heroes.text.fight_terms import FIGHT_TERMS
from game.text.language import phrase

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
            "At 0 a hero falls: drops the inventory, loses {fall} Experience, draws a Trick and "
            "begins again from Start. Passing Start restores it all."
        ),
    ),
    "mana": (
        phrase("Mana"),
        phrase("Pays for abilities, and for a Guard. Passing Start restores it all."),
    ),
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
        phrase(
            "Every {level} points become a level. It also pays the Junk Dealer, and rivals who "
            "drive a bargain."
        ),
    ),
    "level": (
        phrase("Level"),
        phrase(
            "Each level adds 1 Health and 1 Mana. The first four each bring an ability, and every"
            " new one a Talent."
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
    "glory": (
        phrase("Glory"),
        phrase(
            "Won by a goal's stages, Tidings and quests, by meddling with a Trick, and by beating "
            "the last adventure's winner in a duel. It is kept through the campaign, and buys "
            "boons."
        ),
    ),
    "trick": (
        phrase("Trick"),
        phrase(
            "A card for one use, at no Mana, on anyone's turn. A hero holds up to {tricks}, face "
            "up, and draws one on passing Start and on falling."
        ),
    ),
    "talent": (
        phrase("Talent"),
        phrase(
            "With each new level a hero takes one of two, for the whole campaign. At the highest "
            "level, another costs {level} Experience."
        ),
    ),
    "boon": (
        phrase("Boon"),
        phrase(
            "Lasts until the adventure ends. Boons are bought with Glory before each adventure "
            "but the first, and in the last before any movement roll."
        ),
    ),
    "curse": (
        phrase("Boon or curse"),
        phrase(
            "Given by a card, and never sold. Wanted or not, it stays until the adventure ends."
        ),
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
        phrase(
            "Only one can be equipped at a time. A legendary weapon, armour or artifact also "
            "takes the usual place of its type."
        ),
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
            "From the weakest up, each hero has a first pick of one item. Then each in turn buys,"
            " sells, gives and swaps at will."
        ),
    ),
    # The track
    "goal": (
        phrase("The adventure's goal"),
        phrase("It marks the cards that the goal needs, and a hero who has only to reach Start."),
    ),
    "stage": (
        phrase("Stage of the goal"),
        phrase("A step on the way to winning. It pays Glory to the hero who takes it."),
    ),
    "boss": (
        phrase("Boss"),
        phrase(
            "The monster that the goal rests on. Between fights it rallies to half its Health, "
            "and it cannot be finished at a distance. Each hero's first wound on it in a fight "
            "pays Glory."
        ),
    ),
    "band": (
        phrase("Band"),
        phrase(
            "A boss's henchmen: any monsters of the type that the goal names. It has 1 more "
            "Attack for each that its attacker has yet to beat."
        ),
    ),
    "twist": (
        phrase("Twist"),
        phrase(
            "A different telling of an adventure, drawn or picked at setup. It changes the goal, "
            "the track or a rule."
        ),
    ),
    "round": (
        phrase("Round"),
        phrase("A turn for each hero. If nobody has won after {rounds}, the highest level wins."),
    ),
    "start": (
        phrase("Start"),
        phrase(
            "Heroes set out from here, and return when they fall. Passing it makes them whole, "
            "and gives a Trick."
        ),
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
    "back": (
        phrase("Card back"),
        phrase("A face-down Milestone shows its omen, which hints at its kind, and its danger."),
    ),
    "omen": (
        phrase("Omen"),
        phrase("The picture on a Milestone's back: tracks, smoke or a glint."),
    ),
    "tracks": (phrase("Tracks"), phrase("An omen on a Milestone's back: mostly monsters.")),
    "smoke": (
        phrase("Smoke"),
        phrase("An omen on a Milestone's back: mostly people, rest and quests."),
    ),
    "glint": (phrase("Glint"), phrase("An omen on a Milestone's back: mostly locks and traps.")),
    "danger": (phrase("Danger"), phrase("From 1 to {danger} skulls. More danger pays more.")),
    "tidings": (
        phrase("Tidings"),
        phrase(
            "A Milestone turned up ahead of the heroes. Whoever plays it out within {tidings} "
            "rounds gains Glory equal to its danger."
        ),
    ),
    "sequel": (
        phrase("Sequel"),
        phrase(
            "It is in no deck. Once the card that it follows has been played out, it comes as "
            "Tidings."
        ),
    ),
    "common": (
        phrase("Common card"),
        phrase("It belongs to no one adventure, and may turn up in any, once in a campaign."),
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
    **FIGHT_TERMS,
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
        phrase("Heroes rise past level 4, gaining Health, Mana and Talents but no new abilities."),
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
