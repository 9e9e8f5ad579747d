"""How the `hard` bot appraises things: with an eye to the last adventure, which alone counts."""

from functools import cache

from game.ai.lazy import lazy
from game.games.heroes.bots import hunt
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.gear import CardWeights, usual_weights
from game.games.heroes.cards.catalogue import Catalogue


@cache
def _gather_weights(catalogue: Catalogue, adventure: str, is_homeward: bool) -> CardWeights:
    usual = usual_weights(catalogue, adventure)
    if is_homeward:
        return CardWeights(usual.feats, w.GATHERERS_STATS | {"speed": w.HOMEWARD_SPEED}, {})
    return CardWeights(usual.feats, w.GATHERERS_STATS, usual.foes)


class CampaignAppraisal(Appraisal):
    @lazy
    def card_weights(self) -> CardWeights:
        """His weights for cards. If the campaign ends in a Trophy hunt, they are the hunt's."""
        if not self._ends_in_a_hunt:
            return super().card_weights
        is_homeward = self._is_in_the_hunt and self.position.wins_at_home(self.sheet)
        return _gather_weights(self.catalogue, self.state.campaign[-1], is_homeward)

    @lazy
    def win(self) -> float:
        """The worth of winning this adventure. Any but the last is worth only its prize."""
        if self.is_in_the_last_adventure:
            return w.HUNTERS_WIN if self._ends_in_a_hunt else super().win
        prize = self.position.adventure.prize
        return w.PRIZE * self.in_use(prize) if prize else 0

    def goal_worth_at(self, space: str) -> float:
        return super().goal_worth_at(space) * (w.HUNTERS_GOAL_SHARE if self._lacking else 1)

    def position_worth(self, space: str) -> float:
        if not self._lacking:
            return 0
        sector, start = self.state.sectors[space], self.state.start
        lap = self.distance_table[start][start]
        steps = min(lap, self.distance_table[space][start])
        found, missed = (
            hunt.advantages(lap, self.speed, lacking, self._trophy_chance)[steps]
            for lacking in (self._lacking - 1, self._lacking)
        )
        luck = (
            w.HUNTERS_SKILL * self._share_of_prey(self.cards_behind(space))
            if sector.face_down
            else w.HUNTERS_SKILL * self._is_prey(sector.card)
        )
        return w.HUNTERS_POSITION * self.win * (luck * found + (1 - luck) * missed)

    def mana_change(self, amount: int) -> float:
        return super().mana_change(amount) * (w.HUNTERS_MANA if self._is_in_the_hunt else 1)

    @lazy
    def face_down_worth(self) -> float:
        if not self._is_in_the_hunt:
            return super().face_down_worth
        return 0 if self.position.wins_at_home(self.sheet) else w.HUNTERS_FACE_DOWN

    @lazy
    def scouted_card(self) -> float:
        if not self._is_in_the_hunt:
            return super().scouted_card
        return 0 if self.position.wins_at_home(self.sheet) else w.HUNTERS_SCOUTED_CARD

    @lazy
    def experience(self) -> float:
        is_late = self._ends_in_a_hunt and self.is_in_the_last_adventure
        return super().experience * (w.HUNTERS_EXPERIENCE if is_late else 1)

    def _weight_of_rival(self, seat: int) -> float:
        if self._is_in_the_hunt and self.of(seat).is_about_to_win:
            return -w.HUNTERS_RIVALRY
        return super()._weight_of_rival(seat)

    @lazy
    def _ends_in_a_hunt(self) -> bool:
        return bool(self.catalogue.adventures[self.state.campaign[-1]].goal.prey)

    @property
    def _is_in_the_hunt(self) -> bool:
        return self._ends_in_a_hunt and self.state.adventure == self.state.campaign[-1]

    @lazy
    def _lacking(self) -> int:
        """How many Trophies he still needs in the final hunt; 0 outside it."""
        if not self._is_in_the_hunt:
            return 0
        return self.position.goal.progress(self.position, self.sheet.seat)[0].remaining

    @lazy
    def _trophy_chance(self) -> float:
        """His chance of a Trophy from a face-down card, in twentieths so that forecasts recur."""
        share = self._share_of_prey(self.state.piles["milestones"].candidates())
        return round(w.HUNTERS_SKILL * share * 20) / 20

    def _share_of_prey(self, cards: tuple[str, ...]) -> float:
        return sum(map(self._is_prey, cards)) / max(1, len(cards))

    def _is_prey(self, card: str | None) -> bool:
        return card in self.catalogue.monsters and self.position.is_tribute(card)
