"""What an investigator's personal story asks of him next, and where."""

from game.engine import replace
from game.games.arkham.cards.stories import Step
from game.games.arkham.cards.terms import At, District, InTown
from game.games.arkham.cards.traits import Moment
from game.games.arkham.foes import size_up
from game.games.arkham.position import Position
from game.games.arkham.state import Sheet


def next_step(position: Position, sheet: Sheet) -> Step | None:
    """Return the step that he is on. A story stands still once he or the night is lost."""
    quest = sheet.quest
    if quest is None or position.state.waking or sheet.absence == "devoured":
        return None
    return position.catalogue.stories[quest.card].steps[quest.step]


def rounds_left(position: Position, sheet: Sheet) -> int:
    """Return how many rounds his story still has, the present one included."""
    assert sheet.quest
    return sheet.quest.due - max(1, position.state.round) + 1


def times_left(position: Position, sheet: Sheet) -> int:
    """Return how many more times he must succeed, in this step and the next."""
    quest = sheet.quest
    assert quest
    steps = position.catalogue.stories[quest.card].steps[quest.step :]
    return sum(step.needed for step in steps) - len(quest.done)


def is_its_place(position: Position, sheet: Sheet, step: Step, space: str) -> bool:
    """Return whether the step can be done there. At a closed location, it is done at the door."""
    assert sheet.quest
    if step.apart and space in sheet.quest.done:
        return False
    return not step.at or any(
        position.doorstep(zone.space) == space
        if isinstance(zone, At) and not step.on
        else position.in_zone(space, zone)
        for zone in step.at
    )


def counts_at(position: Position, sheet: Sheet, step: Step, space: str) -> bool:
    """Return whether the step's place and its condition would both hold, with him there."""
    return is_its_place(position, sheet, step, space) and (
        step.when is None or position.holds(step.when, replace(sheet, space=space))
    )


def is_quarry(position: Position, sheet: Sheet, step: Step, kind: str) -> bool:
    """Return whether defeating a monster of this kind is what the step asks for."""
    if step.families and position.catalogue.monsters[kind].family not in step.families:
        return False
    return step.min_toughness == 1 or size_up(position, kind, sheet).toughness >= step.min_toughness


def is_its_deed(
    position: Position, sheet: Sheet, step: Step, moment: Moment, space: str, foe: str | None
) -> bool:
    """Return whether the step waits for this to happen to him there, with this foe if any."""
    is_the_deed = step.on == moment and counts_at(position, sheet, step, space)
    return is_the_deed and (foe is None or is_quarry(position, sheet, step, foe))


def places_to_go(position: Position, sheet: Sheet) -> list[str]:
    """Return the spaces to mark for him: those that the step names, or where its quarry is."""
    step, state = next_step(position, sheet), position.state
    if step is None:
        return []
    if step.on in ("monster_defeated", "evaded", "horror_passed"):
        is_narrow = step.families or step.min_toughness > 1 or step.at
        monsters = state.monsters.values() if is_narrow else ()
        spaces = [it.space for it in monsters if is_quarry(position, sheet, step, it.kind)]
    elif step.at and all(isinstance(zone, At | District | InTown) for zone in step.at):
        spaces = list(state.spaces)
    else:
        spaces = []
    return [
        space
        for space in dict.fromkeys(spaces)
        if state.in_town(space) and is_its_place(position, sheet, step, space)
    ]
