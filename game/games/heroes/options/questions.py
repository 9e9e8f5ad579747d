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
    BuyBoon,
    Deal,
    Equip,
    FightItOut,
    FreeAction,
    Haggle,
    Keep,
    Learn,
    Pass,
    PickItem,
    PickSeat,
    PickTrophy,
    Plead,
    Preparation,
    Retreat,
    RollDie,
    SectorAction,
    Share,
    Swap,
    TakeStance,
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


class StartQuestion(_Question[RollDie | Preparation | FreeAction]):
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


class FightQuestion(_Question[TakeStance | FightItOut | Retreat | Use | Equip | Unequip]):
    """Asks the attacker what he does between rounds. Only onlookers may change equipment."""

    topic = "fight"

    cause: str


class DefendQuestion(_Question[TakeStance]):
    """Asks the defender in a duel for his stance, once the attacker has taken one."""

    topic = "defend"


class SpoilsQuestion(_Question[PickItem | Pass]):
    """Asks a defender who has won a duel which of the loser's items he takes."""

    topic = "spoils"


class ReactQuestion(_Question[Use | Haggle | Plead | Pass]):
    """A reaction window, open to all who can act. `seat` is whose roll, hit or decision it is."""

    topic = "react"

    stakes: Trial | Roll | None = None
    """What hangs on the die."""
    later: Effects = ()
    """What the card does to the hero after this roll or hit, however that goes."""
    meddlers: tuple[int, ...] = ()
    """The seats that have already acted in this window."""


class _BargainQuestion(_Question[_A]):
    stakes: Trial | Roll | None
    """What hangs on the die."""
    later: Effects
    """What the card does to the hero after this roll or hit, however that goes."""


class NameFeeQuestion(_BargainQuestion[AskFee]):
    """Asks for the price of his offer, his threat or his plea."""

    topic = "name_fee"
    is_follow_up = True
    deal: Haggle | Plead


class PayFeeQuestion(_BargainQuestion[Agree | AskFee | Pass]):
    """Asks whether he pays for a rival's help or to be left alone, or counters."""

    topic = "pay_fee"
    deal: Haggle
    fee: AskFee


class CounterQuestion(_BargainQuestion[Agree | Pass]):
    """Asks whether he takes the price that the payer has named in place of his own."""

    topic = "counter"
    deal: Haggle
    fee: AskFee


class PleaQuestion(_BargainQuestion[Use | Haggle | Pass]):
    """Asks all who could help `seat` whether they will for his fee. A `Haggle` asks another."""

    topic = "plea"
    fee: AskFee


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
    """Asks which item, or which Trick, he gives up."""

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
    """Asks for a deal with the Junk Dealer or a rival. A pass ends his visit."""

    topic = "trade"
    is_first_pick: bool = False
    """Whether he can only sell and buy, and a purchase ends his go."""


class SwapQuestion(_Question[Agree | Pass]):
    """Asks whether he takes a swap that a rival proposes."""

    topic = "swap"
    swap: Swap


class TalentQuestion(_Question[Learn]):
    """Asks which of two Talents he takes."""

    topic = "talent"


class BoonQuestion(_Question[BuyBoon | Pass]):
    """Asks which boon he buys before an adventure, or takes for nothing as the weakest."""

    topic = "boon"
    is_free: bool = False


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
    | SwapQuestion
    | TalentQuestion
    | BoonQuestion
    | DefendQuestion
    | SpoilsQuestion
    | CounterQuestion
    | PleaQuestion
)


def power_used_by(question: Question, option: Option) -> Use | Haggle | None:
    """Return the use of a power that an option makes, offers, pays for or defies, if any."""
    if isinstance(question, PayFeeQuestion | CounterQuestion):
        brings_it_on = Pass if question.deal.is_a_threat else Agree
        return question.deal if isinstance(option, brings_it_on) else None
    return option if isinstance(option, Use | Haggle) else None
