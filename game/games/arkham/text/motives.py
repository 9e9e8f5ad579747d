"""Why a bot moves as it does. A reason names nobody, so it serves the log and a hint alike."""

from functools import partial

from game.engine import Chosen, Option
from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham.text.lines import deed
from game.games.arkham.text.names import Names
from game.text.bots import UNTOLD, WHIM, Reasons, is_known, offer_label, reason_for
from game.text.language import phrase
from game.text.wording import Remark

_GAINS = {
    "clues": phrase("for the clues"),
    "money": phrase("for the money"),
    "heal": phrase("to recover"),
    "cure": phrase("to be rid of a curse"),
    "arm": phrase("for better gear"),
    "spell": phrase("to learn a spell"),
    "skill": phrase("to learn a skill"),
    "ally": phrase("to find an ally"),
    "blessing": phrase("for a blessing"),
    "badge": phrase("for the Deputy's badge"),
    "gate": phrase("to get a gate closed"),
    "delay": phrase("to buy time"),
    "hurry": phrase("to save time"),
    "fight": phrase("to be rid of a monster"),
}
"""What a card's effects may be wanted for, wherever it is met."""
_ERRANDS = _GAINS | {
    "goal": phrase("to get nearer the goal"),
    "seal": phrase("to get a gate sealed"),
    "fight": phrase("to hunt a monster"),
    "rumor": phrase("to stop the Rumor"),
    "story": phrase("for a story of their own"),
    "raid": phrase("to bring on the raid"),
    "rescue": phrase("to get a friend out of jail"),
    "explore": phrase("to see what turns up"),
}
REASONS: Reasons = {
    (op.SpendClue,): {
        "fight": phrase("to win the fight"),
        "clues": phrase("to win more clues"),
        "money": phrase("the prize is worth a clue"),
    },
    (op.SpendClue, op.Use): {
        "safety": phrase("to come to no harm"),
        "casting": phrase("to make the spell work"),
        "rumor": phrase("to stop the Rumor"),
    },
    (op.Attack, op.Wield, op.SpendClue, op.Use): {"battle": phrase("to hold out and hit back")},
    (op.WorkRite,): {
        "delay": phrase("it does more than an attack would"),
        "safety": phrase("too many stand in the way of its attack"),
        "battle": phrase("it will help everyone for the rest of the act"),
    },
    (op.Shield,): {"safety": phrase("they might not withstand it alone")},
    (op.Accept, op.Use, op.SpendClue): _GAINS,
    (op.Walk, op.Drive, op.Pass, op.PickSpace): _ERRANDS,
    (op.Accept, op.Pass): {"safety": phrase("to stay out of harm's way")},
    (op.Accept, op.Fight, op.PickSeat, op.Pass): {"lesser_evil": phrase("it is the lesser evil")},
    (op.Pass,): {
        "thrift": phrase("nothing more is worth its price"),
        "wait": phrase("somebody needs it to get home"),
    },
    (op.SetSliders,): {
        "hurry": phrase("to get further"),
        "fight": phrase("to be ready for a fight"),
        "gate": phrase("to be ready to close a gate"),
        "battle": phrase("for the final battle"),
    },
    (op.Fight,): {"fight": phrase("the fight is worth it")},
    (op.Attack, op.Wield): {"fight": phrase("to win the fight")},
    (op.Evade, op.Flee): {"safety": phrase("a fight is too risky")},
    (op.Evade,): {"hurry": phrase("there is business further on")},
    (op.Close,): {"gate": phrase("that skill has the best chance")},
    (op.Seal, op.Use): {"seal": phrase("six seals win the game")},
    (op.TryTask,): {"rumor": phrase("before it comes true")},
    (op.TryTask, op.SpendClue, op.Use, op.Evade): {"story": phrase("for a story of their own")},
    (op.TakeScar, op.Retire): {"lesser_evil": phrase("it is the lesser evil")},
    (op.HaveEncounter,): {"explore": phrase("to see what turns up")},
    (op.Buy, op.PickCard): {"arm": phrase("the most useful on offer")},
    (op.PickCard, op.PickMonsterTrophy, op.PickGateTrophy): {
        "thrift": phrase("it will be missed least")
    },
    (op.PickMonster, op.PickSpace): {"safety": phrase("it leaves the least danger")},
    (op.Trade,): {"share": phrase("something is worth handing over")},
    (op.Give, op.Take, op.PickSeat): {"share": phrase("it does most good there")},
    (op.Fetch,): {"share": phrase("a teammate is needed here")},
    (op.GiveEvidence, op.BreakJail): {"raid": phrase("to bring on the raid")},
    (op.BreakJail,): {"rescue": phrase("to get a friend out of jail")},
    (op.ArkhamOption,): {"order": phrase("as ordered"), "claim": phrase("it is spoken for")},
    (op.RepayLoan,): {"money": phrase("to be clear of the debt")},
}
"""Of two rows that have an option and its motive, the earlier counts."""
_TOLD_BY: dict[type, tuple[type, ...]] = {
    op.SetSliders: (ev.SlidersSet,),
    op.Walk: (ev.Walked, ev.Carried),
    op.Drive: (ev.Walked, ev.Carried),
    op.Fetch: (ev.Carried,),
    op.PickSpace: (ev.Carried, ev.CameBack, ev.Returned),
    op.Use: (ev.PowerUsed, ev.SignUsed),
    op.Give: (ev.CardGiven, ev.MoneyGiven),
    op.Take: (ev.CardGiven, ev.MoneyGiven),
    op.RepayLoan: (ev.StatusEnded,),
    op.GiveEvidence: (ev.EvidenceGiven, ev.MonsterTrophySpent),
    op.BreakJail: (ev.JailbreakTried,),
    op.Fight: (ev.CombatBegan,),
    op.Wield: (ev.WeaponWielded,),
    op.SpendClue: (ev.ResourceChanged,),
    op.HaveEncounter: (ev.EncounterDrawn,),
    op.Buy: (ev.CardGained,),
    op.PickCard: (ev.CardGained, ev.CardDiscarded),
    op.PickMonsterTrophy: (ev.MonsterTrophySpent,),
    op.PickGateTrophy: (ev.GateTrophySpent,),
    op.Seal: (ev.GateSealed,),
    op.Shield: (ev.ShieldRaised,),
    op.WorkRite: (ev.RiteBegan,),
}
"""The events whose lines tell of the deed itself, and not of its price or of what follows."""
why = partial(reason_for, REASONS)


def remark(names: Names, chosen: Chosen, after: ev.ArkhamEvent | None) -> Remark | None:
    option = chosen.option
    if not is_known(REASONS, chosen.motive):
        return None
    reason = why(names.say, option, chosen.motive)
    if isinstance(option, op.Pass) and names.state.check and isinstance(after, ev.DiceRolled):
        return _letting_the_dice_stand(names, chosen, reason)
    if isinstance(option, op.Pass):
        does = _declining(names, chosen, after)
    else:
        does = _attempt(names, option)
    if does:
        return Remark(reason, deed(names, option.seat, does))
    # A space that is picked for safety is a monster's or a gate's, and no line tells of the pick.
    is_for_another = isinstance(option, op.PickSpace) and chosen.motive == "safety"
    if reason and type(option) in _TOLD_BY and not is_for_another:
        return Remark(reason, awaits=_TOLD_BY[type(option)])
    return None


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
            return say("picks: {investigator}", investigator=names.bare(target))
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
    has_a_purpose = chosen.motive not in ("thrift", UNTOLD, WHIM)
    if state.phase == "movement" and has_a_purpose and not isinstance(after, ev.Walked):
        return say("stays {at}", at=names.at(sheet.space))
    return ""
