"""The log of what a hero gains and loses."""

from game.games.heroes import events as ev
from game.games.heroes.cards.powers import Power
from game.games.heroes.cards.terms import MAX_LEVEL
from game.games.heroes.events import HeroesEvent, Rule
from game.games.heroes.power_targets import power_of
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import DISCARD, DRAW, GAIN, LOSE, RECOVER, SPEND
from game.games.heroes.text.lines import change, deed, news, titled
from game.games.heroes.text.names import Names
from game.text.grammar import all_of, cited, definite
from game.text.wording import Line, Tone

_UNREMARKED = (Rule.MAXIMUM, Rule.FEE, Rule.PLAYED, Rule.SWAP, Rule.GUARD)
"""The causes whose events are already told by another event's line."""


def line(names: Names, event: HeroesEvent) -> Line | None:
    if getattr(event, "cause", None) in _UNREMARKED:
        return None
    return (
        _vitals(names, event)
        or _companions(names, event)
        or _perks(names, event)
        or _items(names, event)
    )


def _vitals(names: Names, event: HeroesEvent) -> Line | None:
    say, state = names.say, names.state
    match event:
        case ev.HealthChanged():
            if event.amount < 0 and state.fight and not state.exchange:
                return None  # The line of the round has said it.
            things = counted(say, "health", abs(event.amount))
            power = _just_used(names, event.seat, event.cause)
            if power and power.health == -event.amount:
                return deed(names, event.seat, say("pays {things} for it", things=things), "bad")
            does = say((RECOVER if event.amount > 0 else LOSE)[1], things=things)
            return change(names, event.seat, does, event.cause, "heal", event.amount > 0)
        case ev.ManaChanged():
            power = _just_used(names, event.seat, event.cause)
            if power and power.mana == -event.amount:
                return None
            things = counted(say, "mana", abs(event.amount))
            does = say((RECOVER if event.amount > 0 else LOSE)[1], things=things)
            return change(names, event.seat, does, event.cause, "mana", event.amount > 0)
        case ev.ExperienceChanged():
            things = counted(say, "experience", abs(event.amount))
            does = say((GAIN if event.amount > 0 else LOSE)[1], things=things)
            return change(names, event.seat, does, event.cause, "experience", event.amount > 0)
        case ev.LevelGained():
            does = say("reaches level {n}", n=event.level)
            if event.experience_spent and event.level <= MAX_LEVEL:
                ability = cited(say, names.power(names.card_of(event.seat), event.level))
                does = say("reaches level {n} and learns {ability}", n=event.level, ability=ability)
            return deed(names, event.seat, does, "good")
        case ev.Fell() if state.visiting:
            return deed(names, event.seat, say("falls by the roadside"), "doom")
        case ev.Fell():
            return deed(names, event.seat, say("falls, and is carried to Start"), "doom")
        case ev.Restored():
            sheet = state.sheets[event.seat]
            is_weary = sheet.wounds or sheet.spent or sheet.companion_wounds
            if is_weary and names.position.health(sheet) > 0:
                return deed(names, event.seat, say("recovers fully on Start"), "good")
    return None


def _just_used(names: Names, seat: int, cause: str) -> Power | None:
    """Return the power that the seat last used, if the cause is its card."""
    used = names.state.sheets[seat].used
    return power_of(names.catalogue, *used[-1]) if used and used[-1][0] == cause else None


def _companions(names: Names, event: HeroesEvent) -> Line | None:
    say = names.say
    match event:
        case ev.CompanionJoined():
            return titled(
                names, deed(names, event.seat, say("gains a companion"), "good"), event.card
            )
        case ev.CompanionLeft():
            return titled(names, deed(names, event.seat, say("parts with a companion")), event.card)
        case ev.CompanionHealthChanged():
            name = definite(say, names.catalogue.companions[event.card])
            if event.amount > 0:
                healed = say(RECOVER[1], things=counted(say, "health", event.amount))
                return news(names, f"{name} {healed}", "good")._replace(seat=event.seat)
            damage = counted(say, "damage", -event.amount)
            text = say("{name} steps in and takes {damage}", name=name, damage=damage)
            return news(names, text)._replace(seat=event.seat)
    return None


def _perks(names: Names, event: HeroesEvent) -> Line | None:
    say = names.say
    match event:
        case ev.GloryChanged(cause=Rule.BOON):
            things = counted(say, "glory", -event.amount)
            return deed(names, event.seat, say(SPEND[1], things=things))
        case ev.GloryChanged():
            things = counted(say, "glory", abs(event.amount))
            does = say((GAIN if event.amount > 0 else LOSE)[1], things=things)
            return change(names, event.seat, does, event.cause, "glory", event.amount > 0)
        case ev.TrickGained():
            does = say(DRAW[1], things=names.perk(event.card))
            return change(names, event.seat, does, event.cause, "trick", is_gain=True)
        case ev.TrickLost():
            does = say(LOSE[1], things=names.perk(event.card))
            return change(names, event.seat, does, event.cause, "trick", is_gain=False)
        case ev.TalentTaken():
            does = say("learns {talent}", talent=names.perk(event.card))
            return deed(names, event.seat, does, "good")
        case ev.BoonGained():
            does = say(GAIN[1], things=names.perk(event.card))
            tone: Tone = "good" if names.catalogue.boons[event.card].price else "plain"
            if event.cause == Rule.BOON:
                return deed(names, event.seat, does, tone)
            return deed(names, event.seat, does, tone, event.cause)
    return None


def _items(names: Names, event: HeroesEvent) -> Line | None:
    say = names.say
    match event:
        case ev.ItemGained():
            does = say(GAIN[1], things=names.item(event.card))
            verb = "take" if event.pile == "box" else "draw"
            return change(names, event.seat, does, event.cause, verb, is_gain=True)
        case ev.GiftMissed():
            does = say("comes too late for {name}", name=names.quoted(event.card))
            return deed(names, event.seat, does, cause=event.cause)
        case ev.ItemDiscarded() if event.cause not in (event.card, names.state.adventure):
            does = say(DISCARD[1], things=names.item(event.card))
            if event.cause == Rule.TRADE:
                return deed(names, event.seat, does)
            return change(names, event.seat, does, event.cause, "discard", is_gain=False)
        case ev.TrophyEscaped():
            does = say("lets a Trophy escape ({name})", name=names.of(event.card))
            return deed(names, event.seat, does, "bad")
        case ev.TrophySpent():
            does = say("gives up a Trophy ({name})", name=names.of(event.card))
            return deed(names, event.seat, does, cause=event.cause)
        case ev.ItemPassed(cause=Rule.TRADE):
            does = say(
                "gives {item} to {taker}", item=names.item(event.card), taker=names.taker(event.to)
            )
            return deed(names, event.seat, does)
        case ev.ItemPassed():
            does = say(
                "steals {item} from {owner}",
                item=names.item(event.card),
                owner=names.owner(event.seat),
            )
            return deed(names, event.to, does)
        case ev.ItemBought():
            price = counted(say, "experience", event.price)
            does = say("buys {item} for {price}", item=names.item(event.card), price=price)
        case ev.ItemSold():
            price = counted(say, "experience", event.price)
            does = say("sells {item} for {price}", item=names.item(event.card), price=price)
        case ev.ItemEquipped():
            does = _equips(names, event.card)
            if event.replaced:
                old = all_of(say, [names.item(card) for card in event.replaced])
                does = say("{equips} and puts away {old}", equips=does, old=old)
        case ev.ItemUnequipped():
            does = say("puts away {item}", item=names.item(event.card))
        case ev.ItemDropped():
            does = say("drops {item}", item=names.item(event.card))
        case ev.ItemPickedUp():
            does = say("picks up {item}", item=names.item(event.card))
        case _:
            return None
    return deed(names, event.seat, does)


def _equips(names: Names, card: str) -> str:
    say, item = names.say, names.catalogue.items[card]
    if item.type == "weapon":
        return say("takes up {item}", item=names.item(card))
    if item.type == "armour":
        return say("puts on {item}", item=names.item(card))
    return say("equips {item}", item=names.item_by_type(card))
