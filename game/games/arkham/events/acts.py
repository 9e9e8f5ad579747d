"""The battle in acts."""

from game.engine import fact, replace
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, Rite, Showdown


@fact("showdown_began")
class ShowdownBegan(ArkhamEvent):
    """The battle in acts begins, with a rite for each seal and each gate trophy."""

    seals: int
    trophies: int
    rounds: int

    def apply(self, state: ArkhamState) -> None:
        state.showdown = Showdown(self.seals + self.trophies, self.rounds)


@fact("act_began")
class ActBegan(ArkhamEvent):
    act: int

    def apply(self, state: ArkhamState) -> None:
        assert state.showdown
        state.showdown = replace(state.showdown, act=self.act, is_named=False, attacks_in_act=0)


@fact("attack_shown")
class AttackShown(ArkhamEvent):
    """A round begins with the attack that will end it. The last has none, and no `card`."""

    card: str
    modifier: int
    marked: tuple[int, ...]

    def apply(self, state: ArkhamState) -> None:
        assert state.showdown
        state.showdown = replace(
            state.showdown,
            attack=self.card,
            modifier=self.modifier,
            marked=self.marked,
            attacks_in_act=state.showdown.attacks_in_act + 1,
            shields=(),
            worked=(),
            clues_spent=(),
        )


@fact("shield_raised")
class ShieldRaised(ArkhamEvent):
    seat: int
    companion: int

    def apply(self, state: ArkhamState) -> None:
        assert state.showdown
        shields = (*state.showdown.shields, (self.seat, self.companion))
        state.showdown = replace(state.showdown, shields=shields)


@fact("rite_began")
class RiteBegan(ArkhamEvent):
    seat: int
    rite: Rite

    def apply(self, state: ArkhamState) -> None:
        assert state.showdown
        state.showdown = replace(state.showdown, rites=state.showdown.rites - 1)


@fact("rite_worked")
class RiteWorked(ArkhamEvent):
    seat: int
    rite: Rite

    def apply(self, state: ArkhamState) -> None:
        assert state.showdown
        state.showdown = replace(
            state.showdown,
            worked=(*state.showdown.worked, self.rite),
            is_named=state.showdown.is_named or self.rite == "naming",
        )


@fact("attack_came")
class AttackCame(ArkhamEvent):
    """The attack that was shown falls on those whom it reaches, or breaks on the Circle."""

    card: str
    reached: tuple[int, ...]


@fact("clue_counted")
class ClueCounted(ArkhamEvent):
    """A clue that he has spent counts towards the round's limit."""

    seat: int

    def apply(self, state: ArkhamState) -> None:
        assert state.showdown
        spent = (*state.showdown.clues_spent, self.seat)
        state.showdown = replace(state.showdown, clues_spent=spent)
