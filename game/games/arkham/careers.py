"""What each investigator did in a game, gathered from its events."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.games.arkham import events as ev
from game.games.arkham.state import ArkhamState

Misfortune = Literal["sanity", "stamina", "lost", "jailed"]


class Closing(NamedTuple):
    space: str
    marker: str


class Kill(NamedTuple):
    kind: str
    space: str


@dataclass
class Career:
    """One investigator's night. A seat has several if somebody had to be replaced."""

    seat: int
    who: str
    is_a_successor: bool = False
    sealed: list[Closing] = field(default_factory=list)
    closed: list[Closing] = field(default_factory=list)
    """The gates that he closed and did not seal."""
    kills: list[Kill] = field(default_factory=list)
    bosses: list[Kill] = field(default_factory=list)
    raids: list[str] = field(default_factory=list)
    """The towns in which his evidence launched a raid."""
    rumors: list[str] = field(default_factory=list)
    follow_ups: dict[str, bool] = field(default_factory=dict)
    """The last follow-up of each chain that he set going, and whether it came."""
    encounters: Counter[str] = field(default_factory=Counter)
    """How many he had in each space."""
    misfortunes: dict[Misfortune, str] = field(default_factory=dict)
    """Where each first befell him."""
    losses: list[str] = field(default_factory=list)
    """Each place from which he was lost in time and space."""
    shields: int = 0
    rites: int = 0
    hits: int = 0
    devoured_at: str | None = None
    fell_in_battle: bool = False
    never_came_back: bool = False
    """Whether he was devoured while lost. `devoured_at` is then where he was lost."""
    gave_up_the_case: bool = False
    won_the_game: bool = False
    """Whether the last seal, the last closing or the last blow was his."""


class Careers:
    """Follows a game. Give it each event before the event is applied to the state."""

    def __init__(self, state: ArkhamState) -> None:
        self._state = state
        self.all: list[Career] = []
        self._seated: dict[int, Career] = {}
        self._latest: Career | None = None
        """Whose was the latest deed of those that the next event may crown."""
        self._story: tuple[Career, str] | None = None
        """Whose encounter or follow-up is being played, and its card."""

    def note(self, event: ev.ArkhamEvent) -> None:
        match event:
            case ev.TownCleared():
                self.all, self._seated, self._latest, self._story = [], {}, None, None
            case ev.InvestigatorArrived():
                self._take_a_seat(event)
            case ev.EncounterDrawn() | ev.FollowUpSet() | ev.FollowUpCame():
                self._note_story(event)
            case ev.Collapsed(seat=seat, vital=vital):
                self._seated[seat].misfortunes.setdefault(vital, self._space_of(seat))
            case ev.TakenAway(seat=seat, absence="devoured"):
                self._note_devouring(seat)
            case ev.TakenAway(seat=seat, absence="lost" | "jailed" as absence):
                self._seated[seat].misfortunes.setdefault(absence, self._space_of(seat))
                if absence == "lost":
                    self._seated[seat].losses.append(self._space_of(seat))
            case _:
                self._note_deed(event)

    def _note_devouring(self, seat: int) -> None:
        career = self._seated[seat]
        if self._state.sheets[seat].absence == "lost":
            career.devoured_at, career.never_came_back = career.losses[-1], True
            if len(career.losses) == 1:
                del career.misfortunes["lost"]  # it is told as his end
        else:
            career.devoured_at = self._space_of(seat)
            career.fell_in_battle = bool(self._state.waking)

    def _note_deed(self, event: ev.ArkhamEvent) -> None:
        match event:
            case ev.GateClosed(seat=int(seat)):
                self._act(seat).closed.append(Closing(event.space, event.marker))
            case ev.GateClosed():
                self._latest = None
            case ev.GateSealed(seat=seat):
                career = self._act(seat)
                if career.closed and career.closed[-1].space == event.space:
                    career.sealed.append(career.closed.pop())
            case ev.MonsterDefeated(seat=seat):
                self._seated[seat].kills.append(Kill(event.kind, self._space_of(seat)))
            case ev.BossDefeated(seat=seat):
                self._seated[seat].bosses.append(Kill(event.kind, self._space_of(seat)))
            case ev.EvidenceGiven(seat=seat) | ev.RumorPursued(seat=seat):
                self._act(seat)
            case ev.EvidenceFound() if self._state.phase == "mythos":
                self._latest = None
            case ev.EvidenceFound():
                self._act(self._state.acting)
            case ev.RaidLaunched() if self._latest:
                self._latest.raids.append(event.town)
            case ev.RumorEnded(result="passed") if self._latest:
                self._latest.rumors.append(event.card)
            case ev.ShieldRaised(seat=seat):
                self._seated[seat].shields += 1
            case ev.RiteWorked(seat=seat, rite="dismissal"):  # it may be the last blow
                self._act(seat).rites += 1
            case ev.RiteWorked(seat=seat):
                self._seated[seat].rites += 1
            case ev.AncientOneWoke():
                self._latest = None
            case ev.AncientOneHit(seat=seat):
                self._act(seat).hits += event.hits
            case ev.GameEnded(ending="sealed" | "closed" | "banished") if self._latest:
                self._latest.won_the_game = True

    def _note_story(self, event: ev.EncounterDrawn | ev.FollowUpSet | ev.FollowUpCame) -> None:
        """Credit a chain to the one who began it, even if it comes back to the whole town."""
        match event:
            case ev.EncounterDrawn():
                self._story = self._seated[event.seat], event.card
                self._seated[event.seat].encounters[self._space_of(event.seat)] += 1
            case ev.FollowUpSet() if self._story:
                career, cause = self._story
                career.follow_ups.pop(cause, None)
                career.follow_ups[event.card] = False
            case ev.FollowUpCame():
                among = self.all if event.seat is None else [self._seated[event.seat]]
                owner = next((it for it in among if it.follow_ups.get(event.card) is False), None)
                self._story = (owner, event.card) if owner else None
                if owner:
                    owner.follow_ups[event.card] = True

    def _take_a_seat(self, event: ev.InvestigatorArrived) -> None:
        if gone := self._seated.get(event.seat):
            gone.gave_up_the_case = gone.devoured_at is None
        self._seated[event.seat] = Career(event.seat, event.who, is_a_successor=gone is not None)
        self.all.append(self._seated[event.seat])

    def _act(self, seat: int) -> Career:
        self._latest = self._seated[seat]
        return self._latest

    def _space_of(self, seat: int) -> str:
        return self._state.sheets[seat].space
