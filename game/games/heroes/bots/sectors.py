"""What it is worth to land on a sector."""

from game.ai.lazy import lazy
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.effect_values import effects_worth, offer_worth, trial_worth
from game.games.heroes.bots.fights import worth_of_starting
from game.games.heroes.bots.race import average_move, discount
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.exchange import MONSTER
from game.games.heroes.odds import trial_of, trial_to_catch, trial_to_open
from game.games.heroes.position import Position
from game.games.heroes.rewards import GLORY_A_QUEST
from game.games.heroes.routes import Path
from game.games.heroes.state import Fight

ScoredMotive = tuple[float, Motive]


def catch_worth(me: Appraisal) -> float:
    return trial_worth(me, trial_to_catch(me.position, me.sheet), me.state.adventure)


def duel_worth(me: Appraisal, seat: int, space: str) -> float:
    """Return the worth of attacking a rival. One who can leap away is only chased off a win."""
    rival = me.of(seat)
    if rival.can_leap and not rival.is_about_to_win:
        return -w.DUEL_MARGIN
    return worth_of_starting(me, Fight(me.sheet.seat, seat, space)) - w.DUEL_MARGIN


def glory_of_playing(me: Appraisal, name: str, space: str) -> float:
    """Return the worth of the Glory that playing out this Milestone pays."""
    card = me.catalogue.milestones[name]
    is_a_quest = card.kind == "quest" and not card.permanent
    return me.tidings_at(space) + me.glory * GLORY_A_QUEST * is_a_quest


def card_worth(me: Appraisal, name: str, space: str) -> float:
    """Return the worth of playing a Milestone, whether or not he has the choice."""
    match card := me.catalogue.milestones[name]:
        case Monster():
            return worth_of_starting(me, Fight(me.sheet.seat, MONSTER, space, name))
        case Lock():
            trial = trial_to_open(me.position, me.sheet, name)
            return trial_worth(me, trial, name, me.tidings_at(space))
        case Trap():
            return trial_worth(me, trial_of(card), name)
        case Location():
            glory = glory_of_playing(me, name, space)
            offers = [offer_worth(me, offer, name, glory) for offer in card.offers] or [glory]
            return effects_worth(me, card.on_arrival, name) + max([0, *offers])


def _landing_worth(me: Appraisal, name: str, space: str) -> float:
    """Return the worth of landing on a Milestone, which he may be free to leave alone."""
    card, worth = me.catalogue.milestones[name], card_worth(me, name, space)
    is_optional = isinstance(card, Lock) or (isinstance(card, Monster) and card.neutral)
    return max(0, worth) if is_optional else worth


def _spread(position: Position, behind: tuple[str, ...]) -> list[str]:
    """Return as many of these cards as a bot thinks through, with each sort in its due share."""
    milestones, goal = position.catalogue.milestones, position.goal
    cards = sorted(behind, key=lambda card: (milestones[card].kind, goal.needs(position, card)))
    count = min(len(cards), w.CARDS_WEIGHED)
    return [cards[(2 * place + 1) * len(cards) // (2 * count)] for place in range(count)]


class WalkValuer:
    """Values the walks that one hero could take."""

    def __init__(self, me: Appraisal, is_rough: bool = False) -> None:
        """Judge face-down cards by their backs, or at a guess if `is_rough`."""
        self._me = me
        self._is_rough = is_rough
        self._averages: dict[tuple[str, ...], float] = {}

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
            reasons = [*self._rested._landing(space), (me.rest + me.tricks_change(1), "heal")]
        reasons.append((w.STEP * len(path) / 2, "hurry"))
        return sum(worth for worth, _ in reasons), max(reasons)[1]

    def _landing(self, space: str) -> list[ScoredMotive]:
        me, state = self._me, self._me.state
        sector = state.sectors[space]
        reasons: list[ScoredMotive] = [(me.goal_worth_at(space) + me.position_worth(space), "goal")]
        if sector.face_down:
            worth = me.face_down_worth if self._is_rough else self._unseen(space)
            reasons.append((worth, "explore"))
        elif sector.card and not sector.done:
            reasons.append(self._face_up(sector.card, space))
        if not self._is_rough:
            reasons.append((self._tidings_ahead(space), "glory"))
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
        worth = _landing_worth(me, name, space)
        if is_a_target or me.tidings_at(space):
            return worth, "goal" if is_a_target else "glory"
        return worth, "fight" if isinstance(card, Monster) else "reward"

    def _unseen(self, space: str) -> float:
        """Return the average worth of a face-down card. Anyone who watches knows the deck."""
        me, cards = self._me, self._me.cards_behind(space)
        if cards not in self._averages:
            worths = [
                _landing_worth(me, name, me.state.start) for name in _spread(me.position, cards)
            ]
            self._averages[cards] = sum(worths) / len(worths) if worths else w.UNSEEN_PLACE
        return self._averages[cards]

    def _tidings_ahead(self, space: str) -> float:
        """Return what ending his turn there is worth, for the Tidings that he could then reach."""
        me = self._me
        ahead, pace = me.distance_table[space], average_move(me.speed)
        worths = [
            w.RACE_WON * gain * discount(ahead[goal], me.speed)
            for goal, gain in self._tidings
            if goal != space and ahead[goal] <= pace * me.state.rounds_of_tidings(goal)
        ]
        return max(worths, default=0)

    @lazy
    def _tidings(self) -> list[tuple[str, float]]:
        """Each sector with Tidings that he wants, and how far they beat an ordinary turn."""
        me = self._me
        gains = [
            (space, _landing_worth(me, sector.card, space) - w.UNSEEN_PLACE)
            for space, sector in me.state.sectors.items()
            if sector.card and sector.tidings > me.state.round and not sector.done
        ]
        return [(space, gain) for space, gain in gains if gain > 0]
