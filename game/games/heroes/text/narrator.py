"""The interface to all the words of Hero of Heroes."""

from game.engine import Barred, Chosen, Option
from game.games.heroes.events import HeroesEvent
from game.games.heroes.exchange import Exchange
from game.games.heroes.options import Question
from game.games.heroes.perils import Peril
from game.games.heroes.position import Position
from game.games.heroes.text import (
    banquet,
    exchanges,
    faces,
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
from game.games.heroes.text.powers import power_label
from game.games.heroes.text.terms import explain, glossary, term
from game.text.bots import offer_labels
from game.text.glossary import Glossary
from game.text.grammar import capital
from game.text.language import Language
from game.text.wording import Face, Label, Line, Remark


class Narrator:
    """Puts a position into words. It is cheap to make, and reads the position at every call."""

    def __init__(self, say: Language, position: Position) -> None:
        self._say = say
        self._names = Names(say, position)

    def name(self, id: str) -> str:
        """Return the name of an entry or a `Rule`."""
        return self._names.of(id)

    def who(self, who: int) -> str:
        """Return the name of a seat's hero, or for MONSTER that of the one in the fight."""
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

    def goal(self) -> Label:
        """Return the present adventure's goal, and how near anybody is to it."""
        return goals.goal_label(self._names)

    def goal_in_full(self) -> str:
        return goals.goal_text(self._names, self._names.position.goal)

    def term(self, word: str) -> str:
        """Return the capitalised name of one of the rules' words, such as "safety" or "dealer"."""
        return term(self._say, word)

    def explain(self, word: str) -> str:
        return explain(self._say, word)

    def glossary(self) -> Glossary:
        return glossary(self._say)

    def line(self, event: HeroesEvent) -> Line | None:
        """Return an event's line for the log, or None.

        The position must be the one just before it.
        """
        return log.line(self._names, event)

    def remark(self, chosen: Chosen) -> Remark | None:
        """Return why a bot made its move. The position must be the one that it moved in."""
        return motives.remark(self._names, chosen, offer_labels(self._names.catalogue))

    def why(self, option: Option, motive: str) -> str:
        return motives.why(self._say, option, motive)

    def question(self, question: Question) -> str:
        return questions.question(self._names, question)

    def option(self, question: Question, option: Option) -> Label:
        return labels.label(self._names, question, option)

    def short_pay(self, seat: int, space: str) -> str:
        """Return how the monster there would pay this seat less than its card says, if it would."""
        return promises.short_pay(self._names, self._names.state.sheets[seat], space)

    def warning(self, peril: Peril, seat: int | None = None) -> Label:
        return warnings.warning(self._names, peril, seat)

    def reason(self, barred: Barred) -> str:
        return reasons.reason(self._names, barred)

    def outlook(self, exchange: Exchange) -> str:
        """Return what lands if nobody meddles."""
        return capital(exchanges.outlook(self._names, exchange))

    def ending(self) -> tuple[str, str]:
        """Return a headline and a closing paragraph. The campaign must be over."""
        return banquet.banquet(self._names)
