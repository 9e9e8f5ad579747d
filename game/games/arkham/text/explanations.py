"""What each of the rules' words means, in a sentence or two."""

from functools import cache
from typing import get_args

from game.games.arkham.cards.terms import SKILLS, Symbol
from game.games.arkham.text.terms import term
from game.text.glossary import Glossary
from game.text.language import Language, phrase
from game.text.wording import Label

_SYMBOL = phrase(
    "Monsters with this symbol move when a Mythos card shows it, and return to the cup when a "
    "gate that bears it is closed."
)

EXPLANATIONS = {
    "speed": phrase("Gives that many movement points each turn. It shares a slider with Sneak."),
    "sneak": phrase("Rolled to slip past a monster or flee it. It shares a slider with Speed."),
    "fight": phrase("Rolled in combat, and to close gates. It shares a slider with Will."),
    "will": phrase("Rolled to bear the sight of a monster. It shares a slider with Fight."),
    "lore": phrase("Rolled to cast spells and to close gates. It shares a slider with Luck."),
    "luck": phrase("Rolled in encounters where no talent will help. It shares a slider with Lore."),
    "evade": phrase(
        "A Sneak check, modified by the monster's awareness. Fail, and you take its combat damage "
        "and must fight."
    ),
    "horror": phrase(
        "A Will check at the start of a fight, modified by the monster's horror rating. Fail, and "
        "you lose Sanity."
    ),
    "combat": phrase(
        "A Fight check, modified by weapons and the monster's combat rating. It needs as many "
        "successes as the monster has toughness."
    ),
    "spell": phrase(
        "To cast a spell, pay its cost and pass a Lore check. The cost is paid even if you fail."
    ),
    "closing": phrase(
        "A Lore or Fight check, modified by the gate. Only one who has been through the gate and "
        "come back may try."
    ),
    "check": phrase(
        "Roll a die for each point of the skill, modifiers counted. Each 5 or 6 is a success."
    ),
    "order": phrase(
        "What you tell a bot to do. It obeys at any risk, until the thing is done, withdrawn or "
        "impossible."
    ),
    "claim": phrase(
        "A gate, a monster or a place's clues that you keep for yourself. Bots leave it to you, "
        "and plan around it."
    ),
    "first": phrase(
        "Acts first in every phase, and decides for the team. A card that names him passes to the "
        "next in turn while he is lost, jailed or devoured."
    ),
    "sanity": phrase(
        "At 0 you go insane: you lose half your items and clues, and come to in the Asylum. In an "
        "Other World you are lost instead."
    ),
    "stamina": phrase(
        "At 0 you pass out: you lose half your items and clues, and come to in the Hospital. In an "
        "Other World you are lost instead."
    ),
    "money": phrase("Buys items, spells, training and a doctor's care."),
    "clues": phrase(
        "Spend one after a roll to add a die, or five to seal a gate that you have just closed."
    ),
    "focus": phrase("How many steps, in all, you may shift your sliders at each Upkeep."),
    "moves": phrase("Each takes you one step through town. You get as many as your Speed."),
    "blessed": phrase(
        "Your dice succeed on 4, 5 or 6. It ends if you roll a 1 at Upkeep, or cancels out a curse."
    ),
    "cursed": phrase(
        "Your dice succeed only on a 6. It ends if you roll a 1 at Upkeep, or with a blessing."
    ),
    "retainer": phrase("Pays $2 at each Upkeep. It ends if you then roll a 1, or if you collapse."),
    "loan": phrase(
        "$10 now, and $10 to repay. On an Upkeep roll of 1–3 you pay $1 in interest; if you "
        "cannot, the Bank takes all your items."
    ),
    "deputy": phrase(
        "The post pays $1 at each Upkeep, and comes with a revolver and the patrol wagon. There is "
        "only one."
    ),
    "member": phrase("At the Lodge you are admitted to the inner rooms, and their encounters."),
    "delayed": phrase("In your next Movement phase you neither move nor use Movement cards."),
    "explored": phrase(
        "You have been through this gate and may try to close it. Leave, and you must make the "
        "trip again."
    ),
    "exhausted": phrase("Used this turn. It is ready again at your next Upkeep."),
    "lost": phrase("You miss a turn, then reappear anywhere in town."),
    "jailed": phrase(
        "You lose half your money and miss a turn, then walk free. Nobody is arrested in an Other "
        "World."
    ),
    "devoured": phrase(
        "Gone for good. A new investigator inherits the trophies next turn, unless the final "
        "battle has begun."
    ),
    "monster_trophy": phrase(
        "A monster that you have beaten. Some places take trophies as payment, each at its "
        "toughness, as the Ancient One and Mythos cards modify it."
    ),
    "gate_trophy": phrase(
        "A gate that you have closed, worth 5 as payment. Closing the last gate wins if the team "
        "holds one for each investigator."
    ),
    "common": phrase("Guns, tools and supplies, sold at the General Store."),
    "unique": phrase("Relics, tomes and enchanted weapons, sold at the Curio Shop."),
    "skill": phrase("Training, taught at the Administration. It cannot be traded."),
    "ally": phrase("A companion, found at the Boarding House or by chance. Never traded."),
    "round": phrase("Five phases, from Upkeep to Mythos. Then the lead passes to the next seat."),
    "setup": phrase("The Ancient One is chosen, and the investigators are dealt their belongings."),
    "preparation": phrase("Before the first turn, everyone sets their sliders freely."),
    "upkeep": phrase("Cards are readied, wages paid and sliders shifted."),
    "movement": phrase("Investigators cross the town, trade, and evade or fight what they meet."),
    "encounters": phrase(
        "Whoever is in a location has an encounter or uses its service. Whoever is at a gate goes "
        "through, or tries to close it."
    ),
    "other_worlds": phrase("Whoever is in an Other World has an encounter there."),
    "mythos": phrase("A card opens a gate, drops a clue, moves the monsters and brings the news."),
    "act": phrase("A third of the Ancient One's doom. Each act has its own rule and attacks."),
    "marked": phrase(
        "The attack that is shown will fall on you at the end of the round, unless somebody "
        "shields you or draws the Circle."
    ),
    "shield": phrase(
        "In place of attacking, make a marked companion's check for them, with 2 dice more. Only "
        "you can be hurt by it, and each success after the first is a hit."
    ),
    "rites": phrase(
        "Each seal and each gate trophy powers one try at a rite: a Lore check, made in place of "
        "attacking. You may spend as many clues on rolls in a round as there are seals, or one."
    ),
    "dismissal": phrase("A rite, at Lore −1. It removes 1 doom, and works once a round."),
    "circle_rite": phrase(
        "A rite, at Lore +1. This round's attack reaches nobody, and each success after the first "
        "is a hit."
    ),
    "naming": phrase(
        "A rite, at Lore −1. Until the act ends its rule is lifted, and all have +2 to Combat "
        "checks."
    ),
    "time": phrase(
        "The battle in acts has 9 rounds, less one for each open gate, but at least 4. Then the "
        "world ends."
    ),
    "waking": phrase("The Ancient One is awake. Nothing is left but the final battle."),
    "battle_upkeep": phrase("Cards are readied and sliders shifted. Anyone may trade with anyone."),
    "battle_combat": phrase(
        "Each makes one Combat check. To remove 1 doom takes as many successes as there are "
        "investigators."
    ),
    "battle_attack": phrase("Each must withstand its attack, which grows harder every round."),
    "doom": phrase("It rises with every new gate. When the track is full, the Ancient One wakes."),
    "terror": phrase(
        "As it rises, allies leave town and shops close. It never falls, and each point costs 1 "
        "from the score."
    ),
    "gates": phrase("If open gates reach the limit, the Ancient One wakes at once."),
    "seals": phrase("No gate or monster appears at a sealed location. Six seals win the game."),
    "monsters": phrase(
        "Those in Arkham and in the Sky. Any that would pass the limit go to the Outskirts."
    ),
    "outskirts": phrase(
        "Monsters wait here when the town is full. One too many, and all return to the cup while "
        "terror rises by 1."
    ),
    "cup": phrase("All the monsters that are not in play. New ones are drawn from it at random."),
    "unstable": phrase("Gates open here, and one that is closed here can be sealed."),
    "closed": phrase(
        "Nobody can enter this location, and whoever was inside is put out in the street. An open "
        "gate there lifts the closure."
    ),
    "surge": phrase(
        "A gate is due where one is open already, and monsters pour out of every gate."
    ),
    "headline": phrase("A Mythos card whose news happens once."),
    "environment": phrase(
        "A Mythos card that stays in force until the next Environment replaces it."
    ),
    "rumor": phrase(
        "A Mythos card with a task and a deadline. Its mark shows where the task is done."
    ),
    "story": phrase(
        "Two steps of an investigator's own. A step at a place is tried there once a turn, before "
        "the encounter."
    ),
    "deadline": phrase("The rounds that a personal story still has, this one included."),
    "gift": phrase("What a personal story leaves you if you finish it in time. It is never lost."),
    "grief": phrase("What a personal story leaves you if it fails. It never passes."),
    "injury": phrase(
        "A scar that you may take on passing out, to lose nothing. The same one twice devours you."
    ),
    "madness": phrase(
        "A scar that you may take on going insane, to lose nothing. The same one twice devours you."
    ),
    "patron": phrase(
        "A friend of the whole team, below level 3. Anybody may ask a favour, while they last."
    ),
    "harbinger": phrase(
        "A rule against the team, above level 3. It holds until the Ancient One wakes."
    ),
    "follow_up": phrase(
        "A story that an encounter has set going. It comes back at the end of a Mythos phase, to "
        "the town or to the same investigator, and waits for one who is away."
    ),
    "burst": phrase(
        "If the card's location is sealed, the seal breaks and a gate opens. Every flying monster "
        "moves."
    ),
    "split_gate": phrase("Whoever enters picks either world, and it leads back from both."),
    "devouring_gate": phrase("Whoever is where it opens is devoured."),
    "doom_gate": phrase("If anyone is where it opens, doom rises by 1 more."),
    "endless_gate": phrase(
        "It is never a trophy: once closed, it is shuffled back into the stack."
    ),
    "monstrous_gate": phrase("Each failed attempt to close it lets out a monster."),
    "blood_gate": phrase("Each failed attempt to close it costs 1 Stamina."),
    "madness_gate": phrase("Each failed attempt to close it costs 1 Sanity."),
    "moving_gate": phrase(
        "It follows the arrows when a Mythos card shows its symbol. It pulls in whoever it "
        "reaches, and whoever it leaves must explore it again."
    ),
    "town_track": phrase(
        "It rises with each monster that enters one of the town's vortices. Do not let it fill."
    ),
    "raid": phrase(
        "Clues and monster trophies that are given at Upkeep are evidence. Enough of it "
        "brings a raid, which clears the town's track."
    ),
    "martial_law": phrase(
        "Whoever ends a move where there is a patrol must pass an Evade check, before facing any "
        "monster, or be arrested."
    ),
    "vortex": phrase(
        "No investigator can enter. A monster that does returns to the cup, and both terror and "
        "the town's track rise by 1."
    ),
    "depot": phrase("A train to a depot in another town costs $1 and 1 movement point."),
    **dict.fromkeys(get_args(Symbol), _SYMBOL),
    "cultist": phrase("People, more or less, who have chosen the other side."),
    "undead": phrase("They were buried once, and it did not take."),
    "beast": phrase("Hungry things out of the woods, the walls and the dark."),
    "aquatic": phrase("They come up the river from the sea."),
    "alien": phrase("Visitors from other stars and other ages."),
    "spirit": phrase("Things with little body to speak of."),
    "ambush": phrase("Once the fight has begun, you cannot flee."),
    "endless": phrase("When beaten it returns to the cup, and is no trophy."),
    "physical_resistance": phrase("Physical weapons give half their bonus, rounded up."),
    "magical_resistance": phrase("Magical weapons and spells give half their bonus, rounded up."),
    "physical_immunity": phrase("Physical weapons give no bonus."),
    "magical_immunity": phrase("Magical weapons and spells give no bonus."),
    "toughness": phrase("How many successes one Combat check needs to beat it."),
    "awareness": phrase("Added to your dice when you evade or flee it. Lower is harder."),
    "horror_rating": phrase("Added to your dice in the Horror check. Lower is harder."),
    "horror_damage": phrase("The Sanity that you lose if you fail the Horror check."),
    "combat_rating": phrase("Added to your dice in a Combat check. Lower is harder."),
    "combat_damage": phrase("The Stamina that you lose for each failed Combat or Evade check."),
    "nightmarish": phrase("You lose this much Sanity even if you pass the Horror check."),
    "overwhelming": phrase("You lose this much Stamina even if you pass the Combat check."),
    "doom_track": phrase("A point for each space on the Ancient One's track."),
    "loans": phrase("A point off for each loan that was never repaid."),
    "signs": phrase("A point off for each Elder Sign card that was used."),
    "gate_trophies": phrase("A point for each gate trophy still held."),
    "monster_trophies": phrase("A point for every three monster trophies still held."),
    "survivors": phrase("A point for each investigator who ends the game alive and sane."),
    "lurker": phrase("Every gate has a trick: it splits, moves, bites or devours. About as hard."),
    "bursts": phrase("Seven more Mythos cards, which can break a seal. About as hard."),
    "dunwich": phrase("A second town, where stray monsters raise the Dunwich Horror. Harder."),
    "innsmouth": phrase("A port under martial law, whose uprising wakes the Ancient One. Harder."),
    "kingdom": phrase("Two gates lead into a fairy tale, which you cross as a hero."),
    "epic-battle": phrase(
        "In a last battle you attack, shield each other, and work rites that your seals earned."
    ),
    "stories": phrase("Everyone has an affair of their own to settle in time, for a lasting gift."),
    "scars": phrase("If you collapse, you may keep your things and bear an Injury or a Madness."),
    "printed-rules": phrase(
        "Bursts add no doom, and each gate brings two monsters for five or more: harder for them."
    ),
}


def explain(say: Language, word: str) -> str:
    if word not in EXPLANATIONS:
        raise KeyError(f"{word!r} is not a term of Arkham Gates")
    return say(EXPLANATIONS[word])


_EVERYDAY = (
    "order",
    "claim",
    "act",
    "time",
    "deadline",
    "gift",
    "grief",
    "ally",
    "plus",
    "closing",
    "money",
    "monsters",
    "rumor",
    "dunwich",
    "innsmouth",
)


@cache
def glossary(say: Language) -> Glossary:
    terms = {word: Label(term(say, word), explain(say, word)) for word in EXPLANATIONS}
    return Glossary(terms, _EVERYDAY, proper=SKILLS)


def explained(say: Language, word: str) -> str:
    """Return the word and its meaning, as a line on a card."""
    return f"{term(say, word)}. {explain(say, word)}"
