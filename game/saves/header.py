"""What a save says about itself: its first line, and the summaries that bring it up to date."""

from dataclasses import replace
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError
from pydantic_core import to_json

from game.engine import Seat, Setup
from game.saves.errors import Fault
from game.saves.upgrades import newest_format

FORMAT = newest_format()


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)

    @classmethod
    def parse(cls, fields: Any) -> Self:
        try:
            return cls.model_validate_json(to_json(fields))
        except ValidationError as error:
            raise Fault.of_value(error, cls.__name__.lower()) from None


class PackStamp(_Strict):
    id: str
    version: int
    digest: str


class Summary(_Strict):
    """A save's progress. Each replaces the one before, and no rewind takes one back."""

    finished: bool
    progress: dict[str, JsonValue]
    """The game's own account, so that a list of saves need not play them through."""
    name: str | None = None
    """What the player calls the save."""
    seats: tuple[Seat, ...] | None = None
    """Replaces the header's seats, once a player or a setting for reactions has changed."""
    packs: tuple[PackStamp, ...] | None = None
    """Replaces the header's packs with those that the game has used or may yet use."""


class Header(_Strict):
    format: int = Field(ge=1)
    game: str
    options: tuple[str, ...]
    seats: tuple[Seat, ...]
    picks: dict[str, str]
    seed: int
    packs: tuple[PackStamp, ...]
    rewinds: bool = False

    @classmethod
    def of(cls, game: str, setup: Setup, seed: int, packs: tuple[PackStamp, ...]) -> Self:
        return cls(
            format=FORMAT,
            game=game,
            options=tuple(setup.options),
            seats=tuple(replace(seat, picks=dict(seat.picks)) for seat in setup.seats),
            picks=dict(setup.picks),
            seed=seed,
            packs=packs,
            rewinds=setup.rewinds,
        )

    @property
    def setup(self) -> Setup:
        return Setup(self.seats, self.options, self.picks, self.rewinds)

    def amended(self, summary: Summary | None) -> Self:
        if summary is None:
            return self
        changes = {"seats": summary.seats or self.seats, "packs": summary.packs or self.packs}
        return self.model_copy(update=changes)
