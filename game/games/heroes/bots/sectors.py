"""What it is worth to land on a sector."""

from collections import Counter

from game.ai.lazy import lazy
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.effect_values import effects_worth, offer_worth, trial_worth
from game.games.heroes.bots.fights import FightForecast
from game.games.heroes.bots.race import discount
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.exchange import MONSTER
from game.games.heroes.odds import trial_of, trial_to_catch
from game.games.heroes.position import Position
from game.games.heroes.routes import Path
from game.games.heroes.state import Fight

ScoredMotive = tuple[float, Motive]


def catch_worth(me: Appraisal) -> float:
    return trial_worth(me, trial_to_catch(me.position), me.state.adventure)


def duel_worth(me: Appraisal, seat: int, space: str) -> float:
    return FightForecast(me, Fight(me.sheet.seat, seat, space)).worth_of_starting() - w.DUEL_MARGIN


def card_worth(me: Appraisal, name: str, space: str) -> float:
    """Return the worth of playing a Milestone, whether or not he has the choice."""
    match card := me.catalogue.milestones[name]:
        case Monster():
            return FightForecast(me, Fight(me.sheet.seat, MONSTER, space, name)).worth_of_starting()
        case Lock() | Trap():
            return trial_worth(me, trial_of(card), name)
        case Location():
            offers = (offer_worth(me, offer, name) for offer in card.offers)
            return effects_worth(me, card.on_arrival, name) + max([0, *offers])


class WalkValuer:
    """Values the walks that one hero could take."""

    def __init__(self, me: Appraisal, is_rough: bool = False) -> None:
        """Judge face-down cards by the whole deck, or at a guess if `is_rough`."""
        self._me = me
        self._is_rough = is_rough

    @lazy
    def _rested(self) -> "WalkValuer":
        """The valuer for the same hero once Start has restored him."""
        me = self._me
        if not me.rest:
            return self
        state = me.state.copy()
        sheet = state.sheets[me.sheet.seat]
        sheet.wounds = sheet.spent = sheet.companion_wounds = 0
        return WalkValuer(
            type(me)(Position(me.catalogue, state), me.distance_table, sheet), self._is_rough
        )

    def walk(self, path: Path) -> ScoredMotive:
        """Return a walk's worth, and the motive that adds most to it."""
        me, space = self._me, path[-1]
        if me.state.start not in path:
            homeward = (
                w.LATER_REST
                * me.rest
                * discount(me.distance_table[space][me.state.start], me.speed)
            )
            reasons = [*self._landing(space), (homeward, "heal")]
        elif me.position.wins_at_home(me.sheet):
            # This walk wins, so it outranks even the free actions that usually come first.
            return 2 * w.PRIORITY + me.win, "goal"
        else:
            reasons = [*self._rested._landing(space), (me.rest, "heal")]
        reasons.append((w.STEP * len(path) / 2, "hurry"))
        return sum(worth for worth, _ in reasons), max(reasons)[1]

    def _landing(self, space: str) -> list[ScoredMotive]:
        me, state = self._me, self._me.state
        sector = state.sectors[space]
        reasons: list[ScoredMotive] = [(me.goal_worth_at(space) + me.position_worth(space), "goal")]
        if sector.face_down:
            reasons.append((me.face_down_worth if self._is_rough else self._unseen, "explore"))
        elif sector.card and not sector.done:
            reasons.append(self._face_up(sector.card, space))
        if sector.items:
            is_burden = any(map(me.position.is_the_burden, sector.items))
            reasons.append((sum(map(me.gaining, sector.items)), "goal" if is_burden else "arm"))
        if state.quarry == space:
            reasons.append(
                (max(0, catch_worth(me)) + w.MIN_CHANCE * me.goal_worth_at(space), "goal")
            )
        if space != state.start and not state.visiting:
            present = (each.seat for each in me.rivals if each.space == space)
            reasons.append((max([0, *(duel_worth(me, seat, space) for seat in present)]), "hinder"))
        return reasons

    def _face_up(self, name: str, space: str) -> ScoredMotive:
        me = self._me
        card, goal = me.catalogue.milestones[name], me.position.goal
        is_a_target = any(target.space == space for target in me.targets) and not goal.quarry
        if goal.bars(me.position, name) and not is_a_target:
            return 0, "thrift"
        worth = card_worth(me, name, space)
        if isinstance(card, Lock) or (isinstance(card, Monster) and card.neutral):
            worth = max(0, worth)
        return worth, "goal" if is_a_target else "fight" if isinstance(card, Monster) else "reward"

    @lazy
    def _unseen(self) -> float:
        """The average worth of a face-down card. Anyone who watches the table knows the deck."""
        me = self._me
        deck = Counter(me.state.piles["milestones"])
        total = 0.0
        for name, copies in deck.items():
            monster = me.catalogue.monsters.get(name)
            worth = card_worth(me, name, me.state.start) if monster else w.UNSEEN_PLACE
            total += copies * (max(0, worth) if monster and monster.neutral else worth)
        return total / deck.total() if deck else w.UNSEEN_PLACE
