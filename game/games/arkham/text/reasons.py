"""Why an option is greyed out."""

from typing import assert_never, cast

from game.engine import Barred, Option
from game.games.arkham.cards.modifiers import Forbid
from game.games.arkham.cards.traits import Sealing
from game.games.arkham.options import Reason, Trade, Use
from game.games.arkham.text.conditions import stated
from game.games.arkham.text.names import Names


def reason(names: Names, barred: Barred) -> str:
    say, why = names.say, cast(Reason, barred.reason)
    match why:
        case "money":
            return say("Not enough money")
        case "clues":
            return say("Not enough clues")
        case "sanity":
            return say("Not enough Sanity")
        case "stamina":
            return say("Not enough Stamina")
        case "moves":
            return say("Not enough movement points")
        case "trophies":
            return say("Not enough trophies")
        case "exhausted":
            return say("Already used this turn")
        case "condition":
            return _condition(names, barred.option)
        case "pointless":
            return say("It would do nothing now")
        case "forbidden":
            return _forbidden(names, barred.option)
        case "delayed":
            return say("You are delayed")
        case "hands":
            return say("Your hands are full")
        case "immune":
            return say("The foe is immune to it")
        case "too_tough":
            return say("The monster is too tough")
        case "ambush":
            return say("There is no fleeing an ambush")
        case "committed":
            return say("You have begun your attack")
        case "stable":
            return say("Only an unstable location can be sealed")
        case "rites":
            return say("No rites are left")
        case "worked":
            return say("It has already worked this round")
        case "named":
            return say("It has already worked in this act")
        case _:
            assert_never(why)


def _condition(names: Names, option: Option) -> str:
    power = names.catalogue.traits[option.card].power if isinstance(option, Use) else None
    if condition := getattr(power, "when", None):
        return names.say("Only if {condition}", condition=stated(names, condition))
    return names.say("You lack what it takes")


def _forbidden(names: Names, option: Option) -> str:
    deed = "trading" if isinstance(option, Trade) else "casting"
    if isinstance(option, Use) and isinstance(names.catalogue.traits[option.card].power, Sealing):
        deed = "sealing"
    seats = (option.seat, option.partner) if isinstance(option, Trade) else (option.seat,)
    for seat in seats:
        for card, ban in names.position.modifiers(Forbid, names.state.sheets[seat]):
            if ban.deed == deed:
                return names.say("Forbidden by {card}", card=names.quoted(card))
    return names.say("Forbidden just now")
