"""Rules text in two persons: an order to you, or what somebody else does."""

from collections.abc import Sequence

from game.text.clauses import YOU, Clause, Outcome
from game.text.grammar import span
from game.text.language import Language, phrase

Verb = tuple[str, str]
"""A verb's two messages: as it is said to you, and as it is said of somebody else."""


class ClauseBuilder:
    """Builds the clauses that both games' cards share, with "you" or another as the subject."""

    def __init__(self, say: Language, subject: str = YOU) -> None:
        self.say = say
        self.subject = subject

    def _does(self, verb: Verb, /, **values: object) -> Clause:
        return Clause(self.say(verb[self.subject != YOU], **values), self.subject)

    def _befalls(self, verb: Verb) -> Clause:
        """Return a clause for what happens to the subject. It is no imperative, even for "you"."""
        return self._does(verb)._replace(subject=self.subject or None)

    def _chooses(self, bullets: Sequence[Outcome]) -> Clause:
        """Return a "choose one" clause. Its options address whoever chooses as "you"."""
        choosing = self._does((phrase("choose one:"), phrase("chooses one:")))
        return choosing._replace(outcomes=bullets)

    def _rolls(self, bands: Sequence[tuple[int, Sequence[Clause]]]) -> Clause:
        """Return a "roll a die" clause. Each band is its highest face, and what comes of it."""
        outcomes, low = [], 1
        for high, clauses in bands:
            lead = phrase("on a {faces}:") if low == high else phrase("on {faces}:")
            if clauses:
                outcomes.append(Outcome(self.say(lead, faces=span(low, high)), clauses))
            low = high + 1
        return self._does((phrase("roll a die"), phrase("rolls a die")))._replace(outcomes=outcomes)
