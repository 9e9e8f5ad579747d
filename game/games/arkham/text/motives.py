"""Why a bot moves as it does. A reason names nobody, so it serves the log and a hint alike."""

from functools import partial

from game.engine import Chosen, Option
from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham.text.lines import deed
from game.games.arkham.text.names import Names
from game.text.bots import WHIM, ParticularReasons, offer_label, reason_for
from game.text.language import phrase
from game.text.wording import Remark

MOTIVES = {
    **WHIM,
    "goal": phrase("to get nearer the goal"),
    "clues": phrase("for the clues"),
    "gate": phrase("to get a gate closed"),
    "seal": phrase("to get a gate sealed"),
    "heal": phrase("to recover"),
    "arm": phrase("to be better armed"),
    "money": phrase("for the money"),
    "fight": phrase("to hunt a monster"),
    "safety": phrase("to stay out of harm's way"),
    "rumor": phrase("to stop the Rumor"),
    "explore": phrase("to see what turns up"),
    "hurry": phrase("to save time"),
    "share": phrase("to put things in the right hands"),
    "battle": phrase("for the final battle"),
    "thrift": phrase("it costs least"),
}
_PARTICULAR: ParticularReasons = (
    ("fight", (op.Fight,), phrase("it is the best way past")),
    ("fight", (op.Attack,), phrase("better than running")),
    ("fight", (op.Wield, op.Release, op.SpendClue), phrase("to win the fight")),
    ("fight", (op.SetSliders,), phrase("to be ready for a fight")),
    ("battle", (op.Attack, op.Wield, op.SpendClue, op.Use), phrase("to hold out and hit back")),
    ("gate", (op.Close,), phrase("that skill has the best chance")),
    ("seal", (op.Seal, op.Use), phrase("six seals win the game")),
    ("rumor", (op.TryTask,), phrase("before it comes true")),
    ("clues", (op.SpendClue,), phrase("to win more clues")),
    ("arm", (op.SpendClue,), phrase("the prize is worth a clue")),
    ("arm", (op.Buy, op.PickCard), phrase("the most useful on offer")),
    ("arm", (op.Walk, op.Drive, op.SetSliders), phrase("to go and get equipped")),
    ("heal", (op.Walk, op.Drive, op.SetSliders), phrase("to go and recover")),
    ("money", (op.RepayLoan,), phrase("to be rid of the interest")),
    ("safety", (op.Evade, op.Flee), phrase("a fight is too risky")),
    ("safety", (op.PickMonster, op.PickSpace), phrase("it leaves the least danger")),
    ("hurry", (op.Evade,), phrase("there is business further on")),
    ("thrift", (op.Pass,), phrase("nothing more is worth its price")),
    (
        "thrift",
        (op.PickCard, op.PickMonsterTrophy, op.PickGateTrophy),
        phrase("it will be missed least"),
    ),
)
_AWAITED: dict[type, tuple[type, ...]] = {
    op.SetSliders: (ev.SlidersSet,),
    op.Buy: (ev.CardGained,),
    op.Seal: (ev.GateSealed,),
}
why = partial(reason_for, MOTIVES, _PARTICULAR)


def remark(names: Names, chosen: Chosen, after: ev.ArkhamEvent | None) -> Remark | None:
    option = chosen.option
    reason = why(names.say, option, chosen.motive)
    if not reason:
        return None
    if isinstance(option, op.Pass) and names.state.check and isinstance(after, ev.DiceRolled):
        return _letting_the_dice_stand(names, chosen, reason)
    if isinstance(option, op.Pass):
        does = _declining(names, chosen, after)
    else:
        does = _attempt(names, option)
    if does:
        return Remark(reason, deed(names, option.seat, does))
    # A trade is told by what changes hands, and an attack by the reason for the fight.
    if isinstance(option, op.Pass | op.Trade | op.Attack):
        return None
    return Remark(reason, awaits=_AWAITED.get(type(option), ()))


def _attempt(names: Names, option: Option) -> str:
    """Return the words for an attempt, to carry a reason that would suit no event's line."""
    say, state = names.say, names.state
    match option:
        case op.Accept(offer=key) if label := offer_label(say, names.catalogue, key):
            return say("chooses “{offer}”", offer=label)
        case op.Evade(monster=monster):
            return say("tries to slip past {foe}", foe=names.monster(state.monsters[monster].kind))
        case op.Flee():
            return say("tries to flee")
        case op.Close(skill="lore"):
            return say("tries Lore on the gate")
        case op.Close():
            return say("tries Fight on the gate")
        case op.PickSeat(target=target) if target != option.seat:
            return say("picks: {investigator}", investigator=names.trade(target))
        case op.TryTask():
            return say("takes on the Rumor")
    return ""


def _letting_the_dice_stand(names: Names, chosen: Chosen, reason: str) -> Remark | None:
    if names.state.waking and names.state.combat:
        return None
    if chosen.motive == "thrift":
        return Remark(names.say("not worth spending more on"), awaits=(ev.CheckEnded,))
    return Remark(reason, deed(names, chosen.option.seat, names.say("lets the dice stand")))


def _declining(names: Names, chosen: Chosen, after: ev.ArkhamEvent | None) -> str:
    """Return the words for a pass. A save keeps no question, so the position must show it."""
    say, state = names.say, names.state
    sheet = state.sheets[chosen.option.seat]
    if isinstance(after, ev.GateClosed):
        return say("sets no seal")
    if state.check or state.combat or state.world_of(sheet.space):
        return ""
    if state.phase == "encounters" and sheet.explored and isinstance(after, ev.TurnBegan):
        return say("leaves the gate open")
    has_a_purpose = chosen.motive not in ("thrift", *WHIM)
    if state.phase == "movement" and has_a_purpose and not isinstance(after, ev.Walked):
        return say("stays {at}", at=names.at(sheet.space))
    return ""
