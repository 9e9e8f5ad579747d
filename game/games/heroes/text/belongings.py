"""What is written on the buttons that take, buy, wear or part with a card."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.position import EXPERIENCE_A_LEVEL
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.faces import face
from game.games.heroes.text.names import Names
from game.games.heroes.text.stakes import figures_of
from game.text.grammar import all_of, sentences
from game.text.summaries import as_a_ware, in_words
from game.text.wording import Label

CardOption = (
    op.Equip
    | op.Unequip
    | op.Drop
    | op.PickUp
    | op.PickItem
    | op.PickTrophy
    | op.Keep
    | op.Deal
    | op.Learn
    | op.Preparation
)


def label(names: Names, option: CardOption) -> Label:
    say = names.say
    match option:
        case op.Equip(replaces=()):
            title = _equip(names, option.card)
        case op.Equip():
            old = all_of(say, [names.quoted(card) for card in option.replaces])
            name = names.plain_item(option.card)
            if names.catalogue.items[option.card].type != "artifact":
                # It can displace nothing else, so the button has room for what it does.
                detail = [rules_of(names, option.card), say("Put away: {old}.", old=old)]
                return Label(_equip(names, option.card), sentences(detail))
            title = say("Equip {name} in place of {old}", name=name, old=old)
        case op.Unequip():
            title = say("Put away {name}", name=names.plain_item(option.card))
        case op.Drop():
            title = say("Leave {name} here", name=names.plain_item(option.card))
        case op.PickUp():
            title = say("Pick up {name}", name=names.plain_item(option.card))
        case op.PickItem() | op.PickTrophy() | op.Keep() | op.Learn() | op.BuyBoon(price=0):
            title = names.of(option.card)
        case op.Buy():
            title = say(
                "Buy {name} for {price}", name=names.plain_item(option.card), price=option.price
            )
        case op.Sell(price=0):
            title = say("Sell {name}", name=names.plain_item(option.card))
        case op.Sell():
            title = say(
                "Sell {name} for {price}", name=names.plain_item(option.card), price=option.price
            )
        case op.Give():
            name, taker = names.plain_item(option.card), names.taker(option.to)
            title = say("Give {name} to {taker}", name=name, taker=taker)
            return Label(title, figures_of(names, option.to, ("level", "experience")))
        case op.Swap():
            given, wanted = names.plain_item(option.card), names.plain_item(option.wanted)
            title = say("Swap {given} for {wanted}", given=given, wanted=wanted)
            return Label(title, sentences([names.bare(option.to), rules_of(names, option.wanted)]))
        case op.BuyBoon():
            cost = say("It costs {price}.", price=counted(say, "glory", option.price))
            return Label(names.of(option.card), sentences([cost, rules_of(names, option.card)]))
        case op.Train():
            price = counted(say, "experience", EXPERIENCE_A_LEVEL)
            return Label(say("Learn a Talent"), say("It costs {price}.", price=price))
        case op.Discard():
            title = say("Throw away {name}", name=names.plain_item(option.card))
        case _:
            assert_never(option)
    is_a_ware = isinstance(option, op.Buy | op.Sell)
    return Label(title, (as_a_ware if is_a_ware else in_words)(face(names, option.card)))


def _equip(names: Names, card: str) -> str:
    if names.catalogue.items[card].type == "weapon":
        return names.say.within("a weapon", "Equip {name}", name=names.plain_item(card))
    return names.say("Equip {name}", name=names.plain_item(card))


def rules_of(names: Names, card: str) -> str:
    return in_words(face(names, card))
