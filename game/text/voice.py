"""Rules text in two persons: an order to you, or what somebody else does."""

from collections.abc import Sequence

from game.text.clauses import YOU, Clause, Outcome
from game.text.grammar import span
from game.text.language import Language, phrase

Verb = tuple[str, str]
"""As it is said to you, and as it is said of somebody else."""


class Speaker:
    """What the cards of both games say alike."""

    def __init__(self, say: Language, subject: str = YOU) -> None:
        self.say = say
        self.subject = subject

    def _does(self, verb: Verb, /, **values: object) -> Clause:
        return Clause(self.say(verb[self.subject != YOU], **values), self.subject)

    def _befalls(self, verb: Verb) -> Clause:
        """Said to you, it is no imperative and brings its own subject."""
        return self._does(verb)._replace(subject=self.subject or None)

    def _chooses(self, bullets: Sequence[Outcome]) -> Clause:
        """Whoever chooses reads the options as "you"."""
        choosing = self._does((phrase("choose one:"), phrase("chooses one:")))
        return choosing._replace(outcomes=bullets)

    def _rolls(self, bands: Sequence[tuple[int, Sequence[Clause]]]) -> Clause:
        """Each band is the highest face that it reaches, and what comes of it."""
        outcomes, low = [], 1
        for high, clauses in bands:
            lead = phrase("on a {faces}:") if low == high else phrase("on {faces}:")
            if clauses:
                outcomes.append(Outcome(self.say(lead, faces=span(low, high)), clauses))
            low = high + 1
        return self._does((phrase("roll a die"), phrase("rolls a die")))._replace(outcomes=outcomes)
