"""How the `hard` bot appraises things: with an eye to the last adventure, which alone counts."""

from functools import cache

from game.heroes.bots import weights as w
from game.heroes.bots.appraisal import Appraisal
from game.heroes.bots.gear import Taste, usual_taste
from game.heroes.bots.lazy import lazy
from game.heroes.cards.adventures import Gather
from game.heroes.cards.catalogue import Catalogue


@cache
def _gatherers_taste(catalogue: Catalogue, adventure: str, is_homeward: bool) -> Taste:
    usual = usual_taste(catalogue, adventure)
    if is_homeward:
        return Taste(usual.goal, w.GATHERERS_STATS | {"speed": w.HOMEWARD_SPEED}, {})
    return Taste(usual.goal, w.GATHERERS_STATS, usual.foes)


class Foresight(Appraisal):
    @lazy
    def taste(self) -> Taste:
        """If the campaign ends in a hunt for Trophies, he arms for it from the first turn."""
        last = self.state.campaign[-1]
        if not isinstance(self.catalogue.adventures[last].goal, Gather):
            return super().taste
        is_homeward = self._is_in_the_hunt and self.position.wins_at_home(self.sheet)
        return _gatherers_taste(self.catalogue, last, is_homeward)

    @lazy
    def win(self) -> float:
        """An earlier adventure is worth only its prize."""
        if self.is_in_the_last_adventure:
            return super().win
        return w.PRIZE * self.in_use(self.position.adventure.prize)

    @lazy
    def fresh_card(self) -> float:
        if not self._is_in_the_hunt:
            return super().fresh_card
        return 0 if self.position.wins_at_home(self.sheet) else w.HUNTERS_FRESH_CARD

    @lazy
    def scouted_card(self) -> float:
        if not self._is_in_the_hunt:
            return super().scouted_card
        return 0 if self.position.wins_at_home(self.sheet) else w.HUNTERS_SCOUTED_CARD

    @property
    def _is_in_the_hunt(self) -> bool:
        is_the_last = self.state.adventure == self.state.campaign[-1]
        return is_the_last and isinstance(self.position.goal, Gather)
