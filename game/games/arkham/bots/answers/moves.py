"""Upkeep and Movement: sliders, destinations, and the powers used on the way."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.engine import replace
from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.answers.marks import retiring_gain
from game.games.arkham.bots.answers.trades import trading_gain
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.averages import encounter_worth
from game.games.arkham.bots.errands import JOURNEY
from game.games.arkham.bots.fights import Duel
from game.games.arkham.bots.marching import planner_for
from game.games.arkham.bots.motives import motive_of
from game.games.arkham.bots.plans import Planner, facing
from game.games.arkham.bots.raids import breaking_jail, giving_clues, giving_trophy
from game.games.arkham.bots.sliders import rank_settings
from game.games.arkham.bots.threats import ARROWS
from game.games.arkham.bots.trips import stranding
from game.games.arkham.cards.effects import GainMoves, Move
from game.games.arkham.cards.traits import Action
from game.games.arkham.options import (
    BreakJail,
    Drive,
    Fetch,
    GiveEvidence,
    Pass,
    PickSpace,
    RepayLoan,
    Retire,
    SetSliders,
    Trade,
    Use,
    Walk,
)
from game.games.arkham.rules.statuses import LOAN
from game.games.arkham.rules.towns.raid import evidence_wanted


def upkeep(me: Appraisal, options: Sequence[qs.UpkeepOption]) -> list[Advice]:
    settings = rank_settings(me, [each for each in options if isinstance(each, SetSliders)])
    others = [each for each in options if not isinstance(each, SetSliders)]
    return settings + _before(settings, [_aside(me, each) for each in others])


def pause(me: Appraisal, options: Sequence[qs.JourneyOption]) -> list[Advice]:
    return [_aside(me, each) for each in options]


def fork(me: Appraisal, options: Sequence[PickSpace]) -> Iterator[Advice]:
    for option in options:
        world = me.state.world_of(option.space)
        assert world
        yield Advice(option, encounter_worth(me.catalogue, world), "safety")


def gate_order(me: Appraisal, options: Sequence[PickSpace]) -> Iterator[Advice]:
    """Score moving each gate first, by how little harm that does: it may block the rest."""
    state, outlook = me.state, me.outlook
    for option in options:
        gate = option.space
        harm = JOURNEY * w.ROUND * sum(each.explored for each in state.sheets_at(gate))
        if outlook.in_zone(gate, "unstable"):
            harm += outlook.seal_worth(gate) * w.STIRRED
        for ahead in filter(None, map(state.spaces[gate].arrow, ARROWS)):
            harm += len(state.sheets_at(ahead)) * w.GATE_UNDERFOOT / len(ARROWS)
        yield Advice(option, -harm, "safety")


def move(me: Appraisal, options: Sequence[qs.MoveOption]) -> list[Advice]:
    planner = planner_for(me)
    goes, others = [], []
    for option in options:
        match option:
            case Walk() | Pass():
                plan = planner.along(option.path if isinstance(option, Walk) else ())
                goes.append(Advice(option, plan.worth, plan.motive))
            case Drive():
                plan = planner.driven_to(option.space)
                goes.append(Advice(option, plan.worth, plan.motive))
            case Fetch():
                worth = planner.along(()).worth + _fetching(me, option)
                goes.append(Advice(option, worth, "share"))
            case BreakJail():
                # Staying here already counts on the jailbreak, if that is worth a try.
                jailbreak = breaking_jail(me, me.sheet.space)
                assert jailbreak
                worth = planner.along(()).worth + min(w.BOTHER, jailbreak.worth)
                goes.append(Advice(option, worth, jailbreak.motive))
            case Use() | Trade():
                others.append(option)
            case _:
                assert_never(option)
    # Once he has stepped up to a gate, there is nowhere left to go.
    may_walk = len(goes) > 1 or me.sheet.space not in me.state.gates
    return goes + _before(
        goes, [_aside(me, each, planner if may_walk else None) for each in others]
    )


def _fetching(me: Appraisal, boat: Fetch) -> float:
    """Return what a fetched teammate gains by setting out from the boat's space.

    A person is left where he chose to be.
    """
    outlook, other = me.outlook, me.state.sheets[boat.target]
    if other.seat in outlook.people or other.explored or me.order or outlook.order_of(other):
        return -w.LOST
    moves = outlook.movement_points(other)
    fetched = Planner(me.of(replace(other, space=me.sheet.space))).best(moves)
    gain = fetched.worth - Planner(me.of(other)).best(moves).worth
    return gain + me.resources.change("money", -boat.fare) - w.BOTHER


def destination(me: Appraisal, options: Sequence[PickSpace]) -> Iterator[Advice]:
    planner = planner_for(me)
    for option in options:
        plan = planner.set_down(option.space)
        yield Advice(option, plan.worth, plan.motive)


def way_back(me: Appraisal, options: Sequence[PickSpace]) -> Iterator[Advice]:
    state, outlook = me.state, me.outlook
    for option in options:
        gate = option.space
        kinds = (state.monsters[monster].kind for monster in state.monsters_at(gate))
        worth = sum(min(0, facing(Duel(me, kind, gate))) for kind in kinds)
        worth -= w.SEAL * any(each.explored for each in state.sheets_at(gate))
        worth -= stranding(outlook, gate, me.sheet.money)
        if outlook.can_seal(me.sheet, gate):
            yield Advice(option, worth + outlook.seal_worth(gate), "seal")
        else:
            yield Advice(option, worth, "gate")


def _before(endings: list[Advice], asides: list[Advice]) -> list[Advice]:
    """Add the best ending's score to each aside's, since that ending can still be taken."""
    best = max(advice.score for advice in endings)
    return [replace(advice, score=best + advice.score) for advice in asides]


def _aside(
    me: Appraisal,
    option: Trade | GiveEvidence | RepayLoan | Retire | Use | Pass,
    planner: Planner | None = None,
) -> Advice:
    """Score something that is done on the side by what it adds."""
    match option:
        case Trade(partner=partner):
            return Advice(option, trading_gain(me, partner), "share")
        case GiveEvidence(trophy=trophy):
            here = me.sheet.space
            if trophy:
                return Advice(option, giving_trophy(me, here, trophy), "raid")
            beyond_trophies = evidence_wanted(me.outlook, here) - len(me.sheet.monster_trophies)
            return Advice(option, giving_clues(me, here, beyond_trophies) - w.BOTHER, "raid")
        case Retire():
            return Advice(option, retiring_gain(me), "lesser_evil")
        case RepayLoan():
            # Money is of no use in the battle, and a debt counts against the score.
            relief = w.PERK if me.state.waking else me.resources.loan_interest
            return Advice(option, relief + me.resources.change("money", -LOAN), "money")
        case Use(card=card):
            action = me.catalogue.traits[card].power
            assert isinstance(action, Action)
            worth = _action_worth(me, card, action, planner) - w.BOTHER
            return Advice(option, worth, motive_of(me.catalogue, action.then))
        case Pass():
            return Advice(option, 0, "other")
        case _:
            assert_never(option)


def _action_worth(me: Appraisal, card: str, action: Action, planner: Planner | None) -> float:
    stays_put = tuple(each for each in action.then if not isinstance(each, GainMoves | Move))
    chance = me.cards.casting_chance(card, action.cost)
    worth = chance * me.effects.worth(stays_put) - me.cards.cost_of_using(card, action.cost)
    if planner is None or (stays_put == action.then and not action.cost.moves):
        return worth
    moves = me.sheet.moves - action.cost.moves
    more = sum(each.amount for each in action.then if isinstance(each, GainMoves))
    failed = planner.best(moves).worth
    works = planner.best(moves + more).worth if more else failed
    if any(isinstance(each, Move) and each.to == "anywhere" for each in action.then):
        works = planner.best_lift().worth
    return worth + chance * works + (1 - chance) * failed - planner.best(me.sheet.moves).worth
