"""What an ability or an item's power costs, how often it works, and what it does."""

from typing import assert_never

from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.effects import Cost, Rivals, every_effect
from game.games.heroes.cards.terms import Stance
from game.games.heroes.power_targets import power_of
from game.games.heroes.text.amounts import counted, points
from game.games.heroes.text.effects import LOSE, RECOVER, SPEND, EffectWriter
from game.games.heroes.text.names import Names
from game.games.heroes.text.traits import bonus
from game.text.clauses import YOU, Clause, Outcome, inline
from game.text.grammar import all_of, sentences, signed
from game.text.language import Language, phrase
from game.text.wording import Label

_Aimed = (
    pw.Strike
    | pw.Boost
    | pw.Shield
    | pw.Heal
    | pw.Nudge
    | pw.Hex
    | pw.Infuse
    | pw.Force
    | pw.Sleight
)

STANCE_TAKEN: dict[Stance, str] = {
    "strike": phrase("to Strike"),
    "press": phrase("to Press"),
    "guard": phrase("to Guard"),
}
"""What a stance is changed to."""


def power_label(names: Names, source: str, number: int) -> Label:
    power = power_of(names.catalogue, source, number)
    tell = trick_text if source in names.catalogue.tricks else power_text
    return Label(names.power(source, number), tell(names, power))


def power_text(names: Names, power: pw.Power, *, priced: bool = True) -> str:
    """Return a power's text as it is printed. Its cost can be left out, for icons to show."""
    shown = power if priced else power.model_copy(update={"mana": 0, "health": 0})
    fee = names.say("No Mana if a rival pays.") if power.fee and power.mana else ""
    return sentences([cost_and_effect(names, shown), fee])


def trick_text(names: Names, power: pw.Power) -> str:
    """Return what a Trick does. All cost the same, so the cost goes unsaid."""
    return sentences([effect_alone(names, power), afterwards(names, power)])


def cost_and_effect(names: Names, power: pw.Power) -> str:
    effect = _led(names, f"{_terms(names.say, power)}:", _clauses(names, power))
    return sentences([effect, afterwards(names, power)])


def effect_alone(names: Names, power: pw.Power) -> str:
    """Return what a power does without its cost, for a buyer, who does not pay that."""
    return inline(names.say, _clauses(names, power))


def afterwards(names: Names, power: pw.Power) -> str:
    then = EffectWriter(names).tell(power.then)
    return _led(names, names.say.within("after a power is used", "then"), then) if then else ""


def _led(names: Names, lead: str, clauses: list[Clause]) -> str:
    return inline(names.say, [Clause("", outcomes=[Outcome(lead, clauses)])])


def _clauses(names: Names, power: pw.Power) -> list[Clause]:
    say, feat = names.say, power.feat
    if not isinstance(feat, pw.Invoke):
        return [Clause(_feat(say, feat, power.selfish))]
    anyone, near = {
        1: (say("a hero of your choice"), YOU),
        0: (say("a hero of your choice"), say("either you or your foe")),
        -1: (say("a rival of your choice"), say("the hero that you are fighting")),
    }[pw.favour(feat)]
    if not power.selfish and any(isinstance(each, Rivals) for each in every_effect(feat.then)):
        then = EffectWriter(names, say("that hero")).tell(feat.then)
        return [Clause(say("choose a hero"), YOU), *then]
    return EffectWriter(names, near if power.selfish else anyone).tell(feat.then)


def _terms(say: Language, power: pw.Power) -> str:
    cost = all_of(say, points(say, Cost(mana=power.mana, health=power.health)))
    if power.discard:
        spend = [say(SPEND[0], things=cost)] if cost else []
        return all_of(say, [*spend, say("discard this card")])
    often = say.plural("{n} time a turn", "{n} times a turn", power.uses)
    often = {1: say("once a turn"), 2: say("twice a turn")}.get(power.uses, often)
    return say("{cost}, {often}", cost=cost, often=often) if cost else often


def _feat(say: Language, feat: _Aimed, selfish: bool) -> str:
    """Return what a feat does: to any target, or if `selfish` to its user or his foe."""
    match feat:
        case pw.Strike():
            either = (
                phrase("deal {damage} in any fight, or at a distance"),
                phrase("deal {damage} to the foe that you are fighting"),
            )
            return say(either[selfish], damage=counted(say, "damage", feat.amount))
        case pw.Boost():
            either = (
                phrase("the winner of a round in any fight deals {n} more damage"),
                phrase("deal {n} more damage in a round that you win"),
            )
            return say(either[selfish], n=feat.amount)
        case pw.Shield():
            either = (
                phrase("soften a hit on any hero or monster by {n}"),
                phrase("soften a hit on yourself by {n}"),
            )
            return say(either[selfish], n=feat.amount)
        case pw.Heal():
            either = phrase("restore {things} to any hero, or to a monster in a fight"), RECOVER[0]
            return say(either[selfish], things=counted(say, "health", feat.amount))
        case pw.Nudge(amount=amount):
            own = phrase("{amount} to a roll that you have just made")
            foes = phrase("{amount} to a roll that your foe has just made")
            either = (
                phrase("{amount} to any roll that has just been made"),
                own if amount > 0 else foes,
            )
            return say(either[selfish], amount=signed(amount))
        case pw.Hex(amount=amount):
            own = phrase("you have {bonus} until the fight ends")
            foes = phrase("your foe has {bonus} until the fight ends")
            either = (
                phrase("give one side of any fight {bonus} until it ends"),
                own if amount > 0 else foes,
            )
            return say(either[selfish], bonus=bonus(say, "attack", amount))
        case pw.Infuse(amount=amount):
            things = counted(say, "mana", abs(amount))
            if amount > 0:
                either = phrase("restore {things} to any hero"), RECOVER[0]
                return say(either[selfish], things=things)
            foe = (
                say("the hero that you are fighting") if selfish else say("a rival of your choice")
            )
            return f"{foe} {say(LOSE[1], things=things)}"
        case pw.Force():
            either = (
                phrase("after a roll in a fight, change any hero's stance {to}"),
                phrase("after a roll in a fight, change your stance or your foe's {to}"),
            )
            return say(either[selfish], to=say(STANCE_TAKEN[feat.stance]))
        case pw.Sleight():
            return say(_sleight(feat)[selfish])
        case _:
            assert_never(feat)


def _sleight(sleight: pw.Sleight) -> tuple[str, str]:
    match sleight.do:
        case "reroll":
            return phrase("reroll any hero's or monster's die"), phrase(
                "reroll your die or your foe's"
            )
        case "flip":
            return (
                phrase("turn over any rolled die (1 and 6, 2 and 5, 3 and 4 trade places)"),
                phrase("turn over your die or your foe's (1 and 6, 2 and 5, 3 and 4 trade places)"),
            )
        case "swap":
            return (
                phrase("the two sides of any fight exchange the dice that they have rolled"),
                phrase("you and your foe exchange the dice that you have rolled"),
            )
        case "leap":
            return (
                phrase(
                    "any hero leaves a fight unhurt, even after a lost roll, and goes back a sector"
                ),
                phrase("leave a fight unhurt, even after a lost roll, and go back a sector"),
            )
        case "pilfer":
            return (
                phrase("steal a random item from the inventory of a hero who is in a fight"),
                phrase("steal a random item from the inventory of the hero that you are fighting"),
            )
        case _:
            assert_never(sleight.do)
