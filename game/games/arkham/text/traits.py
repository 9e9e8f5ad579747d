"""The standing text of a card: its weapon, its modifiers, its triggers and its power."""

from itertools import groupby
from typing import assert_never

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.conditions import IsAt
from game.games.arkham.cards.horrors import AncientOne
from game.games.arkham.cards.mythos import Environment, Rumor
from game.games.arkham.cards.people import Weapon
from game.games.arkham.cards.traits import (
    Action,
    Aid,
    Banishing,
    Moment,
    Power,
    Sealing,
    TownTraits,
    Traits,
    Trigger,
    Ward,
)
from game.games.arkham.text.amounts import dice, spent, up_to_toughness
from game.games.arkham.text.conditions import stated, where
from game.games.arkham.text.effects import Voice, a_check, goes_without_saying, without_doubt
from game.games.arkham.text.modifiers import modifiers
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import family_genitive, genitive
from game.text.clauses import YOU, Clause, Outcome, paragraphs
from game.text.grammar import all_of, one_of, sentence, sentences, signed, with_comma
from game.text.language import Language, phrase

_FOR_ALL: dict[Moment, str] = {
    "mythos": phrase("at the end of each Mythos phase but the opening one,"),
    "gate_opened": phrase("whenever a gate opens,"),
    "surge": phrase("after each monster surge,"),
    "seal_held": phrase("whenever a seal stops a gate,"),
    "terror_rose": phrase("for each point that terror rises,"),
    "gained": phrase("when you gain this card, other than by trade,"),
    "upkeep": phrase("at each Upkeep,"),
}
_FOR_ONE: dict[Moment, tuple[str, str]] = {
    "move_ended": (
        phrase("when you end your move"),
        phrase("when an investigator ends a move"),
    ),
    "entered_world": (
        phrase("when you enter an Other World"),
        phrase("when an investigator enters an Other World"),
    ),
    "returned": (
        phrase("when you return from an Other World"),
        phrase("when an investigator returns from an Other World"),
    ),
    "horror_passed": (
        phrase("when you pass a Horror check"),
        phrase("when an investigator passes a Horror check"),
    ),
    "evaded": (
        phrase("when you evade or flee a monster"),
        phrase("when an investigator evades or flees a monster"),
    ),
    "monster_defeated": (
        phrase("when you defeat a monster"),
        phrase("when an investigator defeats a monster"),
    ),
    "combat_ended": (
        phrase("when you finish a fight"),
        phrase("when an investigator finishes a fight"),
    ),
    "gate_closed": (
        phrase("when you close a gate that you have explored"),
        phrase("when an investigator closes an explored gate"),
    ),
    "fell": (
        phrase("when you go insane or pass out"),
        phrase("when an investigator goes insane or passes out"),
    ),
}


def traits(names: Names, card: Traits) -> list[str]:
    everybody = isinstance(card, TownTraits)
    told = modifiers(names, card.modifiers, everybody=everybody)
    for each in card.triggers:
        told += _trigger(names, each, card)
    return told + (_power(names, card.power) if card.power else [])


def weapon(names: Names, arm: Weapon) -> list[str]:
    """Return what there is to say of a weapon besides its figures."""
    say, exceptions = names.say, []
    for n, alike in groupby(arm.against, key=lambda family: arm.against[family]):
        monsters = all_of(say, [family_genitive(say, family) for family in alike])
        exceptions.append(say("{bonus} against {monsters}", bonus=signed(n), monsters=monsters))
    told = []
    if exceptions:
        told.append(say("Its bonus is {bonuses}.", bonuses=", ".join(exceptions)))
    if arm.cost:
        told.append(_wielding(say, arm.cost))
    if arm.on_win:
        told += paragraphs(say, Voice(names).tell(arm.on_win), say("when you win a fight with it,"))
    return told


def _is_plain_casting(cost: fx.Cost) -> bool:
    """Return whether a cost is only a check and Sanity, which a spell's figures show."""
    others = (cost.money, cost.clues, cost.stamina, cost.moves, cost.trophies, cost.discard)
    return cost.cast is not None and not any(others)


def _wielding(say: Language, cost: fx.Cost) -> str:
    if _is_plain_casting(cost):
        text = say("Cast it to wield it for a whole fight.")
    elif cost.cast is not None:
        text = say("To wield it for a whole fight, {price}.", price=price(say, cost))
    elif paid := price(say, cost):
        text = say("To use it for one roll, {price}.", price=paid)
    else:
        text = say("It serves for one roll.")
    return sentences([text, say("Once a turn.") if cost.exhaust else ""])


def _trigger(names: Names, trigger: Trigger, card: Traits) -> list[str]:
    say, when, effects = names.say, trigger.when, trigger.then
    voice, everybody = Voice(names), isinstance(card, TownTraits)
    if trigger.on == "mythos" and isinstance(card, Environment | Rumor):
        lead = say("at the end of each Mythos phase after the one that brings this card,")
    elif trigger.on == "upkeep" and isinstance(card, AncientOne):
        lead = say("at each Upkeep until it wakes,")
    elif trigger.on in _FOR_ALL:
        lead = say(_FOR_ALL[trigger.on])
    else:
        lead = say(_FOR_ONE[trigger.on][everybody])
        if isinstance(when, IsAt):
            lead, when = f"{lead} {where(names, when.zone)}", None
        elif trigger.on == "move_ended":
            lead = f"{lead} {where(names, 'town')}"
        elif trigger.on == "fell":
            lead = say("{moment}, in town or in an Other World", moment=lead)
        if everybody:
            voice = Voice(names, say("that investigator"))
        lead = with_comma(lead)
    if when:
        effects = (fx.Branch.model_construct(do="branch", when=when, then=effects),)
    if everybody and trigger.on == "upkeep":
        effects = (fx.Investigators.model_construct(do="investigators", who="each", then=effects),)
    clauses = voice.tell(effects)
    opens_with_if = not clauses[0].text
    return paragraphs(say, clauses, with_comma(lead) if opens_with_if else lead)


def _power(names: Names, power: Power) -> list[str]:
    say = names.say
    if isinstance(power, Sealing):
        return [sentence(sealing(say))]
    occasion, clauses = _occasion(say, power), benefit(names, power)
    is_implied = isinstance(power, Action) and goes_without_saying(power.when, power.then)
    if power.when and not is_implied:
        condition = say("if {condition},", condition=stated(names, power.when))
        occasion = f"{with_comma(occasion)} {condition}"
    if isinstance(power, Action) or power.cost.cast is not None:
        may = _permission(say, power.cost, is_command=clauses[0].subject == YOU)
    else:
        # A fixed effect has an infinitive, with which Russian can make one sentence of it all.
        paid = price(say, power.cost)
        clauses = [Clause(_fixed_effect(say, power)[1], YOU)]
        may = say.within("before an infinitive", "you may")
        if paid:
            may = say.within("before an infinitive", "you may {pay} to", pay=paid)
    lead = f"{occasion} {may}"
    if power.cost.exhaust:
        lead = say("once a turn, {occasion} {may}", occasion=occasion, may=may)
    if power.cost.cast is None:
        return paragraphs(say, clauses, lead)
    return paragraphs(say, [Clause(lead, YOU, [Outcome(say("pass:"), clauses)])])


def _permission(say: Language, cost: fx.Cost, is_command: bool) -> str:
    """Return what leads into a power's effect: "you may spend $2 to"."""
    if _is_plain_casting(cost):
        return say("you may cast it")
    paid = price(say, cost, attempt=True)
    if cost.cast is not None:
        return say("you may {pay}", pay=paid)
    if is_command:
        return say("you may {pay} to", pay=paid) if paid else say("you may")
    return say("you may {pay}:", pay=paid) if paid else say("you may use this:")


def sealing(say: Language) -> str:
    return say(
        "at a gate that you have explored, you may spend 1 Sanity and 1 Stamina to close and seal "
        "it with no check and no clues. Doom falls by 1, and this card leaves the game"
    )


def benefit(names: Names, power: Action | Aid | Ward | Banishing) -> list[Clause]:
    """Return what a power does once it has been paid for."""
    if not isinstance(power, Action):
        return [Clause(_fixed_effect(names.say, power)[0], YOU)]
    is_sure = goes_without_saying(power.when, power.then)
    return Voice(names).tell(without_doubt(power.then) if is_sure else power.then)


def _fixed_effect(say: Language, power: Aid | Ward | Banishing) -> tuple[str, str]:
    """Return what a power does, as a command and as an infinitive."""
    match power:
        case Aid(dice=int(n)):
            more = dice(say, n)
            return say("roll {dice}", dice=more), say.within("infinitive", "roll {dice}", dice=more)
        case Aid():
            return say("reroll all the dice"), say.within("infinitive", "reroll all the dice")
        case Ward(amount=int(n)):
            return (
                say("reduce the loss by {n}", n=n),
                say.within("infinitive", "reduce the loss by {n}", n=n),
            )
        case Ward():
            return say("prevent the whole loss"), say.within("infinitive", "prevent the whole loss")
        case Banishing(max_toughness=n):
            foe = up_to_toughness(say, say.within("an object", "a monster"), n)
            return (
                say("defeat {foe} outright", foe=foe),
                say.within("infinitive", "defeat {foe} outright", foe=foe),
            )
        case _:
            assert_never(power)


def _occasion(say: Language, power: Action | Aid | Ward | Banishing) -> str:
    """Return when a power may be used, with a final comma in a language that wants one."""
    match power:
        case Action():
            return {
                "upkeep": say("in your Upkeep,"),
                "movement": say("in your Movement,"),
                "either": say("in your Upkeep or Movement,"),
            }[power.phase]
        case Aid(checks=()):
            return say("when any check of yours falls short,")
        case Aid():
            kinds = one_of(say, [genitive(say, kind) for kind in power.checks])
            return say("when your {kind} check falls short,", kind=kinds)
        case Ward():
            return say("when you face a loss of {vital},", vital=genitive(say, power.vital))
        case Banishing():
            return say("in place of a Combat check,")
        case _:
            assert_never(power)


def price(say: Language, cost: fx.Cost, *, attempt: bool = False) -> str:
    """Return a cost as an infinitive. A spell's check is passed, or in an `attempt`, made."""
    deeds = []
    if things := all_of(say, spent(say, cost)):
        deeds.append(say.within("infinitive", "spend {things}", things=things))
    if cost.discard:
        deeds.append(say.within("infinitive", "discard this card"))
    if cost.cast is not None:
        check = a_check(say, "spell", cost.cast)
        if attempt:
            deeds.append(say.within("infinitive", "make {check}", check=check))
        else:
            deeds.append(say.within("infinitive", "pass {check}", check=check))
    return all_of(say, deeds)
