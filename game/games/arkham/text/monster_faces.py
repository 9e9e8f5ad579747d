"""The faces of monsters and Ancient Ones: what kind each is, and its rules."""

from typing import assert_never, get_args

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.terms import Ability
from game.games.arkham.foes import Foe, size_up
from game.games.arkham.state import Sheet
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import traits
from game.text.clauses import paragraphs
from game.text.grammar import dotted, lower, signed
from game.text.language import Language, phrase

_RATING_PER = {
    "terror": phrase("{rating}, and 1 worse for each point of terror when it wakes"),
    "gates": phrase("{rating}, and 1 worse for each gate that is open when it wakes"),
    "monsters": phrase("{rating}, and 1 worse for each monster at large when it wakes"),
}


def monster(names: Names, kind: str, sheet: Sheet | None) -> tuple[str, list[str]]:
    say, entry = names.say, names.catalogue.monsters[kind]
    foe = size_up(names.position, kind, sheet)
    rules = [*_guise(names, kind), *figures(say, foe), *_abilities(say, foe.abilities)]
    if foe.nightmarish:
        loss = counted(say, "sanity", foe.nightmarish)
        rules.append(say("Nightmarish. Lose {loss} even if you pass the Horror check.", loss=loss))
    if foe.overwhelming:
        loss = counted(say, "stamina", foe.overwhelming)
        rules.append(say("Overwhelming. Lose {loss} even if you pass the Combat check.", loss=loss))
    rules += _movement(names, entry)
    for lead, effects in (
        (say("Its first hit ends the fight. If it hits you,"), entry.on_hit),
        (say("when you defeat it,"), entry.on_defeat),
    ):
        if effects:
            rules += paragraphs(say, Voice(names).tell(effects), lead)
    family, symbol = lower(term(say, entry.family)), lower(term(say, entry.symbol))
    return dotted(say("Mask") if entry.mask else say("Monster"), family, symbol), rules


def _guise(names: Names, kind: str) -> list[str]:
    say, combat, guises = names.say, names.state.combat, names.catalogue.monsters[kind].guises
    if combat and combat.foe == kind and combat.guise is not None:
        guise = guises[combat.guise]
        return [f"{say.text(guise.name)}. {say.text(guise.story)}"]
    ever_new = say(
        "Its horror, combat and abilities are drawn anew for each fight; these are the usual. "
        "Only a fight removes it, and it is no trophy."
    )
    return [ever_new] if guises else []


def figures(say: Language, foe: Foe) -> list[str]:
    """Return the lines that give a foe's toughness and awareness, its horror and its combat."""

    def threat(rating: str, modifier: int, damage: str) -> str:
        return dotted(f"{term(say, rating)} {signed(modifier)}", damage)

    def costs(damage: str) -> str:
        return say("damage {damage}", damage=damage)

    sanity = costs(counted(say, "sanity", foe.horror_damage)) if foe.horror_damage else ""
    stamina = costs(counted(say, "stamina", foe.combat_damage)) if foe.combat_damage else ""
    return [
        dotted(
            f"{term(say, 'toughness')} {foe.toughness}",
            f"{term(say, 'awareness')} {signed(foe.awareness)}",
        ),
        threat("horror_rating", foe.horror_rating, sanity)
        if foe.horrifies
        else say("No Horror check"),
        threat("combat_rating", foe.combat_rating, stamina),
    ]


def _abilities(say: Language, abilities: frozenset[str]) -> list[str]:
    held = (each for each in get_args(Ability) if each in abilities)
    return [explained(say, ability) for ability in held]


def _movement(names: Names, entry: Monster) -> list[str]:
    say = names.say
    match entry.movement:
        case "normal":
            return []
        case "stationary":
            return [say("Stationary. It never moves.")]
        case "fast":
            return [say("Fast. It moves two steps at a time.")]
        case "flying":
            return [say("Flying. It swoops on an investigator in a street, or takes to the Sky.")]
        case "stalking":
            return [say("Stalker. It jumps to the nearest investigator who is in a location.")]
        case "lurking":
            lead = say("Lurker. It stays where it is; whenever its symbol comes up,")
            return paragraphs(say, Voice(names).tell(entry.on_move), lead)
        case _:
            assert_never(entry.movement)


def ancient_one(names: Names, id: str) -> tuple[str, list[str]]:
    say, entry = names.say, names.catalogue.ancient_ones[id]
    rules = [say("It wakes when doom reaches {n}.", n=entry.doom)]
    if entry.masks:
        rules.append(say("Its Masks join the monsters in the cup."))
    rules += traits(names, entry)
    return dotted(say("Ancient One"), say.text(entry.epithet)), rules + _battle(names, id, entry)


def _battle(names: Names, id: str, entry: AncientOne) -> list[str]:
    say, state = names.say, names.state
    if entry.attack is None:
        return [say("There is no final battle: if it wakes, the world ends.")]
    rating = signed(entry.rating)
    if state.waking and state.ancient_one == id:
        rating = signed(state.rating)
    elif entry.rating_per:
        rating = say(_RATING_PER[entry.rating_per], rating=rating)
    rules = [say("In the final battle its combat rating is {rating}.", rating=rating)]
    rules += _abilities(say, frozenset(entry.defences))
    if entry.on_waking:
        rules += paragraphs(say, Voice(names).tell(entry.on_waking), say("when it wakes,"))
    attack = entry.attack
    check = fx.Check.model_construct(
        do="check", skill=attack.skill, modifier=attack.modifier, failure=attack.failure
    )
    lead = say("its attack, 1 harder every round:")
    return rules + paragraphs(say, Voice(names).tell((check,)), lead)
