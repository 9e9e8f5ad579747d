"""Every question that Hero of Heroes asks.

A question's `cause` is the id of the card or hero that it is about.
"""

from typing import ClassVar, Generic, TypeVar, cast

from game.engine import Option, Value
from game.games.heroes.cards.effects import Effects, Offer, Roll, Trial
from game.games.heroes.options.answers import (
    Accept,
    Agree,
    Answer,
    AskFee,
    Deal,
    Equip,
    FreeAction,
    Haggle,
    Keep,
    Pass,
    PickItem,
    PickSeat,
    PickTrophy,
    Retreat,
    RollDie,
    SectorAction,
    Share,
    Unequip,
    Use,
    Walk,
)

_A = TypeVar("_A", bound=Answer)


class _Question(Value, Generic[_A]):
    """The base of the questions. Its type parameter is the options that may answer it."""

    topic: ClassVar[str]
    is_follow_up: ClassVar[bool] = False
    """Whether it carries on an action, and is undone with it."""

    seat: int
    """Who is asked."""

    def answer(self, option: Option) -> _A:
        """Return an option of this question's decision, narrowed to the kinds that it offers."""
        return cast(_A, option)


class _OfferQuestion(_Question[_A]):
    cause: str
    offers: tuple[Offer, ...]
    """What the keys in `Accept` stand for."""

    def offer(self, key: str) -> Offer:
        return next(offer for offer in self.offers if offer.key == key)


class StartQuestion(_Question[RollDie | FreeAction]):
    """Asks a hero to roll for his move."""

    topic = "start"


class MoveQuestion(_Question[Walk | FreeAction]):
    """Asks where he walks with his roll."""

    topic = "move"


class ActQuestion(_OfferQuestion[SectorAction | Pass | FreeAction]):
    """Asks what he does in his sector. A pass ends his turn."""

    topic = "act"


class EndQuestion(_Question[Pass | FreeAction]):
    """Lets him rearrange his belongings before his turn ends."""

    topic = "end"


class FightQuestion(_Question[RollDie | Retreat | Use | Equip | Unequip]):
    """Asks the attacker what he does between rounds. Only onlookers may change equipment."""

    topic = "fight"

    cause: str


class ReactQuestion(_Question[Use | Haggle | Pass]):
    """A reaction window, open to all who can act. `seat` is whose roll, hit or decision it is."""

    topic = "react"

    stakes: Trial | Roll | None = None
    """What hangs on the die."""
    later: Effects = ()
    """What the card does to the hero after this roll or hit, however that goes."""
    meddlers: tuple[int, ...] = ()
    """The seats that have already acted in this window."""


class NameFeeQuestion(_Question[AskFee]):
    """Asks what he wants for the power that he has offered to use."""

    topic = "name_fee"
    is_follow_up = True

    deal: Haggle
    stakes: Trial | Roll | None
    """What hangs on the die."""
    later: Effects
    """What the card does to the hero after this roll or hit, however that goes."""


class PayFeeQuestion(_Question[Agree | Pass]):
    """Asks whether he pays the fee for a rival's power."""

    topic = "pay_fee"

    deal: Haggle
    fee: AskFee
    stakes: Trial | Roll | None
    """What hangs on the die."""
    later: Effects
    """What the card does to the hero after this roll or hit, however that goes."""


class ShareDamageQuestion(_Question[Share]):
    """Asks how much of a hit his companion takes."""

    topic = "share_damage"

    amount: int


class ShareHealingQuestion(_Question[Share]):
    """Asks how much of the healing goes to his companion."""

    topic = "share_healing"
    is_follow_up = True

    amount: int


class ChooseQuestion(_OfferQuestion[Accept]):
    """Asks which of a card's options he takes."""

    topic = "choose"
    is_follow_up = True

    later: Effects
    """What the card does to him afterwards, whichever he takes."""


class AdvanceQuestion(_Question[Walk]):
    """Asks where he walks when a card moves him forward."""

    topic = "advance"
    is_follow_up = True

    cause: str


class DiscardQuestion(_Question[PickItem]):
    """Asks which item he gives up."""

    topic = "discard"
    is_follow_up = True

    cause: str


class TrophyQuestion(_Question[PickTrophy]):
    """Asks which Trophy he gives up."""

    topic = "trophy"
    is_follow_up = True

    cause: str


class TargetQuestion(_Question[PickSeat]):
    """Asks which rival the effects happen to."""

    topic = "target"
    is_follow_up = True

    cause: str
    effects: Effects


class CompanionQuestion(_Question[Keep]):
    """Asks which of two companions he keeps."""

    topic = "companion"
    is_follow_up = True


class PassCompanionQuestion(_Question[PickSeat | Pass]):
    """Asks which rival gets the spare companion. A pass sends it away."""

    topic = "pass_companion"
    is_follow_up = True

    companion: str


class TradeQuestion(_Question[Deal | Equip | Unequip | Pass]):
    """Asks for one deal with the Junk Dealer or a rival."""

    topic = "trade"


Question = (
    StartQuestion
    | MoveQuestion
    | ActQuestion
    | EndQuestion
    | FightQuestion
    | ReactQuestion
    | NameFeeQuestion
    | PayFeeQuestion
    | ShareDamageQuestion
    | ShareHealingQuestion
    | ChooseQuestion
    | AdvanceQuestion
    | DiscardQuestion
    | TrophyQuestion
    | TargetQuestion
    | CompanionQuestion
    | PassCompanionQuestion
    | TradeQuestion
)


def power_used_by(question: Question, option: Option) -> Use | Haggle | None:
    """Return the use of a power that an option makes, offers or pays for, if any."""
    if isinstance(question, PayFeeQuestion) and isinstance(option, Agree):
        return question.deal
    return option if isinstance(option, Use | Haggle) else None
