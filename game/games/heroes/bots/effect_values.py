"""What any effect, cost, offer or trial is worth to the hero who meets it."""

import math
from typing import assert_never

from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.race import average_move, share_of_a_win
from game.games.heroes.cards import effects as fx
from game.games.heroes.cards.milestones import Location, Lock
from game.games.heroes.exchange import FACES
from game.games.heroes.rewards import is_taken, missing_cards
from game.games.heroes.rules.belongings import losable_items, losable_trophies, shortfall


def effects_worth(me: Appraisal, effects: fx.Effects, cause: str = "") -> float:
    return sum(_worth(me, effect, cause) for effect in effects)


def offer_worth(me: Appraisal, offer: fx.Offer, cause: str, bonus: float = 0) -> float:
    """Return an offer's worth. `bonus` is his too, unless it begins with a trial that he fails."""
    if not me.position.holds(offer.when, me.sheet) or shortfall(me.position, me.sheet, offer.cost):
        return w.NEVER
    if offer.then and isinstance(trial := offer.then[0], fx.Trial):
        worth = trial_worth(me, trial, cause, bonus) + effects_worth(me, offer.then[1:], cause)
    else:
        worth = effects_worth(me, offer.then, cause) + bonus
    return worth - _price(me, offer.cost)


def boon_worth(me: Appraisal, card: str) -> float:
    if card in me.sheet.boons:
        return 0
    return me.in_use(card) + effects_worth(me, me.catalogue.boons[card].at_once, card)


def outcomes(me: Appraisal, trial: fx.Trial, cause: str) -> tuple[float, float]:
    """Return the worth of failing a trial and of passing it, with the goal if it is at stake."""
    share = 0.0
    if cause == me.state.adventure:
        share = me.position.goal.share_of_a_catch(me.position, me.sheet.seat)
    elif isinstance(me.catalogue.milestones.get(cause), Lock):
        share = share_of_a_win(me.position, cause)
    passing = effects_worth(me, trial.success, cause) + share * me.win
    failing = effects_worth(me, trial.failure, cause)
    if any(isinstance(each, fx.Move) and each.steps < 0 for each in trial.failure):
        # A failure sends him back, so he can try again next turn, and not a lap later.
        failing += share * me.win * w.MIN_CHANCE * w.DISCOUNT
    return failing, passing


def trial_worth(me: Appraisal, trial: fx.Trial, cause: str, bonus: float = 0) -> float:
    """Return what standing a trial is worth, if passing it brings `bonus` as well."""
    needed = trial.difficulty - me.position.stat(me.sheet, trial.stat)
    failing, passing = outcomes(me, trial, cause)
    passing += bonus
    if passing - failing > w.WORTH_A_POWER:
        needed -= me.best_nudge
    chance = sum(face >= needed for face in FACES) / len(FACES)
    return chance * passing + (1 - chance) * failing


def _price(me: Appraisal, cost: fx.Cost) -> float:
    price = cost.experience * me.experience + cost.glory * me.glory
    if cost.trick:
        price += min(map(me.keeping, me.sheet.tricks))
    price -= me.health_change(-cost.health) + me.mana_change(-cost.mana)
    if cost.trophy:
        price += min(map(me.trophy, losable_trophies(me.position, me.sheet, cost.trophy)))
    if cost.item:
        price += min(map(me.keeping, losable_items(me.position, me.sheet, cost.item)))
    return price


def _worth(me: Appraisal, effect: fx.Effect, cause: str) -> float:
    state, sheet = me.state, me.sheet
    match effect:
        case fx.ChangeExperience():
            return me.experience_change(effect.amount)
        case fx.ChangeGlory():
            return me.glory_change(effect.amount)
        case fx.ChangeTricks():
            return me.tricks_change(effect.amount)
        case fx.Bestow():
            return w.PASSING_BOON * boon_worth(me, effect.boon)
        case fx.LoseHealth():
            return (
                0 if me.position.is_at_home(me.sheet, cause) else me.health_change(-effect.amount)
            )
        case fx.Recover():
            wounds = sheet.wounds + sheet.companion_wounds
            return me.health_change(wounds if effect.amount == "all" else effect.amount)
        case fx.ChangeMana():
            return me.mana_change(effect.amount)
        case fx.Draw():
            return _draw_worth(me, effect)
        case fx.TakeItem():
            return 0 if is_taken(me.position, effect.item) else me.gaining(effect.item)
        case fx.Befriend() if not is_taken(me.position, effect.companion):
            present = me.in_use(sheet.companion) if sheet.companion else 0
            return max(0, me.in_use(effect.companion) - present)
        case fx.Discard() if losable := losable_items(me.position, sheet, effect.item):
            return -min(map(me.keeping, losable))
        case fx.Befriend() | fx.Discard():
            return effects_worth(me, effect.otherwise, cause)
        case fx.Move(steps=steps):
            hurry = me.goal_worth_at(sheet.space) * (
                math.pow(w.DISCOUNT, -steps / average_move(me.speed)) - 1
            )
            return steps * w.STEP + hurry + (me.face_down_worth if steps > 0 else 0)
        case fx.GoHome():
            burdens = sum(map(me.keeping, filter(me.position.is_the_burden, sheet.inventory)))
            return me.rest + me.goal_worth_at(state.start) - me.goal_worth_at(sheet.space) - burdens
        case fx.Dawdle():
            return (
                0
                if sheet.dawdling
                else -w.DAWDLE - me.goal_worth_at(sheet.space) * (1 - w.DISCOUNT)
            )
        case fx.Scout():
            unseen = sum(sector.face_down for sector in state.sectors.values())
            return me.scouted_card * min(effect.count, unseen)
        case fx.Trial():
            return trial_worth(me, effect, cause)
        case fx.Choose():
            return max(offer_worth(me, offer, cause) for offer in effect.options)
        case fx.Roll():
            bands = (effect.band_of(face).then for face in FACES)
            return sum(effects_worth(me, band, cause) for band in bands) / len(FACES)
        case fx.Branch():
            holds = me.position.holds(effect.when, sheet)
            return effects_worth(me, effect.then if holds else effect.otherwise, cause)
        case fx.Rivals():
            return _among_rivals(me, effect)
        case _:
            assert_never(effect)


def _draw_worth(me: Appraisal, draw: fx.Draw) -> float:
    missing = missing_cards(me.position, draw.deck, draw.count)
    return (draw.count - missing) * me.drawing(draw.deck) + missing * me.missing_card


def sure_harm(me: Appraisal, card: Location, name: str) -> int:
    """Return the Health that landing there costs him, whatever he rolls or chooses."""
    losses = (each.amount for each in card.on_arrival if isinstance(each, fx.LoseHealth))
    return 0 if me.position.is_at_home(me.sheet, name) else sum(losses)


def worth_on_a_rival(me: Appraisal, seat: int, effects: fx.Effects) -> float:
    return me.weight_of(seat) * effects_worth(me.of(seat), effects)


def _among_rivals(me: Appraisal, effect: fx.Rivals) -> float:
    seats = [each.seat for each in me.position.weakest_first() if each in me.rivals]
    if effect.who == "strongest":
        seats = seats[-1:]
    worths = [worth_on_a_rival(me, seat, effect.then) for seat in seats]
    return max(worths, default=0) if effect.who == "chosen" else sum(worths)
