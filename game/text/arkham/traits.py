"""The standing text of a card: its weapon, its modifiers, its triggers and its power."""

from itertools import groupby
from typing import assert_never

from game.arkham.cards import effects as fx
from game.arkham.cards.conditions import IsAt
from game.arkham.cards.people import Weapon
from game.arkham.cards.traits import (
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
from game.text.arkham.amounts import dice, spent
from game.text.arkham.clauses import YOU, Clause, Outcome, paragraphs
from game.text.arkham.conditions import stated, where
from game.text.arkham.effects import Voice, a_check, goes_without_saying, without_doubt
from game.text.arkham.grammar import all_of, one_of, sentence
from game.text.arkham.modifiers import modifiers
from game.text.arkham.names import Names
from game.text.arkham.terms import genitive, kin
from game.text.language import Language, phrase

_FOR_ALL: dict[Moment, str] = {
    "mythos": phrase("at the end of each Mythos phase"),
    "gate_opened": phrase("whenever a gate opens"),
    "surge": phrase("after each monster surge"),
    "terror_rose": phrase("whenever terror rises"),
    "gained": phrase("when you gain this card"),
    "upkeep": phrase("at each Upkeep"),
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
        phrase("when you evade a monster"),
        phrase("when an investigator evades a monster"),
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
        phrase("when you close a gate"),
        phrase("when an investigator closes a gate"),
    ),
    "fell": (
        phrase("when you go insane or pass out in town"),
        phrase("when an investigator goes insane or passes out in town"),
    ),
}


def traits(names: Names, card: Traits) -> list[str]:
    everybody = isinstance(card, TownTraits)
    told = modifiers(names, card.modifiers, everybody=everybody)
    for each in card.triggers:
        told += _trigger(names, each, everybody)
    return told + (_power(names, card.power) if card.power else [])


def weapon(names: Names, arm: Weapon) -> list[str]:
    say = names.say
    bonus = say("+{n} to Combat checks", n=arm.bonus)
    exceptions = [
        say("{bonus} against {monsters}", bonus=f"+{n}", monsters=all_of(say, list(families)))
        for n, alike in groupby(arm.against.items(), key=lambda pair: pair[1])
        for families in [(kin(say, family) for family, _ in alike)]
    ]
    if exceptions:
        bonus = f"{bonus} ({', '.join(exceptions)})"
    kind = say("magical weapon") if arm.damage == "magical" else say("physical weapon")
    hands = (say("no hands"), say("one hand"), say("two hands"))[arm.hands]
    told = [sentence(f"{kind}, {hands}: {bonus}")]
    if arm.cost:
        told.append(sentence(_wielding(say, arm.cost)))
    if arm.on_win:
        told += paragraphs(say, Voice(names).tell(arm.on_win), say("when you win a fight with it,"))
    return told


def _wielding(say: Language, cost: fx.Cost) -> str:
    if cost.cast is not None:
        text = say("{price} to have it for the whole fight", price=price(say, cost))
    else:
        text = say("{price} to have it for one roll", price=price(say, cost))
    may = say("you may {deed}", deed=text)
    return say("once a turn, {rest}", rest=may) if cost.exhaust else may


def _trigger(names: Names, trigger: Trigger, everybody: bool) -> list[str]:
    say, when, effects = names.say, trigger.when, trigger.then
    voice = Voice(names)
    if trigger.on in _FOR_ALL:
        moment = say(_FOR_ALL[trigger.on])
    else:
        moment = say(_FOR_ONE[trigger.on][everybody])
        if isinstance(when, IsAt):
            moment, when = f"{moment} {where(names, when.zone)}", None
        if everybody:
            voice = Voice(names, say("that investigator"))
    if when:
        effects = (fx.Branch(do="branch", when=when, then=effects),)
    if everybody and trigger.on == "upkeep":
        effects = (fx.Investigators(do="investigators", who="each", then=effects),)
    lead = say("{moment},", moment=moment) if trigger.on in _FOR_ALL and not when else f"{moment},"
    return paragraphs(say, voice.tell(effects), lead)


def _power(names: Names, power: Power) -> list[str]:
    say = names.say
    if isinstance(power, Sealing):
        return [sentence(sealing(say))]
    occasion = _occasion(say, power)
    if power.when and not (
        isinstance(power, Action) and goes_without_saying(power.when, power.then)
    ):
        condition = stated(names, power.when)
        occasion = say("{occasion} if {condition},", occasion=occasion, condition=condition)
    may = say("you may {deed}", deed=price(say, power.cost) or say("use this"))
    lead = f"{occasion} {may}"
    if power.cost.exhaust:
        lead = say("once a turn, {rest}", rest=lead)
    if power.cost.cast is None:
        return paragraphs(say, benefit(names, power), f"{lead}:")
    return paragraphs(say, [Clause(lead, YOU, [Outcome(say("pass:"), benefit(names, power))])])


def sealing(say: Language) -> str:
    return say(
        "at a gate that you have explored, you may spend 1 Sanity and 1 Stamina to close and seal "
        "it with no check and no clues. Doom falls by 1, and this card leaves the game"
    )


def benefit(names: Names, power: Action | Aid | Ward | Banishing) -> list[Clause]:
    """What a power does once it has been paid for."""
    say = names.say
    match power:
        case Action() if goes_without_saying(power.when, power.then):
            return Voice(names).tell(without_doubt(power.then))
        case Action():
            return Voice(names).tell(power.then)
        case Aid(dice=int(n)):
            text = say("roll {dice}", dice=dice(say, n))
        case Aid():
            text = say("reroll all the dice")
        case Ward(amount=int(n)):
            text = say("reduce the loss by {n}", n=n)
        case Ward():
            text = say("prevent the whole loss")
        case Banishing(max_toughness=1):
            text = say("defeat a monster of toughness 1 outright")
        case Banishing():
            text = say("defeat a monster of toughness {n} or less outright", n=power.max_toughness)
        case _:
            assert_never(power)
    return [Clause(text, YOU)]


def _occasion(say: Language, power: Action | Aid | Ward | Banishing) -> str:
    """With the comma that ends it, in a language that wants one."""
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


def price(say: Language, cost: fx.Cost) -> str:
    """What follows "you may"."""
    deeds = []
    if things := spent(say, cost):
        deeds.append(say.within("infinitive", "spend {things}", things=all_of(say, things)))
    if cost.discard:
        deeds.append(say.within("infinitive", "discard this card"))
    if cost.cast is not None:
        check = a_check(say, "spell", cost.cast)
        deeds.append(say.within("infinitive", "make {check}", check=check))
    return all_of(say, deeds)
