"""The log: which events are told, and those of the campaign, the track and a fight."""

from game.games.heroes import events as ev
from game.games.heroes.events import HeroesEvent, Rule
from game.games.heroes.exchange import MONSTER
from game.games.heroes.rewards import forfeit, has_been_paid
from game.games.heroes.text import bargains, exchanges, gains
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.goals import is_eased_in, locks_open
from game.games.heroes.text.lines import change, deed, news, titled
from game.games.heroes.text.names import Names
from game.games.heroes.text.stages import stage
from game.games.heroes.text.terms import term
from game.games.heroes.text.traits import bonus
from game.games.heroes.text.uses import use
from game.text.grammar import dotted
from game.text.wording import Line, Tone

BOOKKEEPING = (
    ev.BacksDealt,
    ev.BoonsOffered,
    ev.BoutEnded,
    ev.BoxRestocked,
    ev.CampaignBegan,
    ev.CrossingOpened,
    ev.DiceRolled,
    ev.ExchangeBegan,
    ev.MilestoneReplaced,
    ev.MilestoneSpent,
    ev.MoveShown,
    ev.Played,
    ev.QuarryRan,
    ev.Stepped,
    ev.TrackCleared,
    ev.TrickPassed,
    ev.VisitorArrived,
    ev.VisitorLeft,
)
"""The events that need no line, or that another event's line tells of."""


def line(names: Names, event: HeroesEvent) -> Line | None:
    if isinstance(event, BOOKKEEPING):
        return None
    return (
        _course(names, event)
        or _track(names, event)
        or _fights(names, event)
        or _monsters(names, event)
        or bargains.line(names, event)
        or gains.line(names, event)
    )


def _course(names: Names, event: HeroesEvent) -> Line | None:
    say = names.say
    match event:
        case ev.AdventureBegan():
            title = dotted(names.of(event.adventure), event.twist and names.of(event.twist))
            return news(names, title, "heading")
        case ev.RoundBegan() if is_eased_in(names, event.round):
            text = say("Round {round}: one Trophy fewer will now do", round=event.round)
            return news(names, text, "heading")
        case ev.RoundBegan():
            return news(names, say("Round {round}", round=event.round), "heading")
        case ev.TurnBegan():
            text = say("{who}'s turn", who=names.subject(event.seat))
            return news(names, text, "heading")._replace(seat=event.seat)
        case ev.AdventureEnded(ending="round_limit"):
            does = say("is the strongest when time runs out, and wins the adventure")
            return deed(names, event.seat, does, "good")
        case ev.AdventureEnded():
            return deed(names, event.seat, say("wins the adventure!"), "good")
        case ev.GoalMarked() if does := stage(names, event):
            return deed(names, event.seat, does, "good")
        case ev.TradeBegan():
            return news(names, term(say, "trade"), "heading")
        case ev.TradeWentOn(passes=passes) if passes:
            return deed(names, names.state.acting, say("makes no deal"))
        case ev.TradeWentOn() if event.lap > names.state.lap:
            return news(names, say("the first picks are made, and now each may deal at will"))
        case ev.TradeEnded():
            return news(names, say("the Junk Dealer shuts up shop"))
    return None


def _track(names: Names, event: HeroesEvent) -> Line | None:
    say = names.say
    match event:
        case ev.MilestoneRevealed(pile="shuffled") if (
            names.state.sheets[event.seat].space != event.space
        ):
            return news(names, say("On the road ahead: {name}", name=names.of(event.card)), "doom")
        case ev.MilestoneRevealed():
            tone: Tone = "doom" if event.pile == "shuffled" else "plain"
            text = say("turns up a Milestone")
            return titled(names, deed(names, event.seat, text, tone), event.card)
        case ev.TidingsCame():
            return _tidings(names, event)
        case ev.LootLeft():
            return titled(names, news(names, say("left lying where the monster fell")), event.card)
        case ev.SteppedBack():
            return deed(names, event.seat, say("steps back a sector"))
        case ev.SentHome() if event.cause != Rule.FALL:
            return deed(names, event.seat, say("goes straight to Start"), cause=event.cause)
        case ev.Dawdled(dawdling=True):
            does = say("moves only 1 sector next turn")
            return change(names, event.seat, does, event.cause, "dawdle", is_gain=False)
        case ev.Dawdled():
            return deed(names, event.seat, say("dawdles along, 1 sector and no roll"))
        case ev.LockOpened():
            locks = names.position.goal.lock_series
            if event.card in locks:
                return news(
                    names, locks_open(names, locks, (*names.state.opened, event.card)), "good"
                )
        case ev.QuarryMissed() if quarry := names.position.goal.quarry:
            return news(names, say("{quarry} runs on, tiring", quarry=say.text(quarry.name)))
    return None


def _tidings(names: Names, event: ev.TidingsCame) -> Line:
    """Return the line for new Tidings, which also names any that have lapsed to make room."""
    say, state = names.say, names.state
    text = say(
        "Tidings: {name}. Whoever plays it out by round {round} gains {glory}",
        name=names.of(event.card),
        round=event.last_round,
        glory=counted(say, "glory", names.catalogue.backs[event.card].danger),
    )
    sectors = state.sectors.values()
    lapsed = [it.card for it in sectors if it.card and it.tidings and it.tidings == state.round - 1]
    replaced = sum(it.tidings == event.last_round for it in sectors)
    if replaced < len(lapsed) and state.acting == state.order[0]:
        text = f"{say('Old news by now: {name}.', name=names.of(lapsed[replaced]))} {text}"
    return news(names, text)


def _fights(names: Names, event: HeroesEvent) -> Line | None:
    say, exchange, fight = names.say, names.state.exchange, names.state.fight
    match event:
        case ev.FightBegan() if event.defender == MONSTER:
            return deed(names, event.seat, say("takes on {foe}", foe=names.monster(event.card)))
        case ev.FightBegan():
            return deed(names, event.seat, say("attacks {foe}", foe=names.whom(event.defender)))
        case ev.FightEnded():
            return _unpaid_duel(names, event)
        case ev.ExchangeEnded(stands=True) if exchange:
            return exchanges.landed(names, exchange)
        case ev.ExchangeAltered() if exchange:
            return exchanges.altered(names, exchange, event.exchange)
        case ev.PowerUsed():
            does = use(names, event.seat, event.source, event.number, event.target, event.space)
            return deed(names, event.seat, does)
        case ev.StanceTaken(is_fought_out=True) if fight and not fight.is_fought_out:
            return deed(names, event.seat, say("sets about finishing the fight"))
    return None


def _monsters(names: Names, event: HeroesEvent) -> Line | None:
    say, fight = names.say, names.state.fight
    match event:
        case ev.Hexed(cause=Rule.HOWL):
            rage = bonus(say, "attack", event.amount)
            return news(
                names, say("the monster howls itself into a rage: {bonus}", bonus=rage), "bad"
            )
        case ev.HowlInterrupted() if not (fight and fight.stances):  # A round's line says enough.
            return news(names, say("the wound cuts the howl short"), "good")
        case ev.PreyHid():
            return news(
                names, say("the quarry goes into hiding ({name})", name=names.of(event.card))
            )
        case ev.MonsterRallied():
            things = counted(say, "health", event.amount)
            return news(
                names, say("the monster rallies, and recovers {things}", things=things), "bad"
            )
        case ev.MonsterWounded() if event.amount < 0:
            healed = say("recovers {things}", things=counted(say, "health", -event.amount))
            return news(names, f"{names.subject(MONSTER)} {healed}", "bad")
        case ev.MonsterSlain(seat=int(seat)):
            does = say("defeats {foe}", foe=names.monster(event.card))
            if event.fate == "taken":
                does = say("{defeats} and takes a Trophy", defeats=does)
            if has_been_paid(names.state.sheets[seat], event.space):
                does = say("{defeats} again, and is not paid a second time", defeats=does)
            return deed(names, seat, does, "good")
        case ev.MonsterSlain():
            return news(names, say("both sides go down, and nobody is paid"), "bad")
    return None


def _unpaid_duel(names: Names, event: ev.FightEnded) -> Line | None:
    say, fight = names.say, names.state.fight
    if fight is None or fight.defender == MONSTER or event.how in ("retreat", "leap"):
        return None
    if event.how == "both_fell":
        return news(names, say("both sides go down, and nobody is paid"), "bad")
    winner, loser = fight.attacker, fight.defender
    if event.how == "lost":
        winner, loser = loser, winner
    if forfeit(names.position, names.state.sheets[loser]):
        return None
    return deed(names, winner, say("wins the duel, but there is no Experience to take"))
