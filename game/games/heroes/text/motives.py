"""Why a bot moves as it does. A reason names nobody, so it serves the log and a hint alike."""

from functools import partial

from game.engine import Chosen, Option
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.lines import deed
from game.games.heroes.text.names import Names
from game.text.bots import WHIM, ParticularReasons, offer_label, reason_for
from game.text.language import phrase
from game.text.wording import Remark

MOTIVES = {
    **WHIM,
    "goal": phrase("to get nearer the goal"),
    "explore": phrase("to see what lies there"),
    "fight": phrase("to win the fight"),
    "reward": phrase("for the reward"),
    "heal": phrase("to recover"),
    "safety": phrase("to stay in one piece"),
    "arm": phrase("it will come in handy"),
    "hurry": phrase("to cover ground"),
    "hinder": phrase("to slow a rival"),
    "help": phrase("to help a fellow traveller"),
    "fee": phrase("to earn a fee"),
    "bargain": phrase("the price is right"),
    "thrift": phrase("it costs least"),
}
_PARTICULAR: ParticularReasons = (
    ("goal", (op.Catch, op.AttackMonster, op.PickLock), phrase("the adventure hangs on it")),
    ("fight", (op.Walk,), phrase("to pick a fight")),
    ("fight", (op.AttackMonster,), phrase("for the Experience")),
    ("fight", (op.RollDie,), phrase("better than retreating")),
    ("reward", (op.Use, op.Accept), phrase("there is more to gain than to lose")),
    ("safety", (op.Retreat,), phrase("the fight is not worth the risk")),
    ("arm", (op.Equip, op.Keep), phrase("it serves best")),
    ("arm", (op.Walk,), phrase("for what lies on the ground")),
    ("hinder", (op.Walk,), phrase("to catch up with a rival")),
    ("fee", (op.Agree,), phrase("the service is worth it")),
    ("thrift", (op.Pass,), phrase("there is nothing more to gain")),
    (
        "thrift",
        (op.PickItem, op.PickTrophy, op.Discard, op.Drop),
        phrase("it will be missed least"),
    ),
)
_AWAITED: dict[type, tuple[type, ...]] = {
    op.Pass: (ev.TradeWentOn,),
    op.Retreat: (ev.ExchangeEnded,),
    op.Share: (ev.CompanionHealthChanged,),
    op.Walk: (ev.Stepped,),
}
why = partial(reason_for, MOTIVES, _PARTICULAR)


def remark(names: Names, chosen: Chosen) -> Remark | None:
    option = chosen.option
    if _is_routine(names, option) or not (reason := why(names.say, option, chosen.motive)):
        return None
    does = _untold(names, option)
    line = deed(names, option.seat, does) if does else None
    return Remark(reason, line, _AWAITED.get(type(option), ()))


def _is_routine(names: Names, option: Option) -> bool:
    if isinstance(option, op.Pass):
        return names.state.phase != "trade"
    if isinstance(option, op.Share):
        return not option.amount
    return isinstance(option, op.RollDie | op.AskFee)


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
        case op.Haggle():
            power = names.power_used(option.source, option.number)
            return say("offers to use {power}", power=power)
    return ""
