"""What things are worth to one hero, as he stands. It lives for one decision."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Self

from game.ai.lazy import lazy
from game.engine.goals import Target
from game.engine.piles import without
from game.games.heroes.bargaining import has_room_for_a_trick
from game.games.heroes.bots import race
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.gear import (
    CardWeights,
    trick_worth,
    usual_weights,
    worth_beside,
    worth_in_use,
)
from game.games.heroes.cards.goals.base import BURDEN_SHARE
from game.games.heroes.cards.powers import Nudge
from game.games.heroes.cards.terms import MAX_LEVEL, ItemDeck
from game.games.heroes.kit import HeldPower
from game.games.heroes.position import Position
from game.games.heroes.power_targets import powers_of, uses_left, why_unusable
from game.games.heroes.rewards import EXPERIENCE_A_MISSING_CARD, forfeit, trophy_at_stake
from game.games.heroes.rules.trade import selling_price
from game.games.heroes.state import Sheet


@cache
def health_worth(points: int) -> float:
    """Return the worth of having so much Health."""
    return sum(w.HEALTH_POINTS[min(point, len(w.HEALTH_POINTS) - 1)] for point in range(points))


def uses_in_a_row(sheet: Sheet, held: HeldPower) -> int:
    """Return how often he can use a power at once: once, unless it costs only the item."""
    power = held.power
    return uses_left(sheet, held) if power.discard and not (power.mana or power.health) else 1


class Appraisal:
    def __init__(self, position: Position, distance_table: race.Distances, sheet: Sheet) -> None:
        self.position = position
        self.distance_table = distance_table
        self.sheet = sheet
        self.state = position.state
        self.catalogue = position.catalogue
        self._others: dict[int, Any] = {sheet.seat: self}
        self._seat_weights = {sheet.seat: 1.0}
        self._gains: dict[str, float] = {}
        self._draws: dict[ItemDeck, float] = {}

    def of(self, seat: int) -> Self:
        if seat not in self._others:
            other = type(self)(self.position, self.distance_table, self.state.sheets[seat])
            self._others[seat], other._others = other, self._others
        found: Self = self._others[seat]
        return found

    @lazy
    def rivals(self) -> list[Sheet]:
        return self.state.rivals_of(self.sheet)

    # The race

    @property
    def is_in_the_last_adventure(self) -> bool:
        return self.state.is_the_last_adventure

    @lazy
    def win(self) -> float:
        return w.LAST_WIN if self.is_in_the_last_adventure else w.EARLIER_WIN

    @lazy
    def card_weights(self) -> CardWeights:
        """The weights that he judges cards by. In Trade they are those of the next adventure."""
        return usual_weights(self.catalogue, self.state.campaign[len(self.state.results)])

    @lazy
    def speed(self) -> int:
        return self.position.stat(self.sheet, "speed")

    @lazy
    def is_deadlocked(self) -> bool:
        """Whether he should leave the goal for a lap, to break a stalemate.

        With the goal's monster next to Start, all rest between tries and spoil each other's.

        That never ends by itself, so he goes round to grow stronger.
        """
        state = self.state
        return (
            state.round > w.LONG_ADVENTURE
            and self.position.goal.can_deadlock
            and self.sheet.space == state.start
            and sum(rival.space == state.start for rival in self.rivals) >= w.CROWD
        )

    @lazy
    def targets(self) -> list[Target]:
        if self.is_deadlocked:
            return []
        on_the_track = self.distance_table[self.state.start]
        return [
            target
            for target in race.targets_of(self.position, self.sheet)
            if target.space in on_the_track
        ]

    def goal_worth_at(self, space: str) -> float:
        """Return what it is worth, for the goal's sake, to end a turn there."""
        if not self.targets:
            return 0
        ahead = self.distance_table[space]
        shares = (
            target.share * race.discount(ahead[target.space], self.speed) for target in self.targets
        )
        return self.win * max(shares)

    def position_worth(self, space: str) -> float:
        """Return what landing there does for his later turns, beyond `goal_worth_at`."""
        return 0

    def cards_behind(self, space: str) -> tuple[str, ...]:
        """Return the cards that he thinks a face-down sector may hold."""
        return self.position.cards_behind(space)

    @lazy
    def face_down_worth(self) -> float:
        """A rough worth of landing on a face-down card."""
        return w.UNSEEN_PLACE

    @lazy
    def scouted_card(self) -> float:
        return w.SCOUTED_CARD

    @lazy
    def is_about_to_win(self) -> bool:
        return race.is_about_to_win(self.position, self.sheet)

    def weight_of(self, seat: int) -> float:
        """Return what a gain of 1 to that seat is worth to him."""
        if seat not in self._seat_weights:
            self._seat_weights[seat] = self._weight_of_rival(seat)
        return self._seat_weights[seat]

    def worth_of(self, gains: Mapping[int, float]) -> float:
        """Return what these gains, each to a seat, are worth to him."""
        return sum([gain * self.weight_of(seat) for seat, gain in gains.items() if gain])

    def _weight_of_rival(self, seat: int) -> float:
        rivalry = w.LEADER_RIVALRY if seat == self._leader else w.RIVALRY
        rivalry /= len(self.rivals)
        return -(max(rivalry, w.WINNER_RIVALRY) if self.of(seat).is_about_to_win else rivalry)

    @lazy
    def _leader(self) -> int | None:
        """The seat that leads the race, or None in a tie."""
        field = [self.sheet, *self.rivals]
        marks = [race.progress(self.position, sheet) for sheet in field]
        return field[marks.index(max(marks))].seat if marks.count(max(marks)) == 1 else None

    # Health, Mana and Experience

    @lazy
    def endurance(self) -> int:
        return self.position.health(self.sheet) + self.position.companion_health(self.sheet)

    @lazy
    def mana(self) -> int:
        return self.position.mana(self.sheet)

    def health_change(self, amount: int) -> float:
        """Return the worth of gaining or losing Health, counting a fall if it comes to that."""
        wounds = self.sheet.wounds + self.sheet.companion_wounds
        left = self.endurance + min(amount, wounds)
        return (health_worth(left) if left > 0 else -self.fall) - health_worth(self.endurance)

    def mana_change(self, amount: int) -> float:
        amount = max(-self.mana, min(amount, self.sheet.spent))
        if not amount:
            return 0
        last = w.LAST_MANA * ((self.mana + amount > 0) - (self.mana > 0))
        return (amount * w.MANA + last) * self._need_of_mana

    @lazy
    def _need_of_mana(self) -> float:
        home = self.distance_table[self.sheet.space][self.state.start]
        return w.MANA_NEAR_HOME if home <= self.speed + w.NEAR_HOME else 1

    @lazy
    def rest(self) -> float:
        """What passing Start would give him."""
        sheet = self.sheet
        return self.health_change(sheet.wounds + sheet.companion_wounds) + sheet.spent * w.MANA

    @lazy
    def experience(self) -> float:
        """The worth of one point of Experience."""
        if self.sheet.level < MAX_LEVEL or "no-level-cap" in self.state.options:
            return 1
        return w.IDLE_EXPERIENCE if self.is_in_the_last_adventure else w.SPENDING_MONEY

    def experience_change(self, amount: int) -> float:
        return max(amount, -self.sheet.experience) * self.experience

    @lazy
    def missing_card(self) -> float:
        """The worth of what is paid for a card that cannot be drawn."""
        return EXPERIENCE_A_MISSING_CARD * self.experience

    @lazy
    def forfeit(self) -> int:
        """The Experience that a fall would cost him."""
        return forfeit(self.position, self.sheet)

    @lazy
    def fall(self) -> float:
        """What a fall would cost him, besides the Health."""
        dropped = sum(map(self.keeping, self.sheet.inventory))
        if self.position.wins_at_home(self.sheet):
            ground = max(
                0, self.goal_worth_at(self.sheet.space) - self.goal_worth_at(self.state.start)
            )
        else:
            ground = 0
        if trophy := trophy_at_stake(self.position, self.sheet):
            dropped += race.share_of_a_win(self.position, trophy) * self.win
        return w.FALL + self.forfeit * self.experience + dropped + ground

    # Glory and Tricks

    @lazy
    def glory(self) -> float:
        """The worth of gaining one point of Glory."""
        if not self.state.campaign:
            return 0
        return w.LATE_GLORY if self.is_in_the_last_adventure else w.GLORY

    @lazy
    def saved_glory(self) -> float:
        """The worth of a point of Glory that he does not spend on a boon now."""
        return w.UNSPENT_GLORY if self.is_in_the_last_adventure else self.glory

    def glory_change(self, amount: int) -> float:
        return max(amount, -self.sheet.glory) * self.glory

    def tidings_at(self, space: str) -> float:
        """Return the worth of the Glory that playing out the card there pays as Tidings."""
        return self.position.glory_of_tidings(space) * self.glory

    def tricks_change(self, amount: int) -> float:
        held = len(self.sheet.tricks)
        return max(-held, min(amount, self.position.trick_limit(self.sheet) - held)) * w.TRICK

    def _trick(self, card: str) -> float:
        worth = max(w.MIN_ITEM_WORTH, trick_worth(self.catalogue, card, self.card_weights))
        return worth * (1 if has_room_for_a_trick(self.position, self.sheet) else w.FULL_HAND)

    # Cards

    def in_use(self, card: str) -> float:
        return worth_in_use(self.catalogue, card, self.card_weights)

    def gaining(self, card: str) -> float:
        """Return the worth of getting an item or a Trick."""
        if card not in self._gains:
            self._gains[card] = self._holding(card, self.sheet.equipped)
        return self._gains[card]

    def drawing(self, deck: ItemDeck) -> float:
        """Return the average worth of a card from this deck."""
        if deck not in self._draws:
            cards = self.state.piles[deck].candidates()
            self._draws[deck] = sum(map(self.gaining, cards)) / max(1, len(cards))
        return self._draws[deck]

    def keeping(self, card: str) -> float:
        """Return the worth of keeping an item of his. A spare copy would go before a worn one."""
        equipped = self.sheet.equipped
        is_worn = card in equipped and card not in self.sheet.inventory
        return self._holding(card, without(equipped, card)) if is_worn else self.gaining(card)

    def _holding(self, card: str, equipped: tuple[str, ...]) -> float:
        if card in self.catalogue.tricks:
            return self._trick(card)
        if self.position.is_the_burden(card):
            return BURDEN_SHARE * self.win
        worth = worth_beside(self.catalogue, card, self.card_weights, self.sheet.who, equipped)
        if self.catalogue.items[card].type == "potion":
            worth *= w.FULL_BAG / max(w.FULL_BAG, self.potions)
        if self.state.phase == "trade" or self.is_in_the_last_adventure:
            return max(worth, w.MIN_ITEM_WORTH)
        return max(worth, w.MIN_ITEM_WORTH, w.RESALE * selling_price(self.position, card))

    @lazy
    def potions(self) -> int:
        return sum(self.catalogue.items[card].type == "potion" for card in self.sheet.inventory)

    @lazy
    def best_nudge(self) -> int:
        """The most that one of his powers, or a stack of potions, could add to a roll of his."""
        position, sheet = self.position, self.sheet
        nudges = [
            held.power.feat.amount * uses_in_a_row(sheet, held)
            for held in powers_of(position, sheet)
            if isinstance(held.power.feat, Nudge) and not why_unusable(position, sheet, held)
        ]
        return max([0, *nudges])

    @lazy
    def edge_from_powers(self) -> float:
        """The Attack that he expects his Mana and Tricks to add to a fight."""
        return min(w.EDGE_FROM_POWERS, w.EDGE_PER_MANA * (self.mana + len(self.sheet.tricks)))

    @lazy
    def can_hinder(self) -> bool:
        """Whether he could use a power that may turn another's fight for the worse."""
        position, sheet = self.position, self.sheet
        return any(
            held.favour <= 0 and not (held.power.selfish or why_unusable(position, sheet, held))
            for held in powers_of(position, sheet)
        )

    @lazy
    def can_leap(self) -> bool:
        position, sheet = self.position, self.sheet
        return any(
            held.kind == "leap" and not why_unusable(position, sheet, held)
            for held in powers_of(position, sheet)
        )

    def trophy(self, card: str) -> float:
        bonuses = self.catalogue.monsters[card].trophy_bonuses.items()
        return w.TROPHY + sum(self.card_weights.stats[stat] * n for stat, n in bonuses) / 2
