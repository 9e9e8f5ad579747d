"""Rules text as a tree of clauses, and how the tree is set as prose.

The first fork gives each outcome a paragraph, a fork within that gives each a sentence, and any
deeper one goes in brackets. So the reader always knows which "Fail" belongs to which check.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from game.text.grammar import capital, in_turn, lower, sentence, sentences
from game.text.language import Language

YOU: Final = ""
"""The subject of an imperative."""

_PARAGRAPHS, _SENTENCES, _BRACKETS = range(3)


class Outcome(NamedTuple):
    lead: str
    """The words that open it, with their punctuation: "pass:", "if you do,"."""
    clauses: Sequence["Clause"]


class Clause(NamedTuple):
    text: str
    """Empty for a bare condition, which is nothing but its outcomes."""
    subject: str | None = None
    """Who does it, named only when that changes. None if the text has a subject of its own."""
    outcomes: Sequence[Outcome] = ()
    aside: bool = False
    """Whether its outcomes are rare, and so always go in brackets."""


def paragraphs(say: Language, clauses: Sequence[Clause], lead: str = "") -> list[str]:
    """Return the clauses as paragraphs. A `lead` opens and governs them: "when a gate opens,"."""
    if lead:
        clauses = [Clause("", outcomes=[Outcome(lead, clauses)])]
    return [sentence(piece) for piece in _pieces(say, clauses, YOU, _PARAGRAPHS)]


def inline(say: Language, clauses: Sequence[Clause]) -> str:
    """Return the clauses as one paragraph."""
    return sentences(_pieces(say, clauses, YOU, _SENTENCES))


def _pieces(
    say: Language, clauses: Sequence[Clause], named: str | None, level: int, led: bool = False
) -> list[str]:
    pieces: list[str] = []
    for passage in _passages(clauses):
        runs, named = _runs(say, passage, named)
        is_free = level == _PARAGRAPHS and not (led or pieces)
        head = _as_sentences(runs) if is_free else "; ".join(runs)
        forked = _fork(say, head, passage[-1], named, level)
        if pieces:
            forked[0] = say("in any case, {rest}", rest=forked[0])
        pieces += forked
    return pieces


def _passages(clauses: Sequence[Clause]) -> Iterator[list[Clause]]:
    """Split the clauses into runs that each end at a fork, or at the end."""
    passage: list[Clause] = []
    for clause in clauses:
        passage.append(clause)
        if clause.outcomes and not clause.aside:
            yield passage
            passage = []
    if passage:
        yield passage


def _runs(say: Language, passage: list[Clause], named: str | None) -> tuple[list[str], str | None]:
    """Return one text for each subject's run of actions, and the subject that was named last."""
    runs: list[str] = []
    spoken = (clause for clause in passage if clause.text)
    for subject, clauses in groupby(spoken, key=lambda clause: clause.subject):
        texts = [_with_aside(say, clause) for clause in clauses]
        if subject is None:
            runs += texts
        else:
            actions = in_turn(say, texts)
            runs.append(f"{subject} {actions}" if subject not in (YOU, named) else actions)
        named = subject
    return runs, named


def _with_aside(say: Language, clause: Clause) -> str:
    if not (clause.aside and clause.outcomes):
        return clause.text
    return _fork(say, clause.text, clause._replace(aside=False), clause.subject, _BRACKETS)[0]


def _fork(say: Language, head: str, fork: Clause, named: str | None, level: int) -> list[str]:
    outcomes = () if fork.aside else fork.outcomes
    if not outcomes:
        return [head]
    if not head and len(outcomes) == 1:
        first, *rest = _pieces(say, outcomes[0].clauses, named, level, led=True)
        return [f"{outcomes[0].lead} {first}", *rest]
    told = [_outcome(say, outcome, fork, named, level) for outcome in outcomes]
    if level >= _BRACKETS:
        return [f"{head.removesuffix(':')} ({'; '.join(told)})".lstrip()]
    pieces = [head, *told] if head else told
    is_plain = not any(clause.outcomes for outcome in outcomes for clause in outcome.clauses)
    is_brief = len(told) == 1 or (is_plain and not fork.text)
    return [_as_sentences(pieces)] if is_brief else pieces


def _outcome(say: Language, outcome: Outcome, fork: Clause, named: str | None, level: int) -> str:
    inner = [each for clause in outcome.clauses for each in clause.outcomes]
    looks_alike = any(
        _first_word(each) == _first_word(other) for each in inner for other in fork.outcomes
    )
    level = _BRACKETS if looks_alike else level + 1
    pieces = _pieces(say, outcome.clauses, named, level, led=True)
    told = _as_sentences(pieces) if level < _BRACKETS else "; ".join(pieces)
    return f"{outcome.lead} {told}"


def _first_word(outcome: Outcome) -> str:
    """Return the first word of the outcome's lead, which outcomes of one kind share."""
    return lower(outcome.lead).split()[0]


def _as_sentences(pieces: Sequence[str]) -> str:
    """Join pieces as sentences, with no first capital or last full stop, so that more can join."""
    text = ""
    for piece in pieces:
        text += f"{'' if text.endswith(':') else '.'} {capital(piece)}" if text else piece
    return text
