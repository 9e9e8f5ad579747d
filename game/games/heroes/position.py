"""What a state means, given the cards. Rules, bots and the window all read it through this."""

from typing import assert_never

from game.games.heroes.cards.adventures import Adventure
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.conditions import Condition, HasAtLeast, IsOfClass, IsSo
from game.games.heroes.cards.goals import AnyGoal
from game.games.heroes.cards.milestones import Location, Milestone, Monster
from game.games.heroes.cards.terms import Stance, Stat
from game.games.heroes.cards.traits import Knack
from game.games.heroes.exchange import MONSTER, Parts, total_of
from game.games.heroes.kit import Kit, kit_of
from game.games.heroes.state import HeroesState, Sheet

EXPERIENCE_A_LEVEL = 10
ROUND_LIMIT = 40
TRICKS_HELD = 3


class Position:
    """A read-only view of the state with its cards. A `sheet` may be a copy, to ask "what if"."""

    def __init__(self, catalogue: Catalogue, state: HeroesState) -> None:
        self.catalogue = catalogue
        self.state = state

    # A hero

    def kit(self, sheet: Sheet) -> Kit:
        return kit_of(
            self.catalogue,
            sheet.who,
            sheet.equipped,
            sheet.companion,
            sheet.trophies,
            sheet.talents + sheet.boons,
            self.state.twist,
        )

    def is_at_home(self, sheet: Sheet, cause: str) -> bool:
        """Return whether the cause is a location whose terrain costs this hero no Health."""
        card = self.catalogue.milestones.get(cause)
        return isinstance(card, Location) and not self.kit(sheet).home_terrains.isdisjoint(
            card.terrain
        )

    def has_knack(self, sheet: Sheet, knack: Knack) -> bool:
        return knack in self.kit(sheet).knacks

    def parts(
        self, sheet: Sheet, stat: str, against: tuple[str, ...] = (), stance: Stance | None = None
    ) -> Parts:
        """Return a parameter or his damage bonus, itemised.

        `against` is his foe's types, or "hero".
        """
        kit = self.kit(sheet)
        parts = kit.printed[stat]
        for card, bonus in kit.situational.get(stat, ()):
            if (
                (not bonus.against or bonus.against in against)
                and bonus.stance in (None, stance)
                and self.holds(bonus.when, sheet)
            ):
                parts += ((card, bonus.amount),)
        return parts

    def stat(
        self, sheet: Sheet, stat: str, against: tuple[str, ...] = (), stance: Stance | None = None
    ) -> int:
        return total_of(self.parts(sheet, stat, against, stance))

    def maximum(self, sheet: Sheet, stat: Stat) -> int:
        """Return a hero's maximum Health or Mana."""
        return (
            self.health(sheet) + sheet.wounds
            if stat == "health"
            else self.mana(sheet) + sheet.spent
        )

    def health(self, sheet: Sheet) -> int:
        return max(1, sheet.level + self.kit(sheet).health) - sheet.wounds

    def mana(self, sheet: Sheet) -> int:
        return max(0, sheet.level + self.kit(sheet).mana) - sheet.spent

    def companion_health(self, sheet: Sheet) -> int:
        if sheet.companion is None:
            return 0
        return self.catalogue.companions[sheet.companion].health - sheet.companion_wounds

    def trick_limit(self, sheet: Sheet) -> int:
        return TRICKS_HELD + self.has_knack(sheet, "hoards_tricks")

    def weakest_first(self) -> list[Sheet]:
        """Return the heroes by level, then Experience. In a tie the later seat is the weaker."""
        return sorted(self.state.present(), key=lambda each: (*standing(each), -each.seat))

    def holds(self, condition: Condition | None, sheet: Sheet) -> bool:
        match condition:
            case None:
                return True
            case IsOfClass():
                return self.catalogue.heroes[sheet.who].hero_class in condition.of
            case HasAtLeast():
                return self._count(condition, sheet) >= condition.at_least
            case IsSo():
                return self._is_so(condition, sheet)
            case _:
                assert_never(condition)

    def _is_so(self, condition: IsSo, sheet: Sheet) -> bool:
        match condition.test:
            case "wounded":
                return bool(sheet.wounds)
            case "unhurt":
                return not sheet.wounds
            case "at_last_gasp":
                return self.health(sheet) == 1
            case "leading":
                others = [standing(rival) for rival in self.state.rivals_of(sheet)]
                return bool(others) and standing(sheet) > max(others)
            case "trailing":
                others = [standing(rival) for rival in self.state.rivals_of(sheet)]
                return bool(others) and standing(sheet) < min(others)
            case _:
                assert_never(condition.test)

    def _count(self, condition: HasAtLeast, sheet: Sheet) -> int:
        match what := condition.what:
            case "level":
                return sheet.level
            case "experience":
                return sheet.experience
            case "health":
                return self.health(sheet)
            case "mana":
                return self.mana(sheet)
            case "glory":
                return sheet.glory
            case "tricks":
                return len(sheet.tricks)
            case "trophies":
                return len(sheet.trophies)
            case "companion":
                return int(sheet.companion is not None)
            case "weapon" | "armour" | "artifact" | "potion" | "legendary":
                items = self.catalogue.items
                return sum(items[card].is_a(what) for card in sheet.equipped + sheet.inventory)
            case _:
                assert_never(what)

    # The adventure

    @property
    def adventure(self) -> Adventure:
        """The adventure, as its twist tells it."""
        catalogue, state = self.catalogue, self.state
        return catalogue.tellings[state.twist] if state.twist else catalogue.tales[state.adventure]

    @property
    def goal(self) -> AnyGoal:
        return self.adventure.goal

    def milestone(self, space: str) -> Milestone | None:
        """Return the face-up card in a space, if it is still to be played."""
        sector = self.state.sectors[space]
        return self.catalogue.milestones[sector.card] if sector.card and not sector.done else None

    def cards_behind(self, space: str) -> tuple[str, ...]:
        """Return the equally likely cards that a face-down sector may turn out to hold."""
        state, backs = self.state, self.catalogue.backs
        deck, back = state.piles["milestones"].candidates(), state.sectors[space].back
        return tuple([card for card in deck if backs[card] == back]) or (
            state.piles["shuffled"].candidates() or deck
        )

    def glory_of_tidings(self, space: str) -> int:
        """Return the Glory that playing out the card in this sector pays as Tidings, or 0."""
        card = self.state.sectors[space].card
        return self.catalogue.backs[card].danger if card and self.state.is_tidings(space) else 0

    def monster_card(self, card: str) -> Monster | None:
        """Return the card with this id, if it is a monster."""
        return self.catalogue.monsters.get(card)

    @property
    def deck_size(self) -> int:
        state = self.state
        face_down = sum(sector.face_down for sector in state.sectors.values())
        return len(state.piles["milestones"]) + len(state.piles["shuffled"]) - face_down

    def is_the_burden(self, item: str) -> bool:
        """Return whether some goal asks for the item to be carried home."""
        return item in self.catalogue.burdens

    def is_tribute(self, card: str) -> bool:
        """Return whether the monster is a Trophy that the goal counts."""
        return self.goal.counts_trophy(self.catalogue.monsters[card])

    def tributes(self, sheet: Sheet) -> int:
        """Return how many of the hero's Trophies the goal counts."""
        return sum(map(self.is_tribute, sheet.trophies))

    def wins_at_home(self, sheet: Sheet) -> bool:
        """Return whether the hero has only to reach Start."""
        return self.goal.wins_at_home(self, sheet)

    # A fight

    @property
    def monster(self) -> Monster:
        """The monster in the present fight."""
        assert self.state.fight
        return self.catalogue.monsters[self.state.fight.card]

    def wounds_of(self, who: int) -> int:
        """Return the wounds that can be healed: a hero's and his companion's, or the monster's."""
        state = self.state
        if who != MONSTER:
            return state.sheets[who].wounds + state.sheets[who].companion_wounds
        assert state.fight
        return state.sectors[state.fight.space].wounds

    def endurance_of(self, who: int) -> int:
        """Return the smallest hit that fells him, or the monster, however it is shared."""
        if who == MONSTER:
            return self.monster.health - self.wounds_of(MONSTER)
        sheet = self.state.sheets[who]
        return self.health(sheet) + self.companion_health(sheet)


def standing(sheet: Sheet) -> tuple[int, int]:
    return (sheet.level, sheet.experience)
