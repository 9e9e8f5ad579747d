"""Which of Arkham's events the recap tells, and how much each matters."""

from operator import attrgetter
from typing import Any

from game.engine import Event
from game.games.arkham import events as ev
from game.games.arkham.cards.terms import VITALS
from game.games.arkham.state import ArkhamState
from game.games.arkham.text.orders import AGREED_ENDS
from game.ui.table.view import TONES, LogLine, News, Weight

_OF_THE_TEAM: dict[type, Weight] = {
    ev.AncientOneWoke: Weight.GRAVE,
    ev.AncientOneHit: Weight.MAJOR,
    ev.ActBegan: Weight.GRAVE,
    ev.RiteWorked: Weight.MAJOR,
    ev.ShieldRaised: Weight.NOTABLE,
    ev.BossDefeated: Weight.MAJOR,
    ev.BossRose: Weight.MAJOR,
    ev.DoomChanged: Weight.MAJOR,
    ev.GateClosed: Weight.MAJOR,
    ev.GateOpened: Weight.MAJOR,
    ev.GateSealed: Weight.MAJOR,
    ev.MartialLawDeclared: Weight.MAJOR,
    ev.MonstersSurged: Weight.MAJOR,
    ev.RaidLaunched: Weight.MAJOR,
    ev.RumorBegan: Weight.MAJOR,
    ev.RumorEnded: Weight.MAJOR,
    ev.SealBurst: Weight.MAJOR,
    ev.TerrorRose: Weight.MAJOR,
    ev.EnvironmentBegan: Weight.NOTABLE,
    ev.FollowUpCame: Weight.NOTABLE,
    ev.FollowUpSet: Weight.MINOR,
    ev.GateMoved: Weight.NOTABLE,
    ev.LocationShuttered: Weight.NOTABLE,
    ev.MonsterDefeated: Weight.NOTABLE,
    ev.RumorPursued: Weight.NOTABLE,
    ev.SealHeld: Weight.NOTABLE,
    ev.TownTrackMoved: Weight.NOTABLE,
    ev.CluesPlaced: Weight.MINOR,
    ev.MonsterBanished: Weight.MINOR,
    ev.MythosDrawn: Weight.MINOR,
    ev.RumorSpread: Weight.MINOR,
}
_OF_A_SEAT: dict[type, Weight] = {
    ev.Collapsed: Weight.GRAVE,
    ev.TakenAway: Weight.GRAVE,
    ev.InvestigatorArrived: Weight.MAJOR,
    ev.Retired: Weight.MAJOR,
    ev.ScarReopened: Weight.GRAVE,
    ev.ScarTaken: Weight.MAJOR,
    ev.StoryEnded: Weight.MAJOR,
    ev.StoryTurned: Weight.NOTABLE,
    ev.StoryPursued: Weight.MINOR,
    ev.CameBack: Weight.NOTABLE,
    ev.Delayed: Weight.NOTABLE,
    ev.EnteredWorld: Weight.NOTABLE,
    ev.LoanDefaulted: Weight.NOTABLE,
    ev.MaximumChanged: Weight.NOTABLE,
    ev.Returned: Weight.NOTABLE,
    ev.StatusEnded: Weight.NOTABLE,
    ev.StatusGained: Weight.NOTABLE,
    ev.CardDiscarded: Weight.MINOR,
    ev.CardGained: Weight.MINOR,
    ev.Carried: Weight.MINOR,
    ev.CluesTaken: Weight.MINOR,
    ev.ResourceChanged: Weight.MINOR,
    ev.StoodUp: Weight.MINOR,
    ev.TravelledOn: Weight.MINOR,
}


def news_of(state: ArkhamState, event: Event[Any], line: LogLine | None) -> News | None:
    """Return what the recap makes of a past event and its line. The state is the present one."""
    if line is None:
        return None
    match event:
        case ev.Walked():
            return News(line, Weight.MINOR, chosen_by=event.seat)
        case ev.OrderEnded() if event.why not in AGREED_ENDS:
            return News(line, Weight.MAJOR)
        case ev.CardGiven() | ev.MoneyGiven():
            return News(line, Weight.MINOR, (event.seat, event.to))
        case ev.ResourceChanged() if line.colour == TONES["plain"]:
            return None  # a price that was paid, which its purchase tells of
        case ev.ResourceChanged() if event.resource in VITALS and event.amount < 0:
            return News(line, Weight.NOTABLE, (event.seat,))
        case ev.MonsterAppeared() | ev.MonsterMoved():
            is_still_there = event.monster in state.monsters_at(event.space)
            if is_still_there and (company := state.sheets_at(event.space)):
                return News(line, Weight.NOTABLE, tuple(sheet.seat for sheet in company))
            is_new = is_still_there and isinstance(event, ev.MonsterAppeared)
            return News(line, Weight.MINOR) if is_new else None
    if weight := _OF_A_SEAT.get(type(event)):
        return News(line, weight, (attrgetter("seat")(event),))
    weight = _OF_THE_TEAM.get(type(event))
    return News(line, weight) if weight else None
