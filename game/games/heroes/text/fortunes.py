"""The log of Glory, Tricks, Talents and boons, and of the goal's stages."""

from game.games.heroes import events as ev
from game.games.heroes.cards.goals.base import marks_of
from game.games.heroes.events import HeroesEvent, Rule
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import GAIN, LOSE
from game.games.heroes.text.lines import change, deed
from game.games.heroes.text.names import Names
from game.text.grammar import cited
from game.text.wording import Line


def a_trick(names: Names, card: str) -> str:
    """Return a Trick as the object of a verb."""
    return names.say("the Trick {name}", name=cited(names.say, names.of(card)))


def line(names: Names, event: HeroesEvent) -> Line | None:
    say = names.say
    match event:
        case ev.GloryChanged() if event.cause != Rule.BOON:
            is_gain, things = event.amount > 0, counted(say, "glory", abs(event.amount))
            does = say((GAIN if is_gain else LOSE)[1], things=things)
            return change(names, event.seat, does, event.cause, "glory", is_gain)
        case ev.TrickGained():
            does = say("draws {trick}", trick=a_trick(names, event.card))
            return change(names, event.seat, does, event.cause, "trick", is_gain=True)
        case ev.TrickLost() if event.cause != Rule.PLAYED:
            does = say(LOSE[1], things=a_trick(names, event.card))
            return change(names, event.seat, does, event.cause, "trick", is_gain=False)
        case ev.TalentTaken():
            does = say("learns the Talent {name}", name=cited(say, names.of(event.card)))
            return deed(names, event.seat, does, "good")
        case ev.BoonGained():
            return _boon(names, event)
        case ev.GoalMarked() if does := _stage(names, event):
            return deed(names, event.seat, does, "good")
    return None


def _boon(names: Names, event: ev.BoonGained) -> Line:
    say, boon = names.say, names.catalogue.boons[event.card]
    name = cited(say, names.of(event.card))
    if event.cause == Rule.BOON:
        price = counted(say, "glory", boon.price)
        does = say("buys the boon {name} for {price}", name=name, price=price)
        return deed(names, event.seat, does, "good")
    if boon.price:
        does = say("gains the boon {name}", name=name)
        return change(names, event.seat, does, event.cause, "boon", is_gain=True)
    does = say("is left with {name} until the adventure ends", name=name)  # It may be a curse.
    return change(names, event.seat, does, event.cause, "boon", is_gain=True)._replace(tone="plain")


def _stage(names: Names, event: ev.GoalMarked) -> str:
    """Return what a hero has done for the goal, unless another line tells it."""
    say, position = names.say, names.position
    done = marks_of(position, event.seat, event.mark) + 1
    needed = position.goal.progress(position, event.seat)[0].needed
    match event.mark:
        case "band":
            return say("thins out the band: {done} of {needed}", done=done, needed=needed)
        case "trophy":
            return say("is a Trophy nearer the goal")
        case "grab" if done < needed:
            return say("cannot hold on for long: grab {done} of {needed}", done=done, needed=needed)
        case "item":
            return say("lays hands on what everybody is after")
        case "blood":
            return say("has drawn blood, and it will be remembered")
    return ""
