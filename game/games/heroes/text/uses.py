"""What using an ability or an item does, as a deed: "rerolls the Nomad's die (Second Throw)"."""

from typing import assert_never

from game.games.heroes.cards import powers as pw
from game.games.heroes.power_targets import power_of
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import STANCE_TAKEN
from game.games.heroes.text.traits import bonus
from game.text.grammar import with_aside
from game.text.language import phrase

_Wording = tuple[str, str]
"""A deed's two messages: as it is done to another, and to oneself."""


def use(names: Names, seat: int, source: str, number: int, target: int, space: str = "") -> str:
    """Return what a seat's hero does with a power, without his name and with the power's.

    `space` is the sector of a monster that he strikes from afar.
    """
    say, feat = names.say, power_of(names.catalogue, source, number).feat
    if isinstance(feat, pw.Invoke):
        card = names.power_used(source, number)
        if target == seat:
            return say("uses {card}", card=card)
        return say("uses {card} on {whom}", card=card, whom=names.whom(target))
    if isinstance(feat, pw.Force):
        either = phrase("changes {owner}'s stance {to}"), phrase("changes stance {to}")
        to = say(STANCE_TAKEN[feat.stance])
        does = say(either[target == seat], owner=names.owner(target), to=to)
        return with_aside(does, names.power(source, number))
    if space and isinstance(feat, pw.Strike):
        whom = names.monster(names.state.sectors[space].card or "")
        return with_aside(say("strikes {whom} from afar", whom=whom), names.power(source, number))
    amount = 0 if isinstance(feat, pw.Sleight) else feat.amount
    does = say(
        _wording(feat)[target == seat],
        whom=names.whom(target),
        owner=names.owner(target),
        n=abs(amount),
        damage=counted(say, "damage", abs(amount)),
        bonus=bonus(say, "attack", amount),
    )
    return with_aside(does, names.power(source, number))


def _wording(
    feat: pw.Strike | pw.Boost | pw.Shield | pw.Heal | pw.Nudge | pw.Hex | pw.Infuse | pw.Sleight,
) -> _Wording:
    match feat.do:
        case "strike":
            return phrase("strikes {whom} for {damage}"), phrase("takes {damage} willingly")
        case "boost":
            return phrase("adds {damage} to {owner}'s blow"), phrase("hits harder by {damage}")
        case "shield":
            return phrase("shields {whom}: {damage} less"), phrase("wards off {damage}")
        case "heal":
            return phrase("heals {whom}"), phrase("heals up")
        case "nudge" if feat.amount > 0:
            return phrase("adds {n} to {owner}'s roll"), phrase("adds {n} to the roll")
        case "nudge":
            return phrase("takes {n} off {owner}'s roll"), phrase("takes {n} off the roll")
        case "hex" if feat.amount > 0:
            return phrase("spurs {whom} on: {bonus}"), phrase("takes heart: {bonus}")
        case "hex":
            return phrase("weakens {whom}: {bonus}"), phrase("holds back: {bonus}")
        case "mana" if feat.amount > 0:
            return phrase("restores {owner}'s Mana"), phrase("restores Mana")
        case "mana":
            return phrase("drains {owner}'s Mana"), phrase("wastes Mana")
        case "reroll":
            return phrase("rerolls {owner}'s die"), phrase("rerolls the die")
        case "flip":
            return phrase("turns {owner}'s die over"), phrase("turns the die over")
        case "swap":
            return (phrase("swaps the dice"),) * 2
        case "leap":
            return phrase("pulls {whom} out of the fight"), phrase("leaps out of the fight")
        case "pilfer":
            return (phrase("rummages in {owner}'s bag"),) * 2
        case _:
            assert_never(feat.do)
