"""What every part of the Heroes table draws from."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from game.engine import Decision, Option
from game.games.heroes.events import DiceRolled, FightEnded, PowerUsed
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.options import Use, Walk
from game.games.heroes.perils import Peril, peril_of
from game.games.heroes.position import Position
from game.games.heroes.rewards import has_been_paid
from game.games.heroes.state import Fight, HeroesState, Sheet
from game.games.heroes.text import Line, Narrator
from game.games.heroes.ui.beats import VISITS
from game.games.heroes.ui.card_art import CardArt, token
from game.text.grammar import sentence
from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.pictures import Picture
from game.ui.keys import OPTIONS
from game.ui.table.context import BaseViewContext
from game.ui.table.marks import medallion
from game.ui.widgets.cards import Card

_T = TypeVar("_T")


@dataclass
class Memory:
    """What the window keeps that the state does not."""

    story: str | None = None
    """The Milestone being played."""
    exchange: Exchange | None = None
    """The last exchange of blows, as it ended."""
    fight: Fight | None = None
    """The fight that is on, or has just ended."""
    fight_ended: FightEnded | None = None
    """How that fight ended. A permanent monster is whole again at once, so the state cannot say."""
    power: PowerUsed | None = None
    """The last power that was used."""
    told: list[Line] = field(default_factory=list)
    came_from: str = ""
    set_out_with: tuple[str, ...] = ()
    """The acting hero's inventory as he began to move, and what he has swapped out since."""
    inspected: int | None = None
    selected: str | None = None
    """The item that he is thinking of parting with, in Trade."""
    dealers: set[int] = field(default_factory=set)
    """The seats that have been asked anything at the stall in this Trade."""
    passed_by: int = 0
    """The last person to be told that Trade has nothing for him."""
    aiming: tuple[int, str, int] | None = None
    """The seat, card and number of the power whose target he is picking."""
    glory_kept: dict[int, int] = field(default_factory=dict)
    """The Glory that each seat had in hand when it last went past the boons."""
    taken_off: set[tuple[int, str]] = field(default_factory=set)
    """Each seat with each item that it has put away."""
    refusal: str = ""
    """Why the item that he has just tried cannot be equipped."""
    stage_hidden: bool = False
    worked_out: tuple[Decision | None, dict[Hashable, Any]] = (None, {})
    """A decision, and what has been worked out about it."""


class ViewContext(BaseViewContext[Position, Narrator, CardArt, Memory]):
    @property
    def state(self) -> HeroesState:
        return self.position.state

    @property
    def is_at_the_stall(self) -> bool:
        return self.state.phase == "trade" or isinstance(self.moment.event, VISITS)

    @property
    def is_passed_by(self) -> bool:
        """Whether a person is being told that he can make no deal."""
        return self.moment.waits and isinstance(self.moment.event, VISITS)

    @property
    def is_tumbling(self) -> bool:
        """Whether dice are in the air, so that nothing may yet tell how they fall."""
        return isinstance(self.moment.event, DiceRolled) and self.moment.progress < 0.8

    @property
    def actor(self) -> Sheet:
        """The hero who decides, or else has the turn."""
        if self.is_passed_by:
            return self.state.sheets[self.memory.passed_by]
        decision = self.moment.decision
        sheet = self.state.sheets[decision.seats[0] if decision else self.state.acting]
        return next(iter(self.state.present()), sheet) if sheet.away else sheet

    @property
    def walk_numbers(self) -> dict[Option, int]:
        """The number key of each sector on offer, nearest first, as far as the keys go."""
        walks = (each for each in self.moment.options if isinstance(each, Walk))
        return dict(zip(walks, range(1, len(OPTIONS) + 1), strict=False))

    def once(self, key: Hashable, work_out: Callable[[], _T]) -> _T:
        """Return something that holds all through the decision, and is too slow for each frame."""
        if self.memory.worked_out[0] is not self.moment.decision:
            self.memory.worked_out = (self.moment.decision, {})
        known: dict[Hashable, _T] = self.memory.worked_out[1]
        if key not in known:
            known[key] = work_out()
        return known[key]

    def label(self, option: Option) -> Label:
        """Return the words for one of the decision's options."""
        return self.once(
            ("label", option), partial(self.words.option, self.moment.question, option)
        )

    def peril(self, option: Option) -> Peril:
        """Return how surely an option on offer fells its taker."""
        if option not in self.moment.options:
            return Peril.NONE
        work_out = partial(peril_of, self.position, self.moment.question, option)
        return self.once(("peril", option), work_out)

    def warned(self, label: Label, option: Option) -> Label:
        """Return the words for an option, led by a warning if it can fell its taker."""
        title, detail = self.words.warning(self.peril(option))
        return Label(f"{title} {label.title}".strip(), f"{detail} {label.detail}".strip())

    def uses_of(self, seat: int, source: str, number: int) -> list[Option]:
        """Return the ways in which a person may use one of his powers now."""
        return [it for it in self.moment.options if _is_a_use(it, seat, source, number)]

    def using(self, seat: int, source: str, number: int) -> Callable[[], None] | None:
        """Return the click that takes a power's only use, or else puts its uses on the bar."""
        uses = self.uses_of(seat, source, number)
        if len(uses) > 1:
            return partial(setattr, self.memory, "aiming", (seat, source, number))
        return self.moment.taking(uses[0]) if uses else None

    def is_aiming(self, seat: int, source: str, number: int) -> bool:
        return self.memory.aiming == (seat, source, number)

    def stop_aiming(self) -> None:
        self.memory.aiming = None

    def why_no_use(self, seat: int, source: str, number: int) -> str:
        """Return why one click cannot use that power now."""
        if len(self.uses_of(seat, source, number)) > 1:
            return self.say("Click, then pick whom it is for in the bar below.")
        for barred in self.moment.decision.barred if self.moment.decision else ():
            if _is_a_use(barred.option, seat, source, number):
                return sentence(self.words.reason(barred))
        return self.say("It is of no use just now.")

    def card_for(self, seat: int, space: str, card: str) -> Card:
        """Return the card that lies in a sector, which says if it has paid that seat already."""
        face = self.card_art.card(card)
        if not has_been_paid(self.state.sheets[seat], space):
            return face
        return replace(face, rules=(*face.rules, self.words.short_pay(seat, space)))

    def chance_to_win(self, odds: str) -> str:
        """Word the attacker's odds. A duel names him, or the defender would think them his own."""
        fight = self.state.fight
        if fight and fight.defender != MONSTER:
            return self.say("{hero}: {odds} to win", hero=self.words.who(fight.attacker), odds=odds)
        return self.say("Chance to win: {odds}", odds=odds)

    def token_of(self, who: int) -> Picture:
        if who != MONSTER:
            return token(self.state.sheets[who].who, who)
        assert self.memory.fight
        return medallion(self.card_art.picture(self.memory.fight.card)[0], theme.BAD)


def _is_a_use(option: Option, seat: int, source: str, number: int) -> bool:
    return isinstance(option, Use) and (option.seat, option.source, option.number) == (
        seat,
        source,
        number,
    )
