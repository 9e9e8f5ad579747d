"""Effects that happen to one investigator."""

from typing import Literal, Self

from pydantic import model_validator

from game.games.arkham.cards.effects.base import Amount, PersonalEffect
from game.games.arkham.cards.terms import (
    RESOURCES,
    CardTag,
    Resource,
    SpaceId,
    Status,
    Vital,
)
from game.pack_format import Positive, Signed


class _Resources(PersonalEffect):
    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0

    def amounts(self) -> list[tuple[Resource, Amount]]:
        return [(each, amount) for each in RESOURCES if (amount := getattr(self, each))]

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not self.amounts():
            raise ValueError("name sanity, stamina, money or clues")
        return self


class Gain(_Resources):
    """Gain resources. Sanity and Stamina stop at their maximum, and "all" fills them."""

    do: Literal["gain"]

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        if "all" in (self.money, self.clues) or "half" in dict(self.amounts()).values():
            raise ValueError('"half" cannot be gained, nor "all" the money or clues')
        return self


class Lose(_Resources):
    """Lose resources, all at once: losing the last Sanity and Stamina together devours."""

    do: Literal["lose"]


class ChangeMaximum(PersonalEffect):
    """Change a maximum for the rest of the game. A maximum of 0 devours."""

    do: Literal["change_maximum"]
    vital: Vital
    amount: Signed


class GainMoves(PersonalEffect):
    do: Literal["gain_moves"]
    amount: Positive


class Draw(PersonalEffect):
    """See `look` cards (at least `keep`) and keep `keep`. A tag skips the cards without it."""

    do: Literal["draw"]
    deck: Literal["common", "unique", "spell", "skill", "ally"]
    keep: Positive = 1
    look: Positive | Literal["all"] = 1
    tag: CardTag | None = None


class Shop(PersonalEffect):
    """See some cards and buy one, at its price plus `markup`."""

    do: Literal["shop"]
    deck: Literal["common", "unique"]
    look: Positive = 3
    markup: Signed = 0
    must_buy: bool = False


class DiscardThis(PersonalEffect):
    """Discard the card that has this effect. It must be one that an investigator holds."""

    do: Literal["discard_this"]


class Become(PersonalEffect):
    do: Literal["become"]
    status: Status


class EndStatus(PersonalEffect):
    do: Literal["end_status"]
    status: Literal["blessed", "cursed", "retainer", "member"]


class Suffer(PersonalEffect):
    """Suffer a fate. Any but a delay also ends whatever he was doing."""

    do: Literal["suffer"]
    fate: Literal["delayed", "arrested", "lost", "devoured"]


class Move(PersonalEffect):
    """Move within town, ignoring monsters and clues on arrival. For "anywhere", he picks."""

    do: Literal["move"]
    to: Literal["street", "anywhere"] | SpaceId


class ReturnHome(PersonalEffect):
    """Return from an Other World by a gate to it, explored. With no such gate he is lost."""

    do: Literal["return_home"]


class MeetMonster(PersonalEffect):
    """Fight or evade a lone monster from the cup. It never stays on the board."""

    do: Literal["monster"]


class OpenGate(PersonalEffect):
    """Open a gate, with a monster, where he stands in town. Nothing happens at a seal."""

    do: Literal["gate"]
