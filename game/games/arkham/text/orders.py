"""Orders and claims in words: what is asked, and what a bot answers."""

from typing import assert_never

from game.games.arkham import events as ev
from game.games.arkham.aims import Aim, OrderEnd
from game.games.arkham.text.names import Names
from game.text.grammar import lower
from game.text.language import phrase
from game.text.wording import Line, Tone

EXCUSES: dict[OrderEnd, str] = {
    "battle": phrase("It is awake. Nothing else matters now."),
    "absent": phrase("I am in no position to help."),
    "no_gate": phrase("There is no gate to see to."),
    "no_seal": phrase("No seal would hold there."),
    "few_clues": phrase("I cannot get the clues for a seal."),
    "no_monster": phrase("There is nothing left to hunt."),
    "out_of_reach": phrase("It has gone where I cannot follow."),
    "no_clues": phrase("The clues are gone."),
    "no_rumor": phrase("The Rumor is over and done with."),
    "unhurt": phrase("There is nothing wrong with me."),
    "no_money": phrase("I cannot afford it."),
    "no_card": phrase("I no longer have it."),
    "no_trade": phrase("Nothing can change hands just now."),
    "gate_there": phrase("There is a gate open in that place."),
    "shut": phrase("The place is shut."),
    "no_way": phrase("I have no way of getting there."),
    "there": phrase("I am there already."),
    "abroad": phrase("There is no standing still in this world."),
    "giver_gone": phrase("You are gone, and I must manage alone."),
    "withdrawn": phrase("Very well. I shall use my own head."),
    "claimed": phrase("All yours, then."),
    "fell": phrase("It was too much for me. I am sorry."),
    "unsealed": phrase("The gate is shut, but there is no seal on it."),
    "nothing_bought": phrase("They had nothing that I could pay for."),
    "never_left": phrase("You are still in town, so I am moving on."),
    "game_over": phrase("It is all over now."),
}
"""What a bot says of an order that is not carried out, or cannot be given."""
AGREED_ENDS = ("withdrawn", "replaced", "claimed", "game_over")
"""The ends that are no news to whoever gave the order."""


def command(names: Names, aim: Aim) -> str:
    """Return an order as it is given."""
    say = names.say
    match aim.kind:
        case "seal":
            return say("Seal the gate {at}", at=names.at(aim.space))
        case "close":
            return say("Close the gate {at}", at=names.at(aim.space))
        case "hunt":
            return say("Hunt down {foe}", foe=names.monster(aim.name))
        case "clear":
            return say("Kill the monsters {at}", at=names.at(aim.space))
        case "gather":
            return say("Gather the clues {at}", at=names.at(aim.space))
        case "quell":
            return say("Stop the Rumor {at}", at=names.at(aim.space))
        case "heal":
            return say("Get well {at}", at=names.at(aim.space))
        case "buy":
            return say("Buy something {at}", at=names.at(aim.space))
        case "bring":
            return say("Bring me {card}", card=names.card(aim.name))
        case "go":
            return say.within("an order", "Go {to}", to=names.to(aim.space))
        case "wait":
            return say("Wait a round")
        case "hold":
            return say("Wait until I'm out")
        case _:
            assert_never(aim.kind)


def claim(names: Names, aim: Aim) -> str:
    """Return a claim as it is made."""
    say = names.say
    if aim.kind == "hunt":
        return say("Leave {foe} to me", foe=names.monster(aim.name))
    if aim.kind == "clear":
        return say("I'll clear out the monsters {at}", at=names.at(aim.space))
    if aim.kind == "gather":
        return say("The clues {at} are mine", at=names.at(aim.space))
    return say("I'll take the gate {at}", at=names.at(aim.space))


def giving_up(names: Names, aim: Aim) -> str:
    say = names.say
    if aim.kind == "hunt":
        return say("Anybody may have {foe}", foe=names.monster(aim.name))
    if aim.kind == "clear":
        return say("Anybody may have the monsters {at}", at=names.at(aim.space))
    if aim.kind == "gather":
        return say("Anybody may have the clues {at}", at=names.at(aim.space))
    return say("Anybody may have the gate {at}", at=names.at(aim.space))


def spoken(names: Names, seat: int, words: str) -> str:
    return names.say("{speaker}: “{words}”", speaker=names.bare(seat), words=words)


def line(names: Names, event: ev.ArkhamEvent) -> Line | None:
    tone: Tone = "plain"
    match event:
        case ev.OrderGiven():
            words = f"{names.bare(event.seat)}, {lower(command(names, event.aim))}"
            return Line(spoken(names, event.by, words), tone, event.by)
        case ev.OrderEnded(why="done"):
            words, tone = _report(names, event.aim), "good"
        case ev.OrderEnded(why="replaced"):
            return None  # the new order says as much
        case ev.OrderEnded(why=why) if why in AGREED_ENDS:
            words = names.say(EXCUSES[why]).removesuffix(".")
        case ev.OrderEnded(why=why):
            said = spoken(names, event.seat, names.say(EXCUSES[why]).removesuffix("."))
            order = lower(command(names, event.aim))
            text = names.say("{said} (order dropped: {order})", said=said, order=order)
            return Line(text, "bad", event.seat)
        case ev.ClaimMade():
            words = claim(names, event.aim)
        case ev.ClaimEnded(is_given_up=True):
            words = giving_up(names, event.aim)
        case _:
            return None
    return Line(spoken(names, event.seat, words), tone, event.seat)


def _report(names: Names, aim: Aim) -> str:
    """Return what a bot says when it has carried out an order."""
    say = names.say
    match aim.kind:
        case "seal":
            return say("Done. Nothing will open {at} again", at=names.at(aim.space))
        case "close":
            return say("Done. The gate {at} is shut", at=names.at(aim.space))
        case "hunt":
            return say("Done. One monster fewer")
        case "clear":
            return say("Done. All quiet {at}", at=names.at(aim.space))
        case "gather":
            return say("Done. I have the clues")
        case "quell":
            return say("Done. The town can find something else to talk about")
        case "heal":
            return say("Done. I feel much better")
        case "buy":
            return say("Done. Let us hope it was worth the price")
        case "bring":
            return say("I have brought you {card}. Use it well", card=names.card(aim.name))
        case "go":
            return say("Done. I am {at}", at=names.at(aim.space))
        case "wait":
            return say("The round is up. I am moving on")
        case "hold":
            return say("There you are! Now I can get on")
        case _:
            assert_never(aim.kind)
