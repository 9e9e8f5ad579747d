"""What the window keeps that the state does not."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.engine import replace
from game.games.arkham import events as ev
from game.games.arkham.forecasts import AllIn
from game.games.arkham.options import Walk
from game.games.arkham.state import ArkhamState, SkillCheck, Stops
from game.games.arkham.text import Line
from game.games.arkham.ui.order_menu import OrderMenu
from game.games.arkham.ui.team import Minds
from game.text.wording import Label

JOURNEYS = (
    ev.Walked,
    ev.Carried,
    ev.EnteredWorld,
    ev.TravelledOn,
    ev.Returned,
    ev.CameBack,
    ev.TakenAway,
)
"""The events that move an investigator's token."""
CONSEQUENCES = (
    ev.CheckBegan,
    ev.DiceRolled,
    ev.CheckEnded,
    ev.ResourceChanged,
    ev.MaximumChanged,
    ev.StatusGained,
    ev.StatusEnded,
    ev.CardDiscarded,
    ev.Delayed,
    ev.PowerUsed,
    ev.GuiseDrawn,
    ev.OutcomeReached,
    ev.FollowUpSet,
    ev.StoryPursued,
)
"""The events that are shown as part of the card or the fight that is being played out."""
TURNS_OF_A_LIFE = (ev.StoryBegan, ev.StoryTurned, ev.StoryEnded, ev.ScarTaken, ev.ScarReopened)
"""The events that turn over a story, a gift, a grief or a scar."""
_NEW_SCENE = (
    ev.TurnBegan,
    ev.TownCleared,
    ev.EncounterDrawn,
    ev.FollowUpCame,
    ev.MythosDrawn,
    ev.CombatBegan,
    ev.Walked,
    ev.GateClosed,
    ev.AncientOneWoke,
    ev.RumorEnded,
)
_TOLD_BY_THE_TRAY = (
    ev.CheckBegan,
    ev.DiceRolled,
    ev.CheckEnded,
    ev.DieCast,
    ev.EncounterDrawn,
    ev.FollowUpCame,
    ev.OutcomeReached,
    ev.TurnBegan,
    ev.OrderGiven,
    ev.ClaimMade,
)
_LINES_KEPT = 3
_PARTINGS = (
    *JOURNEYS,
    ev.TurnBegan,
    ev.TownCleared,
    ev.EncounterDrawn,
    ev.FollowUpCame,
    ev.OutcomeReached,
    ev.Collapsed,
)
_OTHER_BUSINESS = (ev.CheckBegan, ev.PowerUsed, ev.DieCast)


class Bout(NamedTuple):
    """An investigator's meeting with a monster, from the first check to the last consequence."""

    seat: int
    foe: str
    outcome: Literal["slain", "evaded"] | None = None


@dataclass
class Memory:
    story: str | None = None
    """The encounter being played."""
    outcome: str = ""
    """The line that tells how it has turned out so far."""
    check: SkillCheck | None = None
    """The last check of this turn, as it ended."""
    bout: Bout | None = None
    told: list[Line] = field(default_factory=list)
    """What has come of the last card or roll."""
    news: Line | None = None
    """The line of the latest event, if it has one."""
    latest: ev.ArkhamEvent | None = None
    walks: dict[Walk, Label] = field(default_factory=dict)
    all_ins: dict[str, AllIn] = field(default_factory=dict)
    fights: dict[tuple[int, str, bool], float] = field(default_factory=dict)
    """Labels and forecasts that are too dear to make in every frame, kept until the next event."""
    came_from: str = ""
    """Where the piece that last moved, or left the board, had been."""
    draft: Stops | None = None
    """The sliders, as the player has them before he settles on them."""
    shifting: tuple[int, int] | None = None
    """The round and the seat for which the bar has been turned to the sliders after Upkeep."""
    inspected: int | None = None
    stage_hidden: bool = False
    minds: Minds = field(default_factory=Minds)
    menu: OrderMenu | None = None
    """The orders or claims on offer, while the decider has turned to a seat."""

    def close_the_menu(self) -> None:
        if self.menu:
            self.menu, self.inspected, self.stage_hidden = None, None, False

    def note(self, state: ArkhamState, event: ev.ArkhamEvent, line: Line | None) -> None:
        """Remember what the window needs of an event, before the event is applied."""
        self.close_the_menu()
        self.minds.note(event)
        self.stage_hidden, self.news, self.latest = False, line, event
        self.walks, self.all_ins, self.fights = {}, {}, {}
        self.bout = _bout_after(self.bout, state, event)
        if isinstance(event, _NEW_SCENE):
            self.check, self.told, self.outcome = None, [], ""
        match event:
            case ev.TurnBegan() | ev.TownCleared():
                self.story = self.draft = self.inspected = None
            case ev.EncounterDrawn() | ev.FollowUpCame():
                self.story = event.card
            case ev.OutcomeReached():
                self.outcome = line.text if line else ""
                if self.check and self.check.cause != event.card:
                    self.check = None
            case ev.CheckBegan() | ev.DieCast():
                self.check, self.told = None, []
            case ev.CheckEnded():
                assert state.check
                self.check = replace(state.check)
            case ev.MonsterMoved():
                self.came_from = state.monsters[event.monster].space
        if isinstance(event, JOURNEYS):
            self.came_from = state.sheets[event.seat].space
        if line and not isinstance(event, _TOLD_BY_THE_TRAY):
            self.told = [*self.told, line][-_LINES_KEPT:]


def _bout_after(bout: Bout | None, state: ArkhamState, event: ev.ArkhamEvent) -> Bout | None:
    match event:
        case ev.CombatBegan() if not state.waking:
            return Bout(event.seat, event.foe)
        case ev.CheckBegan(check=check) if _evades_a_monster(state, check):
            return Bout(check.seat, check.cause)
        case ev.MonsterEvaded():
            return Bout(event.seat, event.kind, "evaded")
        case ev.MonsterDefeated() | ev.BossDefeated() if bout and bout.foe == event.kind:
            return bout._replace(outcome="slain")
    is_left = isinstance(event, _OTHER_BUSINESS) and not (state.combat or state.check)
    return None if is_left or isinstance(event, _PARTINGS) else bout


def _evades_a_monster(state: ArkhamState, check: SkillCheck) -> bool:
    """Return False for an Evade check that a patrol or a card calls for."""
    return check.kind == "evade" and any(it.kind == check.cause for it in state.monsters.values())
