"""Everything on the table in a campaign of Hero of Heroes. Only events change it."""

from typing import Literal

from game.boards import Space
from game.engine import Holder, Pile, Value, field, replace
from game.games.heroes.cards.backs import Back
from game.games.heroes.cards.moves import MoveName
from game.games.heroes.cards.terms import Ending, Stance
from game.games.heroes.exchange import Exchange

Phase = Literal["setup", "opening", "turn", "closing", "trade"]
PileName = Literal["box", "milestones", "shuffled", "loot", "curio", "dealer"]
"""The piles. "box" holds all that is out of play, and "shuffled" a card awaiting its reveal."""
Deed = Literal["arrival", "activation", "duel", "catch"]


class Sheet(Holder):
    """One seat's hero. Every field is immutable, so a shallow copy is a whole one."""

    seat: int
    who: str
    space: str = ""
    trail: tuple[str, ...] = ()
    """The way that he has come, the previous sector last."""
    level: int = 1
    experience: int = 0
    glory: int = 0
    wounds: int = 0
    spent: int = 0
    """The Mana that he has spent. Equipment changes the maximums, and not this or `wounds`."""
    equipped: tuple[str, ...] = ()
    inventory: tuple[str, ...] = ()
    trophies: tuple[str, ...] = ()
    tricks: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    boons: tuple[str, ...] = ()
    companion: str | None = None
    companion_wounds: int = 0
    used: tuple[tuple[str, int], ...] = ()
    """The powers that he has used this turn: each one's card and number."""
    beaten: tuple[str, ...] = ()
    """The sectors whose Permanent monsters he has beaten in this adventure."""
    dawdling: bool = False
    traded: tuple[str, ...] = ()
    """What he has bought or been given in this Trade, and cannot pass on."""
    falls: int = 0
    away: bool = False
    """Whether he is off a track that is open to visitors."""
    banked: int = 0
    """A visitor's own Experience, put by while `experience` counts what he wins on the trip."""


class Sector(Value):
    card: str | None = None
    face_down: bool = False
    """Whether it has an unturned card. That card is undecided, and still counts in the deck."""
    wounds: int = 0
    done: bool = False
    """Whether its card has been played, and is replaced when the turn ends."""
    items: tuple[str, ...] = ()
    back: Back | None = None
    """The back of its face-down card. One that has just been laid gets it in the next turn."""
    tidings: int = 0
    """The last round in which its card is Tidings, or 0."""


class Fight(Value):
    attacker: int
    defender: int
    """A seat, or MONSTER."""
    space: str
    card: str = ""
    hexes: tuple[tuple[int, str, int], ...] = ()
    """Each hex's target, source card and change to Attack."""
    move: MoveName | None = None
    """What the monster has shown for this round."""
    stances: tuple[Stance, ...] = ()
    """Those taken so far in this round: the attacker's, then a defending hero's."""
    opening: int | None = None
    """The seat whose Guard won the last round."""
    is_fought_out: bool = False
    """Whether the attacker goes on without being asked, while his win is sure."""
    stopped_by: int | None = None
    """The seat whose power has stopped him fighting it out, until he takes a stance again."""
    has_drawn_blood: bool = False
    """Whether the monster has been wounded in this fight."""


class Result(Value):
    adventure: str
    winner: int
    ending: Ending
    rounds: int


class HeroesState(Holder):
    options: tuple[str, ...] = ()
    campaign: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    sheets: list[Sheet] = field(default_factory=list)
    piles: dict[PileName, Pile] = field(default_factory=dict)

    phase: Phase = "setup"
    adventure: str = ""
    round: int = 0
    order: tuple[int, ...] = ()
    """The seats in the order of their turns, or of their visits in Trade."""
    acting: int = 0
    lap: int = 0
    """In Trade: 0 for the first picks, and 1 for the visits."""
    twist: str = ""
    boons_offered: tuple[str, ...] = ()

    spaces: dict[str, Space] = field(default_factory=dict)
    start: str = ""
    sectors: dict[str, Sector] = field(default_factory=dict)
    reveals: int = 0
    seen: tuple[str, ...] = ()
    """The Milestones that have been turned in this campaign."""
    played_out: tuple[str, ...] = ()
    """Those of them that have been beaten, opened or otherwise finished."""
    marks: tuple[tuple[int, str], ...] = ()
    """Each step of the goal that a seat has been credited with."""
    opened: tuple[str, ...] = ()
    """The locks that have been opened in this adventure."""
    visiting: bool = False
    """Whether the track is open to visitors, who fight no duels and gain no levels."""
    quarry: str | None = None
    misses: int = 0

    played: tuple[tuple[int, str, Deed], ...] = ()
    """What each seat has done in each sector this turn."""
    bought_off: tuple[int, ...] = ()
    """The seats that have been paid to keep out of this turn."""
    fight: Fight | None = None
    exchange: Exchange | None = None

    def copy(self) -> "HeroesState":
        twin = replace(self)
        twin.sheets = [replace(sheet) for sheet in self.sheets]
        twin.piles = self.piles.copy()
        twin.sectors = self.sectors.copy()
        return twin

    @property
    def is_over(self) -> bool:
        return bool(self.campaign) and len(self.results) == len(self.campaign)

    @property
    def is_the_last_adventure(self) -> bool:
        return len(self.results) + 1 == len(self.campaign)

    def is_tidings(self, space: str) -> bool:
        """Return whether playing out the card in this sector pays Glory."""
        sector = self.sectors[space]
        return sector.tidings >= self.round > 0 and not sector.done

    def rounds_of_tidings(self, space: str) -> int:
        """Return how many rounds, counting this one, the card in this sector is still Tidings."""
        return self.sectors[space].tidings - self.round + 1 if self.is_tidings(space) else 0

    def has_played(self, seat: int, space: str, deed: Deed) -> bool:
        return (seat, space, deed) in self.played

    def present(self) -> list[Sheet]:
        return self._on_the_track(self.sheets)

    def from_the_acting_seat(self) -> list[Sheet]:
        return self._on_the_track(self.sheets[self.acting :] + self.sheets[: self.acting])

    def rivals_of(self, sheet: Sheet) -> list[Sheet]:
        return self._on_the_track(self.sheets[sheet.seat + 1 :] + self.sheets[: sheet.seat])

    def _on_the_track(self, sheets: list[Sheet]) -> list[Sheet]:
        return [sheet for sheet in sheets if not sheet.away] if self.visiting else sheets
