"""What a state means, given the cards. Rules, bots and the window all read it through this."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from game.arkham.cards.catalogue import Catalogue
from game.arkham.cards.conditions import (
    Condition,
    HasAtLeast,
    HasAtMost,
    HasStatus,
    Holding,
    IsAt,
    MonstersIn,
    TownTrackReached,
    TrackReached,
    UnderMartialLaw,
)
from game.arkham.cards.modifiers import (
    Adjust,
    Bonus,
    CloseLocation,
    Figure,
    Forbid,
    Maximum,
    Modifier,
    Spare,
)
from game.arkham.cards.mythos import Rumor
from game.arkham.cards.terms import SKILLS, At, District, InTown, Skill, Vital, Zone
from game.arkham.cards.towns import Town
from game.arkham.state import OUTSKIRTS, SKY, TOWN_KINDS, ArkhamState, Sheet

SLIDER_STEPS = 3
MAX_TERROR = 10
SEALS_TO_WIN = 6
_SEAL_COST = 5

_M = TypeVar("_M", bound=Modifier)


class Position:
    """Reads, and never changes. A `sheet` may be a changed copy, to ask "what if"."""

    def __init__(self, catalogue: Catalogue, state: ArkhamState) -> None:
        self.catalogue = catalogue
        self.state = state

    # Cards in play

    def town_cards(self) -> list[str]:
        """The cards that are everybody's."""
        return self.cards_over(None)

    def rumor(self) -> Rumor | None:
        card = self.catalogue.mythos[self.state.rumor.card] if self.state.rumor else None
        return card if isinstance(card, Rumor) else None

    def cards_over(self, sheet: Sheet | None) -> list[str]:
        """All that bears on an investigator: himself, what he holds, and the town's cards."""
        state = self.state
        cards = [sheet.who, *sheet.cards, state.ancient_one] if sheet else [state.ancient_one]
        if state.environment:
            cards.append(state.environment)
        if state.rumor:
            cards.append(state.rumor.card)
        return cards

    def modifiers(self, kind: type[_M], sheet: Sheet | None) -> list[tuple[str, _M]]:
        """Those that hold now, each with the card it comes from."""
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
        """With no investigator to ask it of, a condition about one is false."""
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
            case IsAt(zone=zone) if sheet:
                return self.in_zone(sheet.space, zone, here)
            case HasStatus(status=status) if sheet:
                return status in sheet.statuses
            case HasAtMost(what=what, at_most=most) if sheet:
                return bool(getattr(sheet, what) <= most)
            case HasAtLeast(what=what, at_least=least) if sheet:
                if what in ("sanity", "stamina", "money", "clues"):
                    return bool(getattr(sheet, what) >= least)
                return len(self.holdings(sheet, what)) >= least
        return False

    # An investigator

    def printed_skill(self, sheet: Sheet, skill: Skill) -> int:
        """Where his slider stands."""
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
                return [card for card in sheet.cards if cards[card].has_tag(what)]
        return [card for card in sheet.cards if cards[card].deck == what]

    def present(self) -> list[Sheet]:
        """All but the lost, the jailed and the devoured, first player first."""
        return [sheet for sheet in self.state.in_turn_order() if not sheet.absence]

    # The board

    def in_zone(self, space: str, zone: Zone, here: str | None = None) -> bool:
        state = self.state
        found = state.spaces.get(space)
        if found is None:
            return False
        match zone:
            case "locations":
                return found.kind == "location"
            case "streets":
                return found.kind == "street"
            case "town":
                return found.kind in TOWN_KINDS
            case "unstable":
                return "unstable" in found.flags and space not in state.seals
            case "gates":
                return space in state.gates
            case "other_worlds":
                return found.kind == "area"
            case "sky" | "outskirts":
                return space == zone
            case "here":
                return space == here
            case At():
                return space == zone.space
            case District():
                return state.in_town(space) and self.street_of(space) == zone.district
            case InTown():
                return state.in_town(space) and found.board == zone.town

    def monsters_in(self, zone: Zone, here: str | None = None) -> list[int]:
        monsters = self.state.monsters.items()
        return [number for number, each in monsters if self.in_zone(each.space, zone, here)]

    def street_of(self, space: str) -> str:
        """A street is its own, and so is a place offshore."""
        found = self.state.spaces[space]
        is_on_a_street = found.kind == "location" and "offshore" not in found.flags
        return found.links[0] if is_on_a_street else space

    def closed_locations(self) -> list[str]:
        """An open gate overrides a closure."""
        state = self.state
        closed = list(state.shuttered)
        for _, closure in self.modifiers(CloseLocation, None):
            closed.append(closure.location)
        return [each for each in closed if each not in state.gates] if closed else closed

    def doorstep(self, space: str) -> str:
        """Where something that is sent to this space ends up."""
        return self.street_of(space) if space in self.closed_locations() else space

    def open_spaces(self) -> list[str]:
        closed = self.closed_locations()
        spaces = self.state.spaces.values()
        return [each.id for each in spaces if each.kind in TOWN_KINDS and each.id not in closed]

    def anywhere(self) -> list[str]:
        """Where he may be set down: no place that even a boat cannot reach."""
        flags = {each: self.state.spaces[each].flags for each in self.open_spaces()}
        return [each for each, has in flags.items() if "offshore" not in has or "aquatic" in has]

    def first_area(self, world: str) -> str:
        areas = [each for each in self.state.spaces.values() if each.board == world]
        reached = {link for area in areas for link in area.links}
        return next(area.id for area in areas if area.id not in reached)

    def gates_to(self, world: str) -> list[str]:
        markers = self.catalogue.gates
        return [space for space, each in self.state.gates.items() if world in markers[each].worlds]

    # The extra boards

    def towns(self) -> Mapping[str, Town]:
        """Those in play."""
        return _towns_in_play(self.catalogue, self.state.options)

    def town_of(self, space: str) -> str | None:
        """None in Arkham, and off the streets of every board."""
        found = self.state.spaces.get(space)
        return found.board if found and found.board in self.catalogue.towns else None

    def in_arkham(self, space: str) -> bool:
        found = self.state.spaces.get(space)
        return bool(found and found.kind in TOWN_KINDS and found.board not in self.catalogue.towns)

    def is_boss(self, monster: int) -> bool:
        return bool(self.catalogue.monsters[self.state.monsters[monster].kind].guises)

    # Limits

    @property
    def printed_rules(self) -> bool:
        return "printed-rules" in self.state.options

    @property
    def team_size(self) -> int:
        return len(self.state.sheets)

    @property
    def handicapped_size(self) -> int:
        """The printed rules count one investigator fewer for each extra board after the first."""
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
        """It lapses when terror reaches its height."""
        return self.adjusted("monster_limit", self.handicapped_size + 3, None)

    @property
    def overrun_limit(self) -> int:
        """This many monsters wake the Ancient One, once terror is at its height."""
        return 2 * (self.team_size + 3)

    @property
    def outskirts_limit(self) -> int:
        return 8 - self.handicapped_size

    def is_limited(self, space: str) -> bool:
        """Whether a monster there counts towards the limit."""
        return space == SKY or self.in_arkham(space)

    @property
    def monsters_at_large(self) -> int:
        return len([each for each in self.state.monsters.values() if self.is_limited(each.space)])

    @property
    def monsters_in_outskirts(self) -> int:
        return len(self.state.monsters_at(OUTSKIRTS))

    @property
    def gate_trophies(self) -> int:
        return sum(len(sheet.gate_trophies) for sheet in self.state.sheets)


@lru_cache(maxsize=64)
def _towns_in_play(catalogue: Catalogue, options: tuple[str, ...]) -> Mapping[str, Town]:
    return {name: town for name, town in catalogue.towns.items() if name in options}
