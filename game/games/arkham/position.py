"""What a state means, given the cards. Rules, bots and the window all read it through this."""

from typing import Never, TypeVar, assert_never

from game.engine.goals import Goal, Objective
from game.games.arkham.cards.acts import act_card
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.conditions import (
    Condition,
    HasAtLeast,
    HasAtMost,
    HasStatus,
    Holding,
    InCompany,
    IsAt,
    MonstersIn,
    TownTrackReached,
    TrackReached,
    UnderMartialLaw,
)
from game.games.arkham.cards.effects import Branch, Effects
from game.games.arkham.cards.modifiers import (
    Adjust,
    Bonus,
    CloseLocation,
    Figure,
    Forbid,
    Maximum,
    Modifier,
    Spare,
)
from game.games.arkham.cards.mythos import Rumor
from game.games.arkham.cards.terms import SKILLS, Resource, Skill, Vital
from game.games.arkham.geography import Geography
from game.games.arkham.goals.occurrences import Occurrence
from game.games.arkham.goals.save_the_town import SaveTheTown
from game.games.arkham.state import TOWN_KINDS, ArkhamState, Ending, Sheet

SLIDER_STEPS = 3
MAX_TERROR = 10
SEALS_TO_WIN = 6
USUAL_GOAL = SaveTheTown(SEALS_TO_WIN)
_SEAL_COST = 5

_M = TypeVar("_M", bound=Modifier)
ReadOnlyGoal = Goal["Position", Never, Occurrence, Ending]
"""A goal that can be asked but not played, for lack of a table."""


class Position(Geography):
    """A read-only view of the state and the cards. A `sheet` may be a changed copy: "what if"."""

    def __init__(
        self, catalogue: Catalogue, state: ArkhamState, goal: ReadOnlyGoal = USUAL_GOAL
    ) -> None:
        super().__init__(catalogue, state)
        self.goal = goal

    def objective(self, id: str) -> Objective | None:
        """Return the goal's objective with this id, for the acting seat, if it has one."""
        objectives = self.goal.progress(self, self.state.acting)
        return next((each for each in objectives if each.id == id), None)

    # Cards in play

    def town_cards(self) -> list[str]:
        """Return the cards that are everybody's."""
        return self.cards_over(None)

    @property
    def harbingers(self) -> tuple[str, ...]:
        """Return the Harbingers in play. They leave when the Ancient One wakes."""
        return () if self.state.waking else self.state.harbingers

    def rumor(self) -> Rumor | None:
        card = self.catalogue.mythos[self.state.rumor.card] if self.state.rumor else None
        return card if isinstance(card, Rumor) else None

    @property
    def act(self) -> str | None:
        """Return the id of the battle's act, if it is in acts and the Ancient One has its own."""
        showdown = self.state.showdown
        card = showdown and act_card(self.state.ancient_one, showdown.act)
        return card if card in self.catalogue.acts else None

    @property
    def act_in_force(self) -> str | None:
        """Return the act's id, unless the Naming has lifted its rule."""
        return self.act if self.state.showdown and not self.state.showdown.is_named else None

    def cards_over(self, sheet: Sheet | None) -> list[str]:
        """Return the ids whose traits apply to an investigator: his own, his cards', the town's."""
        state = self.state
        cards = [sheet.who, *sheet.cards, *sheet.marks] if sheet else []
        cards.append(state.ancient_one)
        if state.environment:
            cards.append(state.environment)
        if state.rumor:
            cards.append(state.rumor.card)
        if state.patrons or state.harbingers:
            cards += state.patrons + self.harbingers
        if state.showdown and (act := self.act_in_force):
            cards.append(act)
        return cards

    def modifiers(self, kind: type[_M], sheet: Sheet | None) -> list[tuple[str, _M]]:
        """Return the modifiers of this kind that hold now, each with the card it comes from."""
        carriers = self.catalogue.modifiers[kind]
        found = []
        for card in self.cards_over(sheet):
            if card in carriers:
                for modifier in carriers[card]:
                    if modifier.when is None or self.holds(modifier.when, sheet):
                        found.append((card, modifier))
        return found

    def adjusted(self, figure: Figure, usual: int, sheet: Sheet | None) -> int:
        for _, change in self.modifiers(Adjust, sheet):
            if change.figure == figure:
                usual += change.amount
        return max(0, usual)

    def forbids(self, deed: str, sheet: Sheet) -> bool:
        bans = self.modifiers(Forbid, sheet)
        return bool(bans) and any(ban.deed == deed for _, ban in bans)

    def spares(self, fate: str, sheet: Sheet) -> bool:
        return any(each.fate == fate for _, each in self.modifiers(Spare, sheet))

    def holds(self, condition: Condition | None, sheet: Sheet | None) -> bool:
        """Return whether the condition holds. With no investigator, one about him is false."""
        if condition is None:
            return True
        state = self.state
        here = sheet.space if sheet else None
        match condition:
            case TrackReached(track=track, at_least=level):
                levels = {"gates": len(state.gates), "seals": len(state.seals)}
                return {"doom": state.doom, "terror": state.terror, **levels}[track] >= level
            case TownTrackReached(town=town, at_least=level):
                return state.tracks.get(town, 0) >= level
            case UnderMartialLaw(town=town):
                return town in state.martial_law
            case MonstersIn(zone=zone, at_least=count):
                return len(self.monsters_in(zone, here)) >= count
            case IsAt(zone=zone):
                return sheet is not None and self.in_zone(sheet.space, zone, here)
            case InCompany(test=test):
                return sheet is not None and self._has_company(sheet) == (test == "company")
            case HasStatus(status=status):
                return sheet is not None and status in sheet.statuses
            case HasAtMost(what=what, at_most=most):
                return sheet is not None and getattr(sheet, what) <= most
            case HasAtLeast(what=what, at_least=least):
                return sheet is not None and self._count(sheet, what) >= least
            case _:
                assert_never(condition)

    def settled(self, effects: Effects, sheet: Sheet | None) -> Effects:
        """Return the effects, with each outermost branch taken as things now stand."""
        taken: Effects = ()
        for each in effects:
            if isinstance(each, Branch):
                taken += each.then if self.holds(each.when, sheet) else each.otherwise
            else:
                taken += (each,)
        return taken

    def _has_company(self, sheet: Sheet) -> bool:
        return any(each.seat != sheet.seat for each in self.state.sheets_at(sheet.space))

    def _count(self, sheet: Sheet, what: Resource | Holding) -> int:
        if what in ("sanity", "stamina", "money", "clues"):
            held: int = getattr(sheet, what)
            return held
        return len(self.holdings(sheet, what))

    # An investigator

    def printed_skill(self, sheet: Sheet, skill: Skill) -> int:
        """Return the skill as his slider shows it, before any card."""
        slider, lowers = divmod(SKILLS.index(skill), 2)
        stop = sheet.sliders[slider]
        lowest = self.catalogue.investigators[sheet.who].skills[skill]
        return lowest + (SLIDER_STEPS - stop if lowers else stop)

    def skill(self, sheet: Sheet, skill: Skill) -> int:
        level = self.printed_skill(sheet, skill)
        for _, bonus in self.modifiers(Bonus, sheet):
            if bonus.to == skill and not bonus.against:
                level += bonus.amount
        return level

    def maximum(self, sheet: Sheet, vital: Vital) -> int:
        most = sheet.max_sanity if vital == "sanity" else sheet.max_stamina
        for _, rise in self.modifiers(Maximum, sheet):
            if rise.vital == vital:
                most += rise.amount
        return max(0, most)

    def focus(self, sheet: Sheet) -> int:
        return self.adjusted("focus", self.catalogue.investigators[sheet.who].focus, sheet)

    def movement_points(self, sheet: Sheet) -> int:
        return self.adjusted("moves", self.skill(sheet, "speed"), sheet)

    def seal_cost(self, sheet: Sheet) -> int:
        return self.adjusted("seal_cost", _SEAL_COST, sheet)

    @property
    def clue_limit(self) -> int:
        """Return how many clues each may spend on rolls in a round of the battle in acts."""
        return max(1, len(self.state.seals))

    def clues_to_spend(self, sheet: Sheet) -> int:
        """Return how many of his clues he may spend on a roll now."""
        if showdown := self.state.showdown:
            return min(sheet.clues, self.clue_limit - showdown.clues_spent.count(sheet.seat))
        return sheet.clues

    def holdings(self, sheet: Sheet, what: Holding) -> list[str]:
        cards = self.catalogue.cards
        match what:
            case "monster_trophy":
                return list(sheet.monster_trophies)
            case "gate_trophy":
                return list(sheet.gate_trophies)
            case "item":
                return [card for card in sheet.cards if card in self.catalogue.items]
            case "weapon" | "tome":
                return [card for card in sheet.cards if card in self.catalogue.tagged[what]]
        return [card for card in sheet.cards if cards[card].deck == what]

    def present(self) -> list[Sheet]:
        """Return all but the lost, the jailed and the devoured, first player first."""
        return [sheet for sheet in self.state.in_turn_order() if not sheet.absence]

    # Closures

    def closed_locations(self) -> list[str]:
        """Return the locations that are closed. An open gate overrides a closure."""
        state = self.state
        closed = list(state.shuttered)
        for _, closure in self.modifiers(CloseLocation, None):
            closed.append(closure.location)
        return [each for each in closed if each not in state.gates] if closed else closed

    def doorstep(self, space: str) -> str:
        """Return where something that is sent to this space ends up."""
        return self.street_of(space) if space in self.closed_locations() else space

    def open_spaces(self) -> list[str]:
        closed = self.closed_locations()
        spaces = self.state.spaces.values()
        return [each.id for each in spaces if each.kind in TOWN_KINDS and each.id not in closed]

    def anywhere(self) -> list[str]:
        """Return the spaces where he may be set down: none that even a boat cannot reach."""
        flags = {each: self.state.spaces[each].flags for each in self.open_spaces()}
        return [each for each, has in flags.items() if "offshore" not in has or "aquatic" in has]

    # Limits

    @property
    def printed_rules(self) -> bool:
        return "printed-rules" in self.state.options

    @property
    def team_size(self) -> int:
        return len(self.state.sheets)

    @property
    def handicapped_size(self) -> int:
        """Return the team's size for the limits.

        The printed rules count one investigator fewer for each extra board after the first.
        """
        handicap = max(0, len(self.towns()) - 1) if self.printed_rules else 0
        return max(1, self.team_size - handicap)

    @property
    def gate_limit(self) -> int:
        return 8 - (self.handicapped_size - 1) // 2 + (len(self.towns()) > 1)

    @property
    def monsters_per_gate(self) -> int:
        return 2 if self.printed_rules and self.handicapped_size >= 5 else 1

    @property
    def monster_limit(self) -> int:
        """Return how many monsters Arkham holds. The limit lapses when terror is at its height."""
        return self.adjusted("monster_limit", self.handicapped_size + 3, None)

    @property
    def overrun_limit(self) -> int:
        """Return how many monsters wake the Ancient One, once terror is at its height."""
        return 2 * (self.team_size + 3)

    @property
    def outskirts_limit(self) -> int:
        return 8 - self.handicapped_size

    @property
    def gate_trophies(self) -> int:
        return sum(len(sheet.gate_trophies) for sheet in self.state.sheets)

    @property
    def trophies_on_board(self) -> int:
        """Return how many of the open gates would give a trophy."""
        markers = self.catalogue.gates
        return sum("endless" not in markers[each].traits for each in self.state.gates.values())
