"""Why a bot moves as it does. A reason names nobody, so it serves the log and a hint alike."""

from functools import partial

from game.engine import Chosen, Option
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.power_targets import power_of
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.lines import deed
from game.games.heroes.text.names import Names
from game.text.bots import Reasons, is_known, offer_label, reason_for
from game.text.language import phrase
from game.text.wording import Remark

_GAINS = {
    "heal": phrase("to recover"),
    "mana": phrase("there are powers to pay for"),
    "experience": phrase("for the Experience"),
    "arm": phrase("for the spoils"),
    "glory": phrase("for the Glory"),
    "trick": phrase("a Trick always comes in handy"),
    "grow": phrase("to grow stronger"),
    "company": phrase("for the company"),
    "hurry": phrase("to cover ground"),
    "explore": phrase("to see what lies ahead"),
    "hinder": phrase("to slow a rival"),
}
"""What a card's effects may be wanted for."""
REASONS: Reasons = {
    (op.Accept, op.Use): _GAINS,
    (op.Use,): {
        "goal": phrase("to reach a better sector"),
        "fight": phrase("to win the fight"),
        "trial": phrase("to pass the trial"),
        "safety": phrase("to stay in one piece"),
        "help": phrase("to help a fellow traveller"),
        "fee": phrase("to earn a fee"),
    },
    (op.Walk,): {
        "goal": phrase("to get nearer the goal"),
        "explore": phrase("to see what lies there"),
        "fight": phrase("to pick a fight"),
        "reward": phrase("for the reward"),
        "glory": phrase("to be first at the Tidings"),
        "heal": phrase("to recover on Start"),
        "arm": phrase("for what lies on the ground"),
        "hurry": phrase("to cover ground"),
        "hinder": phrase("to catch up with a rival"),
    },
    (op.Catch, op.AttackMonster, op.PickLock, op.PickUp): {
        "goal": phrase("the adventure hangs on it")
    },
    (op.AttackMonster,): {"fight": phrase("for the reward")},
    (op.PickLock,): {"reward": phrase("for the reward")},
    (op.AttackHero, op.PickSeat): {"hinder": phrase("to slow a rival")},
    (op.RollDie,): {"hurry": phrase("to cover ground")},
    (op.TakeStance, op.FightItOut): {
        "fight": phrase("to win the fight"),
        "safety": phrase("to soften the blow"),
    },
    (op.Learn, op.BuyBoon): {"grow": phrase("it serves best")},
    (op.Train,): {"grow": phrase("to grow stronger")},
    (op.Retreat,): {"safety": phrase("the fight is not worth the risk")},
    (op.Share,): {
        "safety": phrase("to spread the damage best"),
        "heal": phrase("it does most good there"),
    },
    (op.Equip, op.Keep): {"arm": phrase("it serves best")},
    (op.PickUp, op.Buy, op.PickItem): {"arm": phrase("it will come in handy")},
    (op.Sell,): {"bargain": phrase("the price is right")},
    (op.Haggle, op.AskFee): {"fee": phrase("to earn a fee")},
    (op.AskFee,): {"bargain": phrase("it may be had for less")},
    (op.Plead, op.AskFee): {"safety": phrase("things look bad")},
    (op.Agree,): {
        "fee": phrase("the price is right"),
        "safety": phrase("it is cheaper than the harm"),
    },
    (op.Swap, op.Agree): {"arm": phrase("it is a good swap")},
    (op.Pass,): {"thrift": phrase("there is nothing more to gain")},
    (op.PickItem, op.PickTrophy, op.Discard, op.Drop): {
        "thrift": phrase("it will be missed least")
    },
}
_TOLD_BY: dict[type, tuple[type, ...]] = {
    op.Walk: (ev.Stepped,),
    op.Use: (ev.PowerUsed,),
    op.AttackMonster: (ev.FightBegan,),
    op.AttackHero: (ev.FightBegan,),
    op.Retreat: (ev.ExchangeEnded,),
    op.PickUp: (ev.ItemPickedUp,),
    op.Agree: (ev.FeeAnswered, ev.SwapAnswered),
    op.PickItem: (ev.ItemDiscarded, ev.ItemPickedUp, ev.TrickLost),
    op.Discard: (ev.ItemDiscarded,),
    op.PickTrophy: (ev.TrophySpent,),
}
"""The events whose lines tell of the deed itself, and not of its price or of what follows."""
why = partial(reason_for, REASONS)


def remark(names: Names, chosen: Chosen) -> Remark | None:
    option = chosen.option
    if not is_known(REASONS, chosen.motive) or _speaks_for_itself(names, option, chosen.motive):
        return None
    reason, awaits = why(names.say, option, chosen.motive), _TOLD_BY.get(type(option), ())
    if does := _untold(names, option):
        return Remark(reason, deed(names, option.seat, does), awaits)
    return Remark(reason, awaits=awaits) if reason and awaits else None


def _speaks_for_itself(names: Names, option: Option, motive: str) -> bool:
    """Return whether the reason would only repeat the deed: he heals, to recover."""
    if not isinstance(option, op.Use):
        return False
    return motive == power_of(names.catalogue, option.source, option.number).feat.do == "heal"


def _untold(names: Names, option: Option) -> str:
    """Return what an option does, if no event tells more of it than the dice."""
    say = names.say
    match option:
        case op.Walk(path=path):
            return say("goes {sectors}", sectors=counted(say, "sectors", len(path)))
        case op.Accept(offer=key) if label := offer_label(say, names.catalogue, key):
            return say("chooses “{offer}”", offer=label)
        case op.PickLock():
            return say("tries the lock")
        case op.Catch() if quarry := names.position.goal.quarry:
            return say("tries to catch {quarry}", quarry=names.quarry(quarry))
    return ""
