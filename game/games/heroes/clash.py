"""The two sides of a fight at each of its stages, before any die is rolled or anybody meddles."""

from game.engine import replace
from game.games.heroes.cards.moves import MOVES, MoveName
from game.games.heroes.cards.terms import Stance
from game.games.heroes.events import Rule, cause_of_move
from game.games.heroes.exchange import MONSTER, Exchange, Parts, Side, Stage
from game.games.heroes.position import Position
from game.games.heroes.state import Fight, Sheet

GUARD_COST = 1
"""In Mana."""
OPENING = 2
"""What a Guard that wins adds to his Attack in the next round."""
_PLAIN: tuple[Stance, ...] = ("strike", "strike")


def fight_in(position: Position, sheet: Sheet, space: str) -> Fight:
    """Return the fight that he would have with the monster in that space."""
    return Fight(sheet.seat, MONSTER, space, position.state.sectors[space].card or "")


def fight_exchange(
    position: Position, fight: Fight, stage: Stage, stances: tuple[Stance, ...] = ()
) -> Exchange:
    """Return a stage of a fight. A round is fought in these stances, the attacker's first."""
    mine, his, *_ = stances + _PLAIN
    one = fighter(position, fight, fight.attacker, mine)
    other = fighter(position, fight, fight.defender, his)
    if stage == "volley":
        one = replace(one, incoming=shot_at(position, fight, fight.attacker))
        other = replace(other, incoming=shot_at(position, fight, fight.defender))
    elif stage == "retreat":
        is_free = position.has_knack(position.state.sheets[fight.attacker], "slips_away")
        one = replace(one, incoming=int(not is_free))
    else:
        one, other = (_with_opening(side, fight) for side in (one, other))
        if fight.move and stances:
            one, other = meeting(fight.move, one, other)
    return Exchange(stage, fight.card or position.state.sheets[fight.defender].who, (one, other))


def fighter(position: Position, fight: Fight, who: int, stance: Stance, loss: int = 0) -> Side:
    """Return one side in a stance, with all that holds from round to round.

    A hero is as he will be with `loss` Health less.
    """
    hexes = tuple((source, amount) for target, source, amount in fight.hexes if target == who)
    if who == MONSTER:
        return _monster(position, fight, hexes)
    sheet, against = position.state.sheets[who], _types(position, fight, _foe_of(fight, who))
    if loss:
        sheet = replace(sheet, wounds=sheet.wounds + loss)
    return Side(
        who,
        position.parts(sheet, "attack", against, stance) + hexes,
        blow=max(1, 1 + position.stat(sheet, "damage", against, stance)),
        wins_ties=position.has_knack(sheet, "wins_ties"),
        stance=stance,
        ripostes=position.has_knack(sheet, "ripostes"),
        presses_safely=position.has_knack(sheet, "presses_safely"),
    )


def meeting(name: MoveName, hero: Side, monster: Side) -> tuple[Side, Side]:
    """Return both sides as the monster's move changes them."""
    move = MOVES[name]
    attack = {"strike": move.against_strike, "press": move.against_press, "guard": 0}[hero.stance]
    parts = ((cause_of_move(name), attack),) if attack else ()
    return (
        replace(hero, blow=hero.blow + move.takes),
        replace(monster, parts=monster.parts + parts, blow=monster.blow + move.deals),
    )


def endurances(position: Position, fight: Fight) -> tuple[int, int]:
    """Return the attacker's and the defender's endurance. The fight need not have begun."""
    if fight.defender != MONSTER:
        return position.endurance_of(fight.attacker), position.endurance_of(fight.defender)
    health = position.catalogue.monsters[fight.card].health - _wounds(position, fight)
    return position.endurance_of(fight.attacker), health


def rage_of(fight: Fight) -> int:
    """Return the Attack that the monster has gained by howling."""
    return sum(amount for _, cause, amount in fight.hexes if cause == Rule.HOWL)


def _monster(position: Position, fight: Fight, hexes: Parts) -> Side:
    monster = position.catalogue.monsters[fight.card]
    band = position.goal.handicap(position, fight.attacker, fight.card)
    parts = tuple(each for each in ((fight.card, monster.attack), (Rule.BAND, band)) if each[1])
    return Side(
        MONSTER,
        parts + hexes,
        blow=monster.damage,
        hide=monster.hide,
        health=monster.health,
        wounds=_wounds(position, fight),
    )


def _wounds(position: Position, fight: Fight) -> int:
    """Return the monster's wounds. One that is only supposed to lie there has none."""
    sector = position.state.sectors[fight.space]
    return sector.wounds if sector.card == fight.card else 0


def _with_opening(side: Side, fight: Fight) -> Side:
    if fight.opening != side.who:
        return side
    return replace(side, parts=(*side.parts, (Rule.GUARD, OPENING)))


def _foe_of(fight: Fight, who: int) -> int:
    return fight.defender if who == fight.attacker else fight.attacker


def _types(position: Position, fight: Fight, who: int) -> tuple[str, ...]:
    return position.catalogue.monsters[fight.card].types if who == MONSTER else ("hero",)


def shot_at(position: Position, fight: Fight, who: int) -> int:
    """Return the Shot that gets past this side's Safety."""
    sheets, foe = position.state.sheets, _foe_of(fight, who)
    if foe == MONSTER:
        shot = position.catalogue.monsters[fight.card].shot
    else:
        shot = position.stat(sheets[foe], "shot", _types(position, fight, who))
    safety = (
        0 if who == MONSTER else position.stat(sheets[who], "safety", _types(position, fight, foe))
    )
    return max(0, shot - max(0, safety))
