"""Personal stories, and the marks that stay on an investigator: gifts, griefs and scars."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.games.arkham.cards.conditions import Condition, Holding
from game.games.arkham.cards.effects import Cost, Effects
from game.games.arkham.cards.terms import Expansion, Family, Skill, Vital, Zone
from game.games.arkham.cards.traits import Traits
from game.pack_format import Id, Model, Positive, Signed, Text, refers_to

STORIES, SCARS = "stories", "scars"
"""The two options."""

Deed = Literal[
    "entered_world",
    "returned",
    "horror_passed",
    "evaded",
    "monster_defeated",
    "gate_closed",
    "fell",
]
"""The moments that a story can wait for, or fail at."""


class Mark(Traits):
    """Traits that stay with an investigator for good. A gift or a grief is no more than this."""

    name: Text
    story: Text


class Scar(Mark):
    """An Injury, taken for want of Stamina, or a Madness, for want of Sanity."""

    vital: Vital
    emblem: str


class Step(Model):
    """Half of a story: a task that he may try once a turn, or, with `on`, a deed that counts."""

    label: Text
    """What he sets out to do, in a few words."""
    story: Text
    """The tale so far, which his card tells while this step is the next."""
    at: tuple[Zone, ...] = ()
    """Where it can be done: in any of these. A deed that names none counts anywhere."""
    when: Condition | None = None
    needed: Positive = 1
    apart: bool = False
    """Whether each of the times that are needed must be in a different space."""
    then: Effects = ()
    """What happens once the whole step is done."""

    cost: Cost = Cost()
    """What each try at a task costs."""
    gives: Holding | None = None
    """What he must hold to try a task, and parts with if he succeeds."""
    skill: Skill | None = None
    modifier: Signed = 0
    failure: Effects = ()

    on: Deed | None = None
    families: tuple[Family, ...] = ()
    """The monsters that count, if not all do."""
    min_toughness: Positive = 1

    @model_validator(mode="after")
    def _is_a_task_or_a_deed(self) -> Self:
        cost = self.cost
        if self.on and (self.skill or self.gives or cost != Cost()):
            raise ValueError("a step with `on` happens by itself: it has no cost, gives or skill")
        if not (self.on or self.at):
            raise ValueError("say where the task is done with `at`, or name a deed with `on`")
        if cost.exhaust or cost.discard or cost.moves or cost.cast is not None:
            raise ValueError("a step costs only money, clues, Sanity, Stamina or trophies")
        if (self.failure or self.modifier) and not self.skill:
            raise ValueError("a modifier and a failure need a skill to check")
        if (self.families or self.min_toughness > 1) and self.on != "monster_defeated":
            raise ValueError('families and min_toughness need on = "monster_defeated"')
        if any(zone in ("here", "sky", "outskirts") for zone in self.at):
            raise ValueError("`at` must be somewhere that he can go")
        spaces = {getattr(zone, "space", None) for zone in self.at or (None,)}
        if self.apart and None not in spaces and len(spaces) < self.needed:
            raise ValueError(f"{self.needed} times apart needs as many spaces in `at`")
        return self


class Epilogue(Model):
    """What became of him afterwards, if he and the town have lived."""

    fulfilled: Text
    failed: Text


class Story(Model):
    investigator: Annotated[Id, refers_to("investigators")]
    name: Text
    needs: Expansion | None = None
    rounds: Positive
    """How many rounds he has, from his first."""
    fails_on: Deed | None = None
    fails_when: Condition | None = None
    """It also fails at that moment, or at the end of a round in which this holds."""
    steps: tuple[Step, ...] = Field(min_length=2, max_length=2)
    gift: Annotated[Id, refers_to("gifts")]
    grief: Annotated[Id, refers_to("griefs")]
    epilogue: Epilogue
