"""What a hero, an item or a companion does without being asked."""

from collections.abc import Mapping
from typing import Literal, assert_never

from game.games.heroes.cards.terms import MOST_DANGER, STATS, Creature, Stance, Stat, Terrain
from game.games.heroes.cards.traits import (
    AtHome,
    Bonus,
    HasKnack,
    Knack,
    Modifier,
    Moment,
    Traits,
    Trigger,
)
from game.games.heroes.text.conditions import stated
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.names import Names
from game.text.clauses import Clause, Outcome, inline
from game.text.grammar import sentence, signed
from game.text.language import Language, phrase

_BONUSES: dict[Stat | Literal["damage"], str] = {
    "health": phrase("{amount} Health"),
    "mana": phrase("{amount} Mana"),
    "attack": phrase("{amount} Attack"),
    "shot": phrase("{amount} Shot"),
    "safety": phrase("{amount} Safety"),
    "speed": phrase("{amount} Speed"),
    "damage": phrase("{amount} damage"),
}
_FOES: dict[Creature | Literal["hero"], str] = {
    "beast": phrase("against beasts"),
    "spirit": phrase("against spirits"),
    "elemental": phrase("against elementals"),
    "undead": phrase("against the undead"),
    "outlaw": phrase("against outlaws"),
    "serpent": phrase("against serpents"),
    "hero": phrase("against heroes"),
}
_STANCES: dict[Stance, str] = {
    "strike": phrase("when you Strike"),
    "press": phrase("when you Press"),
    "guard": phrase("when you Guard"),
}
_LOCATIONS: dict[Terrain, str] = {
    "forest": phrase("forest locations"),
    "marsh": phrase("marsh locations"),
    "water": phrase("water locations"),
    "field": phrase("field locations"),
    "mountain": phrase("mountain locations"),
    "village": phrase("village locations"),
    "road": phrase("road locations"),
}


def bonus(say: Language, to: Stat | Literal["damage"], amount: int) -> str:
    return say(_BONUSES[to], amount=signed(amount))


def bonuses(say: Language, amounts: Mapping[Stat, int]) -> list[str]:
    return [bonus(say, stat, amounts[stat]) for stat in STATS if amounts.get(stat)]


def traits(names: Names, card: Traits) -> list[str]:
    """Return a paragraph for each of a card's modifiers and triggers."""
    modifiers = [sentence(_modifier(names.say, each)) for each in card.modifiers]
    return modifiers + [_trigger(names, each) for each in card.triggers]


def _modifier(say: Language, modifier: Modifier) -> str:
    match modifier:
        case Bonus():
            text = bonus(say, modifier.to, modifier.amount)
            if modifier.against:
                text = f"{text} {say(_FOES[modifier.against])}"
            if modifier.stance:
                text = f"{text} {say(_STANCES[modifier.stance])}"
            if modifier.when:
                condition = stated(say, modifier.when)
                text = say("{bonus} while {condition}", bonus=text, condition=condition)
            return text
        case AtHome():
            return say(
                "{locations} cost you no Health", locations=say(_LOCATIONS[modifier.terrain])
            )
        case HasKnack():
            return _knack(say, modifier.knack)
        case _:
            assert_never(modifier)


def _knack(say: Language, knack: Knack) -> str:
    match knack:
        case "wins_ties":
            return say("you win tied rounds in a fight")
        case "plunders":
            return say("a monster that pays Loot pays you 1 card more")
        case "haggles":
            return say("the Junk Dealer charges you 1 Experience less, though never less than 1")
        case "lands_softly":
            return say("a fall costs you no Experience")
        case "slips_away":
            return say("a retreat costs you no Health")
        case "passes_by":
            return say("no card can bar your way")
        case "ripostes":
            return say("when you Guard and win the round, you deal damage too")
        case "presses_safely":
            return say("when you Press and lose the round, you take no extra damage")
        case "reaches_far":
            return say("at a distance, your damage reaches twice as far")
        case "hoards_tricks":
            return say("you can hold 1 more Trick")
        case _:
            assert_never(knack)


def _trigger(names: Names, trigger: Trigger) -> str:
    say = names.say
    lead = _moment(say, trigger.on)
    if trigger.when:
        lead += " " + say("if {condition},", condition=stated(say, trigger.when))
    return inline(
        say, [Clause("", outcomes=[Outcome(lead, EffectWriter(names).tell(trigger.then))])]
    )


def _moment(say: Language, moment: Moment) -> str:
    match moment:
        case "turn_began":
            return say("when your turn begins,")
        case "came_home":
            return say("when you reach or pass Start,")
        case "monster_defeated":
            return say("when you beat a monster,")
        case "duel_won":
            return say("when you beat another hero,")
        case "lock_opened":
            return say("when you open a lock,")
        case "trial_failed":
            return say("when you fail at a lock, a trap or any other trial,")
        case "fell":
            return say("when you fall,")
        case "rival_fell":
            return say("when a rival falls,")
        case "danger_braved":
            return say("when you land on a face-down card of danger {n},", n=MOST_DANGER)
        case "tidings_played":
            return say("when you play out Tidings,")
        case "trick_played":
            return say("when you play a Trick,")
        case "meddled":
            return say("when you first meddle in a rival's turn,")
        case "bargain_struck":
            return say("when you strike a bargain,")
        case "retreated":
            return say("when you retreat,")
        case _:
            assert_never(moment)
