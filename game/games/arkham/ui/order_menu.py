"""All that a person could say to one bot at one decision, or claim for himself."""

from game.ai.lazy import lazy
from game.engine import Decision, Option, Setup, replace
from game.games.arkham import options as op
from game.games.arkham.aims import Aim, AimKind, Claim, Obstacle
from game.games.arkham.bots.intentions import appraise
from game.games.arkham.bots.opinions import Opinion, Opinions
from game.games.arkham.position import Position
from game.games.arkham.rules.aims import Prospects, claimable, conceivable, place_of
from game.ui.table.view import Choice

_MEANT_BY_A_CLICK: tuple[AimKind, ...] = (
    "seal",
    "close",
    "quell",
    "gather",
    "heal",
    "buy",
    "clear",
    "go",
)
"""A click on a space gives the first of these that is possible there."""


class OrderMenu:
    def __init__(
        self, position: Position, setup: Setup, decision: Decision, seat: int, hint: Option | None
    ) -> None:
        """List the orders for this seat or, if it is the decider's own, his claims."""
        self._position, self._setup = position, setup
        self.opened_at = (decision, hint)
        self.seat, self.giver = seat, decision.seats[0]
        self.options: dict[Aim, op.TableTalk] = {}
        self.barred: dict[Aim, Obstacle] = {}
        self.choices: dict[str, list[Choice]] = {}
        """The bar's buttons, by language, once they have been made."""
        self._opinions: dict[Aim, Opinion] = {}
        if self.is_for_claims:
            self._list_the_claims()
        else:
            self._list_the_orders()
        self.decision = replace(decision, asides=(*decision.asides, *self.options.values()))
        """The decision with all of it on offer."""

    @property
    def is_for_claims(self) -> bool:
        return self.seat == self.giver

    def opinion(self, aim: Aim) -> Opinion:
        if aim not in self._opinions:
            self._opinions[aim] = self._judge.of(aim)
        return self._opinions[aim]

    def aim_of(self, option: Option | None) -> Aim | None:
        return next((aim for aim, each in self.options.items() if each == option), None)

    @lazy
    def by_space(self) -> dict[str, Option]:
        """Return what a click on each space says. A gate is sealed if he has the means at hand."""
        found: dict[str, Option] = {}
        for kind in _MEANT_BY_A_CLICK:
            for aim, option in self.options.items():
                if aim.kind == kind and (kind != "seal" or self._means_a_seal(aim, option)):
                    found.setdefault(aim.space, option)
        return found

    @lazy
    def by_monster(self) -> dict[int, tuple[str, Option]]:
        hunts = ((aim.monster, aim, option) for aim, option in self.options.items())
        return {
            monster: (place_of(self._position, aim), option)
            for monster, aim, option in hunts
            if monster is not None
        }

    def _means_a_seal(self, aim: Aim, option: Option) -> bool:
        is_his_order = isinstance(option, op.WithdrawOrder)
        return is_his_order or "gathers_first" not in self.opinion(aim).worries

    @lazy
    def _judge(self) -> Opinions:
        me = appraise(self._position, self._setup.people, "normal", self.seat)
        return Opinions(me, self._position.state.sheets[self.giver])

    def _list_the_claims(self) -> None:
        for aim in claimable(self._position):
            is_his = Claim(self.seat, aim) in self._position.state.claims
            self.options[aim] = (op.DropClaim if is_his else op.MakeClaim)(self.seat, aim)

    def _list_the_orders(self) -> None:
        state = self._position.state
        sheet, order = state.sheets[self.seat], state.order_of(self.seat)
        prospects = Prospects(self._position, sheet, state.sheets[self.giver])
        for aim in conceivable(self._position, sheet):
            if obstacle := prospects.bar_to_giving(aim):
                self.barred[aim] = obstacle
            else:
                self.options[aim] = op.GiveOrder(self.giver, self.seat, aim)
        if order:
            self.barred.pop(order.aim, None)
            self.options[order.aim] = op.WithdrawOrder(self.giver, self.seat)
