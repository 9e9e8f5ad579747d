"""All the words of Hero of Heroes that the window asks for."""

from collections.abc import Sequence

from game.engine import Chosen, Seat
from game.games.heroes.events import HeroesEvent
from game.games.heroes.exchange import Exchange
from game.games.heroes.options import Haggle, Plead, Question
from game.games.heroes.perils import Peril
from game.games.heroes.position import Position
from game.games.heroes.power_targets import power_of
from game.games.heroes.text import (
    banquet,
    bargains,
    exchanges,
    faces,
    fighting,
    goals,
    labels,
    log,
    motives,
    promises,
    questions,
    reasons,
    warnings,
)
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import afterwards, power_label
from game.games.heroes.text.terms import explain, glossary, term
from game.text.grammar import capital
from game.text.language import Language
from game.text.narrator import BaseNarrator, GameText
from game.text.wording import Face, Label, Remark

_TEXT = GameText[Names, HeroesEvent, Question](
    term=term,
    explain=explain,
    glossary=glossary,
    why=motives.why,
    line=log.line,
    question=questions.question,
    option=labels.label,
    reason=reasons.reason,
    ending=banquet.banquet,
)


class Narrator(BaseNarrator[Names, HeroesEvent, Question]):
    def __init__(self, say: Language, position: Position, seats: Sequence[Seat] = ()) -> None:
        """Word this position. People who have named their `seats` are called by those names."""
        super().__init__(Names(say, position, seats), _TEXT)

    def who(self, who: int) -> str:
        """Return a seat's hero with his player's name, or for MONSTER the one in the fight."""
        return self._names.bare(who)

    def sector(self, space: str) -> str:
        return self._names.sector(space)

    def face(self, id: str) -> Face:
        """Return the printed face of any entry."""
        return faces.face(self._names, id)

    def quarry_face(self) -> Face:
        """Return the face of the quarry's card. The adventure must be a chase."""
        return goals.quarry_face(self._names)

    def power(self, source: str, number: int) -> Label:
        return power_label(self._names, source, number)

    def aftermath(self, source: str, number: int) -> str:
        """Return what happens to a power's user afterwards, if anything does."""
        return afterwards(self._names, power_of(self._names.catalogue, source, number))

    def only_price(self, deal: Haggle | Plead) -> str:
        """Return a bargain's price, if it can have only one."""
        return bargains.only_price(self._names, deal)

    def retreat_in_brief(self, seat: int) -> str:
        return fighting.retreat_in_brief(self._names, seat)

    def goal(self) -> Label:
        """Return the present adventure's goal, and how near anybody is to it."""
        return goals.goal_label(self._names)

    def goal_in_full(self) -> str:
        return goals.goal_text(self._names, self._names.position.goal)

    def remark(self, chosen: Chosen) -> Remark | None:
        """Return why a bot made its move. The position must be the one that it moved in."""
        return motives.remark(self._names, chosen)

    def short_pay(self, seat: int, space: str) -> str:
        """Return how the monster there would pay this seat less than its card says, if it would."""
        return promises.short_pay(self._names, self._names.state.sheets[seat], space)

    def warning(self, peril: Peril, seat: int | None = None) -> Label:
        return warnings.warning(self._names, peril, seat)

    def outlook(self, exchange: Exchange) -> str:
        """Return what lands if nobody meddles."""
        return capital(exchanges.outlook(self._names, exchange))
