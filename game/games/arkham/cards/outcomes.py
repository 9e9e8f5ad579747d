"""The ways in which an encounter can turn out, by the names that its `outcomes` give them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.games.arkham.cards import effects as fx

ALWAYS = "always"
"""The one outcome of an encounter whose effects never fork."""


class Outcome(NamedTuple):
    name: str
    """The branches that lead to it, such as "call-pass"."""
    fork: fx.Effect
    branch: int
    """Which of the fork's branches it is."""
    is_last: bool
    """Whether no other fork lies inside it."""


def outcomes_of(effects: fx.Effects, within: str = "") -> Iterator[Outcome]:
    """Yield every branch of the effects. Those of a list's second fork are numbered: "pass2"."""
    forks = [(effect, names) for effect in effects if (names := _branch_names(effect))]
    for number, (fork, names) in enumerate(forks, 1):
        for branch, (word, then) in enumerate(zip(names, _branches(fork), strict=True)):
            name = f"{within}{word}{number if number > 1 else ''}"
            inner = list(outcomes_of(then, f"{name}-"))
            yield Outcome(name, fork, branch, is_last=not inner)
            yield from inner


def outcome_names(effects: fx.Effects) -> list[str]:
    return [outcome.name for outcome in outcomes_of(effects)] or [ALWAYS]


def _branch_names(effect: fx.Effect) -> list[str]:
    """Return a name for each branch. What happens to others is no fork of his story."""
    match effect:
        case fx.Check():
            return ["pass", "fail"]
        case fx.Choose():
            return [offer.key for offer in effect.options]
        case fx.Roll():
            tops = dict.fromkeys([*(band.up_to for band in effect.bands), 6])
            return [f"up_to_{top}" for top in tops]
        case fx.Branch() | fx.Discard():
            return ["then", "otherwise"]
        case fx.TakeCard():
            return ["taken", "gone"]
    return []


def _branches(fork: fx.Effect) -> tuple[fx.Effects, ...]:
    """Return a fork's branches, with those in which nothing more happens."""
    if isinstance(fork, fx.TakeCard):
        return ((), fork.otherwise)
    if isinstance(fork, fx.Roll) and fork.bands[-1].up_to < 6:
        return (*fork.branches(), ())
    return fork.branches()
