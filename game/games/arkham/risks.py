"""What an investigator can know beforehand of a monster, and of the way to a space."""

from math import prod

from game.engine import Value, replace
from game.games.arkham.cards.traits import Trigger
from game.games.arkham.foes import size_up
from game.games.arkham.forecasts import chance_to_win
from game.games.arkham.odds import chance_to_pass, evade_check
from game.games.arkham.position import Position
from game.games.arkham.rules.harm import reduced
from game.games.arkham.rules.towns.martial_law import patrol_check
from game.games.arkham.state import Sheet


class Meeting(Value):
    """His chances against a monster on the board, with no clues spent unless it says so."""

    kind: str
    space: str
    evade: float
    evade_with_clues: float
    win: float
    win_with_clues: float
    damage: int
    """The Stamina that a failed Evade check costs, before the fight that follows."""


class Risks(Value):
    on_the_way: tuple[Meeting, ...]
    at_the_end: tuple[Meeting, ...]
    gate: str | None
    """The marker of the gate that he would go through."""
    patrol: float | None
    """His chance to escape arrest, if the space is patrolled."""
    triggers: tuple[tuple[str, Trigger], ...]
    """What ending his move there sets off, each with its card."""

    @property
    def chance_to_arrive(self) -> float:
        return prod(meeting.evade for meeting in self.on_the_way)


def meeting_with(position: Position, sheet: Sheet, monster: int) -> Meeting:
    """Return his chances if he stood beside it. A fight with it that is on counts as it stands."""
    state, token = position.state, position.state.monsters[monster]
    if state.combat and (state.combat.seat, state.combat.monster) != (sheet.seat, monster):
        position = Position(position.catalogue, replace(state, combat=None), position.goal)
    if state.in_town(token.space):
        sheet = replace(sheet, space=token.space)
    foe = size_up(position, token.kind, sheet)
    check = evade_check(position, sheet, foe)
    return Meeting(
        token.kind,
        token.space,
        chance_to_pass(check),
        chance_to_pass(check, sheet.clues),
        chance_to_win(position, sheet, token.kind),
        chance_to_win(position, sheet, token.kind, with_clues=True),
        reduced(position, sheet, "stamina", foe.combat_damage),
    )


def risks_of(position: Position, sheet: Sheet, path: tuple[str, ...]) -> Risks:
    """Return the risks of a move that enters these spaces in turn, and ends in the last."""
    state, (*left, end) = position.state, (sheet.space, *path)
    there, gate = replace(sheet, space=end), state.gates.get(end)
    patrol = patrol_check(position, there, end)
    listeners = {} if gate else position.catalogue.triggers["move_ended"]

    def meetings(*spaces: str) -> tuple[Meeting, ...]:
        monsters = (monster for space in spaces for monster in state.monsters_at(space))
        return tuple(meeting_with(position, sheet, monster) for monster in monsters)

    return Risks(
        meetings(*left),
        meetings(end),
        gate,
        chance_to_pass(patrol) if patrol else None,
        tuple(
            (card, trigger)
            for card in position.cards_over(there)
            for trigger in listeners.get(card, ())
            if position.holds(trigger.when, there)
        ),
    )
