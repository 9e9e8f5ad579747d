"""The faces of monsters and Ancient Ones: their figures and their rules."""

from typing import assert_never, get_args

from game.games.arkham.cards.acts import Attack
from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.modifiers import (
    Adjust,
    ChangeMonsters,
    CloseLocation,
    GrantAbility,
    Modifier,
)
from game.games.arkham.cards.terms import Ability
from game.games.arkham.foes import size_up
from game.games.arkham.rules.towns.swimming import can_swim
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import Sheet
from game.games.arkham.text import far_towns, figures
from game.games.arkham.text.act_faces import check_against
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.modifiers import modifiers
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import traits
from game.text.clauses import paragraphs
from game.text.grammar import dotted, lower, quoted, sentence, signed
from game.text.language import Language, phrase
from game.text.wording import Face, Figure, Heading, Label

_RATING_PER = {
    "terror": phrase("{rating}, and 1 worse for each point of terror when it wakes"),
    "gates": phrase("{rating}, and 1 worse for each gate that is open when it wakes"),
    "monsters": phrase("{rating}, and 1 worse for each monster at large when it wakes"),
}


def monster(names: Names, kind: str, sheet: Sheet | None, blank: Face) -> Face:
    say, entry = names.say, names.catalogue.monsters[kind]
    foe = size_up(names.position, kind, sheet)
    rules = [*_guise(names, kind), *far_towns.wounds(names, kind), *_abilities(say, foe.abilities)]
    if foe.nightmarish:
        loss = counted(say, "sanity", foe.nightmarish)
        rules.append(say("Nightmarish. Lose {loss} even if you pass the Horror check.", loss=loss))
    if foe.overwhelming:
        loss = counted(say, "stamina", foe.overwhelming)
        rules.append(say("Overwhelming. Lose {loss} even if you pass the Combat check.", loss=loss))
    movement = _movement(names, entry)
    rules += movement
    if can_swim(names.position, kind):
        rules.append(say("From a landing it swims to an investigator at another."))
    for lead, effects in (
        (say("Its first hit ends the fight. If it hits you,"), entry.on_hit),
        (say("when you defeat it,"), entry.on_defeat),
    ):
        if effects:
            rules += paragraphs(say, Voice(names).tell(effects), lead)
    gait = movement[0].partition(". ")[0] if movement else ""
    moves = Label(gait, " ".join(movement).removeprefix(f"{gait}. "))
    if not movement:
        moves = Label(term(say, "movement"), say("It moves one step when its symbol comes up."))
    named = [gait, *(say.text(guise.name) for guise in entry.guises)]
    return blank._replace(
        kind=dotted(say("Mask") if entry.mask else say("Monster"), lower(term(say, entry.family))),
        rules=tuple(rules),
        figures=(
            figures.figure(say, entry.symbol, slot="left"),
            Figure(f"moves_{entry.movement}", "", moves, "right"),
            *figures.of_a_foe(say, foe),
        ),
        headings=tuple(Heading(sentence(name)) for name in named if name),
    )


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


def ancient_one(names: Names, id: str, blank: Face) -> Face:
    """Return an Ancient One's face. Once it is awake, that has only what counts in the battle."""
    say, state, entry = names.say, names.state, names.catalogue.ancient_ones[id]
    is_awake = bool(state.waking) and state.ancient_one == id
    if is_awake:
        lasting = tuple(each for each in entry.modifiers if _counts_in_battle(each))
        shown, rules = [], modifiers(names, lasting, everybody=True)
    else:
        wakes = Label(term(say, "doom"), say("It wakes when doom reaches {n}.", n=entry.doom))
        shown = [Figure("doom", str(entry.doom), wakes)]
        rules = [say("Its Masks join the monsters in the cup.")] if entry.masks else []
        rules += traits(names, entry)
    if entry.attack:
        rating = signed(state.rating if is_awake else entry.rating)
        shown.append(figures.figure(say, "combat_rating", rating)._replace(icon="combat"))
        rules += _battle(names, entry, is_awake)
        if entry.acts and EPIC_BATTLE in state.options:
            titles = ", ".join(quoted(say, say.text(act.name)) for act in entry.acts)
            rules.append(say("Its battle has three acts: {acts}.", acts=titles))
        else:
            attack = _plain_attack(names, entry.attack) if is_awake else entry.attack
            shown.append(_attack_figure(say, attack))
            lead = say("its attack, 1 harder every round:")
            rules += check_against(names, attack, attack.modifier, lead)
    else:
        rules.append(say("There is no final battle: if it wakes, the world ends."))
    kind = dotted(
        say("Ancient One"), say.text(entry.epithet), far_towns.comes_with(names, entry.needs)
    )
    return blank._replace(kind=kind, rules=tuple(rules), figures=tuple(shown))


def _counts_in_battle(modifier: Modifier) -> bool:
    """Return False for what touches only monsters, gates and places: the battle has none."""
    if isinstance(modifier, Adjust):
        return modifier.figure in ("focus", "spell_cost")
    return not isinstance(modifier, ChangeMonsters | GrantAbility | CloseLocation)


def _attack_figure(say: Language, attack: Attack) -> Figure:
    meaning = say("The check that its attack calls for. It is 1 harder every round.")
    title = say("Attack: {skill}", skill=term(say, attack.skill))
    return Figure(attack.skill, signed(attack.modifier), Label(title, meaning))


def _battle(names: Names, entry: AncientOne, is_awake: bool) -> list[str]:
    say, rules = names.say, []
    if entry.rating_per and not is_awake:
        rating = say(_RATING_PER[entry.rating_per], rating=signed(entry.rating))
        rules.append(say("In the final battle its combat rating is {rating}.", rating=rating))
    rules += _abilities(say, frozenset(entry.defences))
    if entry.on_waking and not (is_awake and names.state.battle_round):
        rules += paragraphs(say, Voice(names).tell(entry.on_waking), say("when it wakes,"))
    return rules


def _plain_attack(names: Names, attack: Attack) -> Attack:
    """Return the woken Ancient One's attack, as hard as it is in this round."""
    state = names.state
    modifier = attack.modifier - max(0, state.battle_round - 1)
    if state.showdown and state.showdown.attack:
        modifier = state.showdown.modifier
    return attack.model_copy(update={"modifier": modifier})
