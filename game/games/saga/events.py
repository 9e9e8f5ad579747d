"""The course of a saga."""

from typing import Any, ClassVar

from game.engine import Event, fact
from game.games.saga.state import Night, SagaState


class SagaEvent(Event[SagaState]):
    kinds: ClassVar[dict[str, type[Any]]] = {}


@fact("saga_began")
class SagaBegan(SagaEvent):
    length: int

    def apply(self, state: SagaState) -> None:
        state.length = self.length


@fact("chapter_began")
class ChapterBegan(SagaEvent):
    """A chapter begins, before anything has carried over into it."""

    number: int
    subject: str
    investigators: tuple[str, ...]

    def apply(self, state: SagaState) -> None:
        state.chapter, state.subject = self.number, self.subject
        state.investigators = self.investigators


@fact("night_ended")
class NightEnded(SagaEvent):
    night: Night

    def apply(self, state: SagaState) -> None:
        state.nights += (self.night,)
