"""Each kind of trial as it would be rolled, and the exact chance that an option has."""

from game.engine import Option
from game.games.heroes.cards.effects import Trial
from game.games.heroes.cards.milestones import Lock, Trap
from game.games.heroes.clash import GUARD_COST, fight_in
from game.games.heroes.exchange import FACES, Exchange, Side
from game.games.heroes.fight_odds import chance_from_the_start, chance_in_stances, chance_to_win
from game.games.heroes.options import (
    Accept,
    ActQuestion,
    AttackHero,
    AttackMonster,
    Catch,
    ChooseQuestion,
    FightItOut,
    PickLock,
    Question,
    TakeStance,
)
from game.games.heroes.position import Position
from game.games.heroes.state import Fight, Sheet

GOAL_FACES = (3, 6)
"""The least and the most that a goal's trial asks of the die: it is never sure, nor hopeless."""


def trial_of(card: Lock | Trap) -> Trial:
    return Trial(
        do="trial",
        stat="safety",
        difficulty=card.difficulty,
        success=card.success,
        failure=card.failure,
    )


def trial_to_open(position: Position, sheet: Sheet, name: str) -> Trial:
    """Return the trial that opens this lock for this hero."""
    lock, goal = position.catalogue.milestones[name], position.goal
    assert isinstance(lock, Lock)
    if name not in goal.lock_series:
        return trial_of(lock)
    return _for_the_goal(position, sheet, trial_of(lock), goal.handicap(position, sheet.seat, name))


def trial_to_catch(position: Position, sheet: Sheet) -> Trial:
    """Return the trial in which this hero grabs the quarry, which the adventure must have."""
    trial = position.goal.catch_trial(position.state)
    assert trial
    return _for_the_goal(position, sheet, trial)


def _for_the_goal(position: Position, sheet: Sheet, trial: Trial, handicap: int = 0) -> Trial:
    bonus, (least, most) = position.stat(sheet, trial.stat), GOAL_FACES
    face = min(most, max(least, trial.difficulty + handicap - bonus))
    return trial.model_copy(update={"difficulty": face + bonus})


def trial_roll(position: Position, sheet: Sheet, trial: Trial, cause: str) -> Exchange:
    side = Side(sheet.seat, position.parts(sheet, trial.stat))
    return Exchange("trial", cause, (side,), trial.difficulty)


def chance_to_pass(roll: Exchange) -> float:
    return sum(roll.with_dice((face,)).passes for face in FACES) / len(FACES)


def contest_ahead(position: Position, question: Question, option: Option) -> Fight | Trial | None:
    """Return the trial or the fight that taking this option leads straight to."""
    sheet = position.state.sheets[option.seat]
    match option:
        case AttackMonster():
            return fight_in(position, sheet, sheet.space)
        case AttackHero():
            return Fight(sheet.seat, option.target, sheet.space)
        case TakeStance() | FightItOut():
            return position.state.fight
        case PickLock():
            return trial_to_open(position, sheet, position.state.sectors[sheet.space].card or "")
        case Catch():
            return trial_to_catch(position, sheet)
        case Accept() if isinstance(question, ActQuestion | ChooseQuestion):
            first = next(iter(question.offer(option.offer).then), None)
            return first if isinstance(first, Trial) else None
    return None


def chance_ahead(position: Position, question: Question, option: Option) -> float | None:
    """Return the chance of the hero who takes this option, in what it leads straight to."""
    match ahead := contest_ahead(position, question, option):
        case Fight() if isinstance(option, TakeStance):
            chance = chance_in_stances(
                _having_paid_for(position, option), ahead, (*ahead.stances, option.stance)
            )
            return chance if option.seat == ahead.attacker else 1 - chance
        case Fight() if isinstance(option, FightItOut):
            return chance_to_win(position, ahead)
        case Fight():
            return chance_from_the_start(position, ahead)
        case Trial():
            sheet = position.state.sheets[option.seat]
            return chance_to_pass(trial_roll(position, sheet, ahead, ""))
    return None


def _having_paid_for(position: Position, choice: TakeStance) -> Position:
    """Return the position once a Guard is paid for, since a bonus may hang on that Mana."""
    if choice.stance != "guard":
        return position
    state = position.state.copy()
    state.sheets[choice.seat].spent += GUARD_COST
    return Position(position.catalogue, state)
