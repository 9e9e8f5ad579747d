"""Every answer that a seat can give in Arkham Gates, joined in the union `AnyOption`."""

from typing import Any, ClassVar, Literal

from game.engine import Option, fact, field, id_from_words
from game.games.arkham.aims import Aim
from game.games.arkham.state import Rite, Stops

Reason = Literal[
    "money",
    "clues",
    "sanity",
    "stamina",
    "moves",
    "trophies",
    "exhausted",
    "condition",
    "pointless",
    "forbidden",
    "delayed",
    "hands",
    "immune",
    "too_tough",
    "ambush",
    "committed",
    "stable",
    "rites",
    "worked",
    "named",
]
"""Why an option is barred. The first six say what he is short of."""


class ArkhamOption(Option):
    game: ClassVar[str] = "arkham"
    kinds: ClassVar[dict[str, type[Any]]] = {}


@fact("pass")
class Pass(ArkhamOption):
    """Do no more: stay, decline or be done, as the question has it."""


@fact("set_sliders")
class SetSliders(ArkhamOption):
    stops: Stops


@fact("use")
class Use(ArkhamOption):
    """Use the power of a card, or of the investigator himself."""

    card: str


@fact("repay_loan")
class RepayLoan(ArkhamOption):
    pass


@fact("give_evidence")
class GiveEvidence(ArkhamOption):
    """Pay one clue, or this monster trophy, towards the raid in the district where he stands."""

    trophy: str = ""


@fact("break_jail")
class BreakJail(ArkhamOption):
    """Try to free those in the town's jail. It ends his move."""


@fact("walk")
class Walk(ArkhamOption):
    """Follow a path. A step may be by train, and the last by boat: see `routes.passage`."""

    path: tuple[str, ...]
    fare: int = 0

    @property
    def space(self) -> str:
        return self.path[-1]


@fact("drive")
class Drive(ArkhamOption):
    space: str


@fact("fetch")
class Fetch(ArkhamOption):
    """Send the boat for another investigator."""

    target: int
    fare: int


@fact("trade")
class Trade(ArkhamOption):
    partner: int


@fact("give")
class Give(ArkhamOption):
    card: str | None
    """The card, or None for a dollar."""


@fact("take")
class Take(ArkhamOption):
    card: str | None
    """The card, or None for a dollar."""


@fact("evade")
class Evade(ArkhamOption):
    monster: int


@fact("fight")
class Fight(ArkhamOption):
    monster: int


@fact("attack")
class Attack(ArkhamOption):
    weapons: tuple[str, ...]
    """What he holds in the hands that his wielded spells and weapons leave free."""


@fact("wield")
class Wield(ArkhamOption):
    """Pay for a spell or another weapon that has a cost."""

    card: str


@fact("release")
class Release(ArkhamOption):
    card: str


@fact("flee")
class Flee(ArkhamOption):
    pass


@fact("shield")
class Shield(ArkhamOption):
    """Take a companion's place under the Ancient One's coming attack."""

    companion: int


@fact("work_rite")
class WorkRite(ArkhamOption):
    rite: Rite


@fact("give_up")
class GiveUp(ArkhamOption):
    """Lose the final battle at once. It is only ever an aside."""

    is_surrender: ClassVar[bool] = True


@fact("spend_clue")
class SpendClue(ArkhamOption):
    pass


@fact("try_task")
class TryTask(ArkhamOption):
    pass


@fact("take_scar")
class TakeScar(ArkhamOption):
    pass


@fact("retire")
class Retire(ArkhamOption):
    pass


@fact("have_encounter")
class HaveEncounter(ArkhamOption):
    pass


@fact("accept")
class Accept(ArkhamOption):
    offer: str = field(name="label")
    """The offer's key."""

    def with_ids(self) -> "Accept":
        return Accept(self.seat, id_from_words(self.offer))


@fact("close")
class Close(ArkhamOption):
    skill: Literal["lore", "fight"]


@fact("seal")
class Seal(ArkhamOption):
    pass


@fact("buy")
class Buy(ArkhamOption):
    card: str
    price: int


@fact("pick_card")
class PickCard(ArkhamOption):
    card: str


@fact("pick_monster_trophy")
class PickMonsterTrophy(ArkhamOption):
    kind: str


@fact("pick_gate_trophy")
class PickGateTrophy(ArkhamOption):
    marker: str


@fact("pick_space")
class PickSpace(ArkhamOption):
    space: str


@fact("pick_seat")
class PickSeat(ArkhamOption):
    target: int


@fact("pick_monster")
class PickMonster(ArkhamOption):
    monster: int


class _Interjection(ArkhamOption):
    interjects: ClassVar[bool] = True


@fact("give_order")
class GiveOrder(_Interjection):
    to: int
    aim: Aim


@fact("withdraw_order")
class WithdrawOrder(_Interjection):
    to: int


@fact("make_claim")
class MakeClaim(_Interjection):
    aim: Aim


@fact("drop_claim")
class DropClaim(_Interjection):
    aim: Aim


TableTalk = GiveOrder | WithdrawOrder | MakeClaim | DropClaim
"""What a seat may say at any decision of its own. It answers no question."""

AnyOption = (
    Pass
    | SetSliders
    | Use
    | RepayLoan
    | GiveEvidence
    | Walk
    | Drive
    | Fetch
    | BreakJail
    | Trade
    | Give
    | Take
    | Evade
    | Fight
    | Attack
    | Wield
    | Release
    | Flee
    | Shield
    | WorkRite
    | GiveUp
    | SpendClue
    | TryTask
    | TakeScar
    | Retire
    | HaveEncounter
    | Accept
    | Close
    | Seal
    | Buy
    | PickCard
    | PickMonsterTrophy
    | PickGateTrophy
    | PickSpace
    | PickSeat
    | PickMonster
)
