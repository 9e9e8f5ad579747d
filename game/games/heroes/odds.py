"""Each kind of roll as it would be made, and the exact chances."""

from functools import cache
from itertools import product

from game.engine import Option, replace
from game.games.heroes.cards.effects import Trial
from game.games.heroes.cards.milestones import Lock, Trap
from game.games.heroes.exchange import FACES, MONSTER, Exchange, Side, Stage
from game.games.heroes.options import (
    Accept,
    ActQuestion,
    AttackHero,
    AttackMonster,
    Catch,
    ChooseQuestion,
    PickLock,
    Question,
    RollDie,
)
from game.games.heroes.position import Position
from game.games.heroes.state import Fight, Sheet


def trial_of(card: Lock | Trap) -> Trial:
    return Trial(
        do="trial",
        stat="safety",
        difficulty=card.difficulty,
        success=card.success,
        failure=card.failure,
    )


def trial_to_catch(position: Position) -> Trial:
    """Return the trial that catches the quarry, which the adventure must have."""
    trial = position.goal.catch_trial(position.state)
    assert trial
    return trial


def trial_roll(position: Position, sheet: Sheet, trial: Trial, cause: str) -> Exchange:
    side = Side(sheet.seat, position.parts(sheet, trial.stat))
    return Exchange("trial", cause, (side,), trial.difficulty)


def chance_to_pass(roll: Exchange) -> float:
    return sum(roll.with_dice((face,)).passes for face in FACES) / len(FACES)


def fight_in(position: Position, sheet: Sheet, space: str) -> Fight:
    """Return the fight that he would have with the monster in that space."""
    return Fight(sheet.seat, MONSTER, space, position.state.sectors[space].card or "")


def fight_exchange(position: Position, fight: Fight, stage: Stage) -> Exchange:
    """Return a stage of a fight as it stands before any die is rolled or anybody meddles."""
    pairs = ((fight.attacker, fight.defender), (fight.defender, fight.attacker))
    sides = [_side(position, fight, who, foe) for who, foe in pairs]
    if stage == "volley":
        sides = [
            replace(side, incoming=_shot_at(position, fight, who, foe))
            for side, (who, foe) in zip(sides, pairs, strict=True)
        ]
    if stage == "retreat" and not position.has_knack(
        position.state.sheets[fight.attacker], "slips_away"
    ):
        sides[0] = replace(sides[0], incoming=1)
    return Exchange(stage, fight.card or position.state.sheets[fight.defender].who, tuple(sides))


def _types(position: Position, fight: Fight, who: int) -> tuple[str, ...]:
    return position.catalogue.monsters[fight.card].types if who == MONSTER else ("hero",)


def _side(position: Position, fight: Fight, who: int, foe: int) -> Side:
    hexes = tuple((source, amount) for target, source, amount in fight.hexes if target == who)
    if who == MONSTER:
        monster = position.catalogue.monsters[fight.card]
        attack = ((fight.card, monster.attack),) if monster.attack else ()
        return Side(
            who,
            attack + hexes,
            blow=monster.damage,
            hide=monster.hide,
            health=monster.health,
            wounds=position.state.sectors[fight.space].wounds,
        )
    sheet, against = position.state.sheets[who], _types(position, fight, foe)
    return Side(
        who,
        position.parts(sheet, "attack", against) + hexes,
        blow=max(1, 1 + position.stat(sheet, "damage", against)),
        wins_ties=position.has_knack(sheet, "wins_ties"),
    )


def _shot_at(position: Position, fight: Fight, who: int, foe: int) -> int:
    sheets = position.state.sheets
    if foe == MONSTER:
        shot = position.catalogue.monsters[fight.card].shot
    else:
        shot = position.stat(sheets[foe], "shot", _types(position, fight, who))
    safety = (
        0 if who == MONSTER else position.stat(sheets[who], "safety", _types(position, fight, foe))
    )
    return max(0, shot - max(0, safety))


def endurances(position: Position, fight: Fight) -> tuple[int, int]:
    """Return the attacker's and the defender's endurance. The fight need not have begun."""
    if fight.defender != MONSTER:
        return position.endurance_of(fight.attacker), position.endurance_of(fight.defender)
    health = (
        position.catalogue.monsters[fight.card].health - position.state.sectors[fight.space].wounds
    )
    return position.endurance_of(fight.attacker), health


def chance_to_win(position: Position, fight: Fight, pending: Exchange | None = None) -> float:
    """Return the attacker's chance, if `pending` lands, he fights to the end and nobody meddles.

    A companion's Health counts as his own. Both sides are taken to keep the bonuses that they have
    now, though one may hang on a condition or be lost to the monster's `on_hit`.
    """
    mine, his = endurances(position, fight)
    if pending:
        mine -= pending.damage_to(pending.sides[0])
        his -= pending.damage_to(pending.sides[1])
    attacker, defender = fight_exchange(position, fight, "clash").sides
    dealt = max(1, attacker.blow - defender.hide)
    edge = attacker.bonus - defender.bonus + (attacker.wins_ties - defender.wins_ties) / 2
    return _race(-(-his // dealt), -(-mine // defender.blow), edge)


def chance_from_the_start(position: Position, fight: Fight) -> float:
    return chance_to_win(position, fight, fight_exchange(position, fight, "volley"))


@cache
def _race(to_win: int, to_lose: int, edge: float) -> float:
    """Return the chance to win `to_win` rounds before losing `to_lose`. Ties are rolled again."""
    if to_lose <= 0 or to_win <= 0:
        return float(to_lose > 0)
    margins = [mine + edge - his for mine, his in product(FACES, FACES) if mine + edge != his]
    win = sum(margin > 0 for margin in margins) / len(margins)
    return win * _race(to_win - 1, to_lose, edge) + (1 - win) * _race(to_win, to_lose - 1, edge)


def contest_ahead(position: Position, question: Question, option: Option) -> Fight | Trial | None:
    """Return the trial or the fight that taking this option leads straight to."""
    sheet = position.state.sheets[option.seat]
    match option:
        case AttackMonster():
            return fight_in(position, sheet, sheet.space)
        case AttackHero():
            return Fight(sheet.seat, option.target, sheet.space)
        case RollDie():
            return position.state.fight
        case PickLock() if isinstance(lock := position.milestone(sheet.space), Lock):
            return trial_of(lock)
        case Catch():
            return trial_to_catch(position)
        case Accept() if isinstance(question, ActQuestion | ChooseQuestion):
            first = next(iter(question.offer(option.offer).then), None)
            return first if isinstance(first, Trial) else None
    return None


def chance_ahead(position: Position, question: Question, option: Option) -> float | None:
    match ahead := contest_ahead(position, question, option):
        case Fight() if isinstance(option, RollDie):
            return chance_to_win(position, ahead)
        case Fight():
            return chance_from_the_start(position, ahead)
        case Trial():
            sheet = position.state.sheets[option.seat]
            return chance_to_pass(trial_roll(position, sheet, ahead, ""))
    return None
