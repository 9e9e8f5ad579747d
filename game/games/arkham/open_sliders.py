"""How long after Upkeep an investigator may think again about his sliders."""

from game.engine import Changed, Chosen, Event, Table
from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.pack_use import arkham_state
from game.games.arkham.state import ArkhamState

_BEFORE_HE_ACTS = (qs.Move, qs.Journey, qs.WayBack, qs.Linger, qs.Monsters, qs.Gate)
_SETS_HIM_GOING = (ev.Walked, ev.Carried, ev.EncounterDrawn)


def open_sliders(table: Table) -> int | None:
    """Return the place in the log of the decider's sliders, until he has moved or made a check."""
    question = table.decision.question if table.decision else None
    if not isinstance(question, _BEFORE_HE_ACTS):
        return None
    seat = question.seat
    # The way home from an Other World asks nothing of his skills.
    on_the_way = (op.Pass, op.PickSpace) if arkham_state(table.states).sheets[seat].returned else ()
    for place in reversed(range(len(table.records))):
        match table.records[place]:
            case Chosen(op.SetSliders() as option) if option.seat == seat:
                return place
            case Chosen(option) if option.interjects:
                pass
            case Chosen(option) if option.seat == seat and not isinstance(option, on_the_way):
                break
            case Changed(_, event) if _settles_the_sliders(event, seat):
                break
    return None


def _settles_the_sliders(event: Event[ArkhamState], seat: int) -> bool:
    if isinstance(event, ev.CheckBegan):
        return event.check.seat == seat
    if isinstance(event, _SETS_HIM_GOING):
        return event.seat == seat
    return isinstance(event, ev.RoundBegan)
