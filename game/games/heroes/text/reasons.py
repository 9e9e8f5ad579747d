"""Why an option is greyed out."""

from typing import assert_never, cast

from game.engine import Barred, Option
from game.games.heroes.cards.effects import Choose, Effects, Offer, every_effect
from game.games.heroes.cards.milestones import Location
from game.games.heroes.options import Accept, Equip, Reason
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.games.heroes.text.conditions import classes, stated
from game.games.heroes.text.names import Names


def reason(names: Names, barred: Barred) -> str:
    say, why, option = names.say, cast(Reason, barred.reason), barred.option
    match why:
        case "health":
            return say("Not enough Health")
        case "mana":
            return say("Not enough Mana")
        case "experience":
            return say("Not enough Experience")
        case "glory":
            return say("Not enough Glory")
        case "trick":
            return say("You have no Trick")
        case "trophy":
            return say("You have no such Trophy to spare")
        case "item":
            return say("You have no such item")
        case "uses":
            return say("No uses left this turn")
        case "companion_down":
            return say("Your companion has no Health left")
        case "condition":
            return _condition(names, option)
        case "class" if isinstance(option, Equip):
            suited = classes(say, names.catalogue.items[option.card].classes)
            return say("Only a {kind} can equip it.", kind=suited).removesuffix(".")
        case "class" | "not_equipment":
            return say("It cannot be equipped")
        case "would_kill":
            return say("It would leave you with no Health")
        case "would_drain":
            return say("You have spent the Mana that it gives")
        case "other_locks":
            return say("The other locks must be opened first")
        case "just_traded":
            return say("It has already changed hands in this Trade")
        case "no_price":
            return say("The Junk Dealer will not touch it")
        case "too_many_items":
            return say("Only {n} unequipped items can be kept", n=ITEMS_KEPT)
        case "no_room":
            return say("That hero has finished trading, and has no room for it")
        case _:
            assert_never(why)


def _condition(names: Names, option: Option) -> str:
    """Return the condition that bars an offer, which is found by its key on the card in play."""
    state = names.state
    card = names.position.milestone(state.sheets[state.acting].space)
    if isinstance(option, Accept) and isinstance(card, Location):
        for offer in (*card.offers, *_choices(card.on_arrival)):
            if offer.key == option.offer and offer.when:
                return names.say("Only if {condition}", condition=stated(names.say, offer.when))
    return names.say("You lack what it takes")


def _choices(effects: Effects) -> list[Offer]:
    choices = (each for each in every_effect(effects) if isinstance(each, Choose))
    return [offer for choice in choices for offer in choice.options]
