"""The names of the rules' words. A word with two senses, such as "spell", has one name."""

from game.games.arkham.cards.terms import CheckKind, Family, Skill
from game.text.language import Language, phrase

TERMS = {
    # Skills and checks
    "speed": phrase("Speed"),
    "sneak": phrase("Sneak"),
    "fight": phrase("Fight"),
    "will": phrase("Will"),
    "lore": phrase("Lore"),
    "luck": phrase("Luck"),
    "evade": phrase("Evade"),
    "horror": phrase("Horror"),
    "combat": phrase("Combat"),
    "spell": phrase("Spell"),
    "closing": phrase("Closing"),
    "check": phrase("Check"),
    "order": phrase("Order"),
    "claim": phrase("Claim"),
    # An investigator's sheet
    "first": phrase("First player"),
    "sanity": phrase("Sanity"),
    "stamina": phrase("Stamina"),
    "money": phrase("Money"),
    "clues": phrase("Clues"),
    "focus": phrase("Focus"),
    "moves": phrase("Movement points"),
    "blessed": phrase("Blessed"),
    "cursed": phrase("Cursed"),
    "retainer": phrase("Retainer"),
    "loan": phrase("Bank loan"),
    "deputy": phrase("Deputy"),
    "member": phrase("Lodge member"),
    "delayed": phrase("Delayed"),
    "explored": phrase("Explored"),
    "exhausted": phrase("Exhausted"),
    "lost": phrase("Lost between worlds"),
    "jailed": phrase("In jail"),
    "devoured": phrase("Devoured"),
    "monster_trophy": phrase("Monster trophy"),
    "gate_trophy": phrase("Gate trophy"),
    # Decks
    "common": phrase("Common item"),
    "unique": phrase("Unique item"),
    "skill": phrase("Skill"),
    "ally": phrase("Ally"),
    # Phases
    "round": phrase("Round"),
    "setup": phrase("Setting up"),
    "preparation": phrase("Preparation"),
    "upkeep": phrase("Upkeep"),
    "movement": phrase("Movement"),
    "encounters": phrase("Arkham Encounters"),
    "other_worlds": phrase("Other World Encounters"),
    "mythos": phrase("Mythos"),
    "act": phrase("Act"),
    "marked": phrase("Marked"),
    "shield": phrase("Shield"),
    "rites": phrase("Rites"),
    "dismissal": phrase("Dismissal"),
    "circle_rite": phrase("The Circle"),
    "naming": phrase("The Naming"),
    "time": phrase("Rounds left"),
    "waking": phrase("The awakening"),
    "battle_upkeep": phrase("Regrouping"),
    "battle_combat": phrase("The investigators strike"),
    "battle_attack": phrase("The Ancient One strikes"),
    # The town
    "doom": phrase("Doom"),
    "terror": phrase("Terror"),
    "gates": phrase("Open gates"),
    "seals": phrase("Seals"),
    "monsters": phrase("Monsters"),
    "outskirts": phrase("Outskirts"),
    "cup": phrase("The cup"),
    "unstable": phrase("Unstable location"),
    "closed": phrase("Closed doors"),
    # Mythos cards
    "surge": phrase("Monster surge"),
    "burst": phrase("Gate burst"),
    "headline": phrase("Headline"),
    "environment": phrase("Environment"),
    "rumor": phrase("Rumor"),
    "patron": phrase("Patron"),
    "harbinger": phrase("Harbinger"),
    "follow_up": phrase("Follow-up"),
    "story": phrase("Personal story"),
    "deadline": phrase("Rounds left"),
    "gift": phrase("Gift"),
    "grief": phrase("Grief"),
    "injury": phrase("Injury"),
    "madness": phrase("Madness"),
    # Strange gates
    "split_gate": phrase("Split gate"),
    "devouring_gate": phrase("Devouring gate"),
    "doom_gate": phrase("Gate of doom"),
    "endless_gate": phrase("Endless gate"),
    "monstrous_gate": phrase("Monstrous gate"),
    "blood_gate": phrase("Gate of blood"),
    "madness_gate": phrase("Gate of madness"),
    "moving_gate": phrase("Moving gate"),
    # The extra boards
    "town_track": phrase("Town track"),
    "raid": phrase("Raid"),
    "martial_law": phrase("Martial law"),
    "vortex": phrase("Vortex"),
    "depot": phrase("Depot"),
    # Symbols
    "circle": phrase("Circle"),
    "crescent": phrase("Crescent"),
    "diamond": phrase("Diamond"),
    "hexagon": phrase("Hexagon"),
    "plus": phrase("Cross"),
    "slash": phrase("Slash"),
    "square": phrase("Square"),
    "star": phrase("Star"),
    "triangle": phrase("Triangle"),
    # Monsters
    "cultist": phrase("Cultist"),
    "undead": phrase("Undead"),
    "beast": phrase("Beast"),
    "aquatic": phrase("Aquatic"),
    "alien": phrase("Alien"),
    "spirit": phrase("Spirit"),
    "ambush": phrase("Ambush"),
    "endless": phrase("Endless"),
    "physical_resistance": phrase("Physical resistance"),
    "magical_resistance": phrase("Magical resistance"),
    "physical_immunity": phrase("Physical immunity"),
    "magical_immunity": phrase("Magical immunity"),
    "toughness": phrase("Toughness"),
    "awareness": phrase("Awareness"),
    "horror_rating": phrase("Horror rating"),
    "horror_damage": phrase("Horror damage"),
    "combat_rating": phrase("Combat rating"),
    "combat_damage": phrase("Combat damage"),
    "nightmarish": phrase("Nightmarish"),
    "overwhelming": phrase("Overwhelming"),
    # The score
    "doom_track": phrase("Doom track"),
    "loans": phrase("Unpaid loans"),
    "signs": phrase("Elder Signs used"),
    "gate_trophies": phrase("Gate trophies"),
    "monster_trophies": phrase("Monster trophies"),
    "survivors": phrase("Sane survivors"),
    # Options
    "lurker": phrase("Strange gates"),
    "bursts": phrase("Gate bursts"),
    "dunwich": phrase("Dunwich"),
    "innsmouth": phrase("Innsmouth"),
    "kingdom": phrase("The Thrice-Nine Kingdom"),
    "printed-rules": phrase("Printed rules"),
    "epic-battle": phrase("The battle in acts"),
    "stories": phrase("Personal stories"),
    "scars": phrase("Scars"),
}


def term(say: Language, word: str) -> str:
    if word not in TERMS:
        raise KeyError(f"{word!r} is not a term of Arkham Gates")
    return say(TERMS[word])


def genitive(say: Language, word: CheckKind | str) -> str:
    """Return a skill, a kind of check or a resource as it stands in "a Will check"."""
    return {
        "speed": say.within("genitive", "Speed"),
        "sneak": say.within("genitive", "Sneak"),
        "fight": say.within("genitive", "Fight"),
        "will": say.within("genitive", "Will"),
        "lore": say.within("genitive", "Lore"),
        "luck": say.within("genitive", "Luck"),
        "evade": say.within("genitive", "Evade"),
        "horror": say.within("genitive", "Horror"),
        "combat": say.within("genitive", "Combat"),
        "spell": say.within("genitive", "Spell"),
        "closing": say.within("genitive", "Closing"),
        "sanity": say.within("genitive", "Sanity"),
        "stamina": say.within("genitive", "Stamina"),
        "money": say.within("genitive", "money"),
        "clues": say.within("genitive", "clues"),
    }[word]


def family_genitive(say: Language, family: Family | None) -> str:
    """Return a family, or with None all monsters, as it stands in "against cultists"."""
    return {
        None: say.within("genitive", "monsters"),
        "cultist": say.within("genitive", "cultists"),
        "undead": say.within("genitive", "undead"),
        "beast": say.within("genitive", "beasts"),
        "aquatic": say.within("genitive", "aquatic monsters"),
        "alien": say.within("genitive", "aliens"),
        "spirit": say.within("genitive", "spirits"),
    }[family]


def check_title(say: Language, kind: CheckKind, skill: Skill) -> str:
    if kind == skill:
        return say("{kind} check", kind=genitive(say, kind))
    return say("{kind} check ({skill})", kind=genitive(say, kind), skill=term(say, skill))
