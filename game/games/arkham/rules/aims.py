"""Which orders and claims make sense as the board stands, and what is in the way of the rest."""

from collections.abc import Iterator
from typing import assert_never

from game.games.arkham.aims import Aim, Obstacle
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import VITALS
from game.games.arkham.cards.traits import Sealing
from game.games.arkham.position import Position
from game.games.arkham.routes.trips import trips
from game.games.arkham.rules.closing import bar_to_sealing
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.powers import powers
from game.games.arkham.state import TOWN_KINDS, Sheet


def claimable(position: Position) -> Iterator[Aim]:
    """Yield each gate, each monster in town, each space with several, and each heap of clues."""
    state = position.state
    yield from (Aim("close", space) for space in state.gates)
    prey = {number: each for number, each in state.monsters.items() if state.in_town(each.space)}
    yield from (Aim("hunt", monster=number, name=each.kind) for number, each in prey.items())
    yield from (Aim("clear", space) for space in dict.fromkeys(it.space for it in prey.values()))
    yield from (Aim("gather", space) for space in state.clues)


def conceivable(position: Position, sheet: Sheet) -> Iterator[Aim]:
    """Yield every order that names something in the game, whether or not he could carry it out."""
    state = position.state
    yield from (Aim("seal", space) for space in state.gates)
    yield from claimable(position)
    if state.rumor and (rumor := position.rumor()):
        yield Aim("quell", rumor.task.at, name=state.rumor.card)
    town = [each.id for each in state.spaces.values() if each.kind in TOWN_KINDS]
    for space in town:
        wanted = (*(Aim("heal", space, name=vital) for vital in VITALS), Aim("buy", space))
        yield from (aim for aim in wanted if services_for(position, aim))
    yield from (Aim("bring", name=card) for card in dict.fromkeys(position.holdings(sheet, "item")))
    yield from (Aim("go", space) for space in town)
    yield from (Aim("wait"), Aim("hold"))


def services_for(position: Position, aim: Aim) -> list[fx.Offer]:
    """Return the services of the aim's place that heal, or that sell a card, as it asks."""

    def serves(effect: fx.Effect) -> bool:
        if aim.kind == "heal":
            return isinstance(effect, fx.Gain) and bool(getattr(effect, aim.name))
        return aim.kind == "buy" and isinstance(effect, fx.Shop | fx.Draw)

    place = position.catalogue.places.get(aim.space)
    return [each for each in place.services if any(map(serves, each.then))] if place else []


def place_of(position: Position, aim: Aim) -> str:
    """Return the space that the aim is in now, or "" if it is in none."""
    monster = None if aim.monster is None else position.state.monsters.get(aim.monster)
    return monster.space if monster else aim.space


def has_the_means_to_seal(position: Position, sheet: Sheet) -> bool:
    return sheet.clues >= position.seal_cost(sheet) or any(powers(position, sheet, Sealing))


def what_is_missing(position: Position, aim: Aim) -> Obstacle | None:
    """Return why nobody could do it: the gate, the monster or the clues are not there."""
    state, space = position.state, place_of(position, aim)
    if state.waking:
        return "battle"
    if aim.is_at_a_gate and space not in state.gates:
        return "no_gate"
    if aim.kind in ("hunt", "clear") and not (space and state.monsters_at(space)):
        return "no_monster"
    if aim.kind == "hunt" and not state.in_town(space):
        return "out_of_reach"
    if aim.kind == "quell" and not (state.rumor and state.rumor.card == aim.name):
        return "no_rumor"
    return "no_clues" if aim.kind == "gather" and space not in state.clues else None


class Prospects:
    """What stands between one investigator and the orders that a teammate might give him."""

    def __init__(self, position: Position, sheet: Sheet, giver: Sheet) -> None:
        self._position, self._sheet, self._giver = position, sheet, giver
        in_town = position.state.in_town(sheet.space)
        self._trips = trips(position, sheet.space, sheet.money) if in_town else None

    def bar_to_giving(self, aim: Aim) -> Obstacle | None:
        """Return why the order cannot be given: it is impossible, or there is nothing to do."""
        position, sheet = self._position, self._sheet
        if obstacle := self.obstacle(aim):
            return obstacle
        if aim.kind == "go" and aim.space == sheet.space:
            return "there"
        if aim.kind == "hold" and not position.state.gates:
            return "no_gate"
        return "unhurt" if aim.kind == "heal" and is_healed(position, sheet, aim) else None

    def obstacle(self, aim: Aim) -> Obstacle | None:
        """Return why he cannot carry out the order, however the dice fall."""
        if missing := what_is_missing(self._position, aim):
            return missing
        if self._sheet.absence:
            return "absent"
        return self._of_its_kind(aim) or self._on_the_way(place_of(self._position, aim))

    def _of_its_kind(self, aim: Aim) -> Obstacle | None:
        state, sheet = self._position.state, self._sheet
        match aim.kind:
            case "seal":
                return self._to_sealing(aim.space)
            case "go" | "heal" | "buy" | "quell" if aim.space in state.gates:
                return "gate_there"
            case "heal" | "buy":
                return None if self._can_pay(aim) else "no_money"
            case "quell":
                return None if self._can_pay_for_the_rumor(aim) else "no_money"
            case "bring":
                return self._to_bringing(aim.name)
            case "wait":
                return "abroad" if state.world_of(sheet.space) else None
            case "hold":
                return "giver_gone" if self._giver.absence else None
            case "close" | "hunt" | "clear" | "gather" | "go":
                return None
            case _:
                assert_never(aim.kind)

    def _to_sealing(self, gate: str) -> Obstacle | None:
        position, sheet = self._position, self._sheet
        if bar_to_sealing(position, sheet, gate):
            return "no_seal"
        if has_the_means_to_seal(position, sheet) or self._trips is None:
            return None
        # One who has explored the gate cannot leave it to look for more.
        is_there = sheet.explored and sheet.space == gate
        heaps = () if is_there else position.state.clues.items()
        within_reach = sum(amount for space, amount in heaps if space in self._trips)
        return "few_clues" if sheet.clues + within_reach < position.seal_cost(sheet) else None

    def _can_pay(self, aim: Aim) -> bool:
        position, sheet, money = self._position, self._sheet, self._money_at(aim.space)
        return any(
            max(offer.cost.money, any(isinstance(each, fx.Shop) for each in offer.then)) <= money
            and not shortfall(position, sheet, offer.cost, aim.space)
            and position.holds(offer.when, sheet)
            for offer in services_for(position, aim)
        )

    def _can_pay_for_the_rumor(self, aim: Aim) -> bool:
        """Return whether he could pay for one try at its task, and stay on his feet."""
        position, sheet, rumor = self._position, self._sheet, self._position.rumor()
        assert rumor
        cost = rumor.task.cost
        lives = cost.stamina < sheet.stamina and cost.sanity < sheet.sanity
        has_the_money = cost.money <= self._money_at(aim.space)
        return lives and has_the_money and not shortfall(position, sheet, cost, aim.name)

    def _money_at(self, space: str) -> int:
        """Return what he will have left when he has paid his way there."""
        trip = self._trips.get(space) if self._trips else None
        return self._sheet.money - (trip.fare if trip else 0)

    def _to_bringing(self, card: str) -> Obstacle | None:
        position, sheet, giver = self._position, self._sheet, self._giver
        if card not in sheet.cards:
            return "no_card"
        if giver.absence == "devoured":
            return "giver_gone"
        if position.forbids("trading", sheet) or position.forbids("trading", giver):
            return "no_trade"
        is_about = position.state.in_town(giver.space) and not giver.absence
        return self._on_the_way(giver.space) if is_about else None

    def _on_the_way(self, space: str) -> Obstacle | None:
        """Return why he cannot get there. One in an Other World is judged when he is back."""
        if space in self._position.closed_locations():
            return "shut"
        return "no_way" if space and self._trips and space not in self._trips else None


def is_healed(position: Position, sheet: Sheet, aim: Aim) -> bool:
    vitals = (vital for vital in VITALS if vital == aim.name)
    return all(getattr(sheet, vital) >= position.maximum(sheet, vital) for vital in vitals)
