"""Both games' plain boxes at one table, played a step at a time. See tests/arkham/staging.py."""

from dataclasses import replace

from game.engine import Changed, Seat, Setup, fold
from game.games.arkham import events as town_events
from game.games.heroes import events as road_events
from game.games.heroes.cards.catalogue import Cards, Catalogue
from game.games.heroes.options import RollDie, Walk
from game.games.saga.chapters import SagaRules
from game.games.saga.kingdom import KingdomRules
from tests.games.arkham import plain_cards as town_cards
from tests.games.heroes import plain_cards as road_cards
from tests.staging import Pausing, Script, StepByStep

ROAD = ("start", *(f"k{number}" for number in range(1, 9)))
BACK = {"omen": "smoke", "danger": 1}
LULL = {"kind": "location", "on_arrival": [road_cards.do("mana", amount=1)]}


def town_box():
    cthulhu = town_cards.write("ancient_ones", "cthulhu")
    return town_cards.with_entries(town_cards.plain_box(), ancient_ones={"cthulhu": cthulhu})


def road_box(**milestones):
    """The plain one, with a Kingdom whose deck is of places where nothing happens, and these.

    All have one back, so that any of them can turn up in any sector.
    """
    box = road_cards.plain_box()
    plain = box.catalogue
    herald = {"kind": "monster", "copies": 0, "permanent": True, "blocks": True}
    milestones = {
        "lull": {**LULL, "copies": 20},
        "yigs_herald": {**herald, "herald_of": "yig"},
        "any_herald": {**herald, "herald_of": "anyone"},
        **milestones,
    }
    kingdom = road_cards.write("adventures", "kingdom", goal={"kind": "cross"}, prize=None)
    cards = Cards.model_construct(
        adventures={**plain.tales, "kingdom": kingdom},
        heroes={who: plain.heroes[who] for who in road_cards.TEAM},
        items={
            **plain.items,
            "flashlight": road_cards.write(
                "items", "flashlight", adventure="kingdom", deck="loot", classes=["cleric"]
            ),
        },
        milestones=plain.milestones
        | {
            name: road_cards.write(
                "milestones", name, **{"adventure": "kingdom", "copies": 1, **BACK, **fields}
            )
            for name, fields in milestones.items()
        },
    )
    links = {here: ROAD[place + 1 : place + 2] for place, here in enumerate(ROAD)}
    tracks = {**box.tracks, "kingdom": road_cards.track_of(links)}
    return replace(box, catalogue=Catalogue(cards), tracks=tracks)


class _Script(Script):
    plain = frozenset({"lull", *town_cards.CALM})


class _Stage:
    def emit(self, *events):
        for event in events:
            name = next(name for name, kind in self.rules.events.items() if isinstance(event, kind))
            self.records.append(Changed(name, event))
            fold(self.states, self.records[-1:])


class Night(StepByStep, _Stage):
    """Arkham with the Kingdom, just dealt."""

    kind = KingdomRules

    def __init__(self, seats=1, options=("kingdom",), picks=None, town=None, road=None):
        team = zip(town_cards.TEAM[:seats], road_cards.TEAM, strict=False)
        seated = tuple(Seat(picks={"investigator": who, "hero": hero}) for who, hero in team)
        self.setup = Setup(seated, options, {"ancient_one": "yig"} if picks is None else picks)
        self.boxes = (town or town_box(), road or road_box())
        self.rules = self.kind(*self.boxes)
        self.records, self.states = [], self.rules.blank_states()
        self.go_on()

    @property
    def town(self):
        return self.states["arkham"]

    @property
    def road(self):
        return self.states["heroes"]

    @property
    def sheet(self):
        return self.town.sheets[0]

    @property
    def hero(self):
        return self.road.sheets[0]

    def begin(self, phase, seat=0, **luck):
        self.emit(town_events.TurnBegan(phase, seat))
        self.go_on(**luck)

    def open_a_gate(self, at="woods"):
        self.emit(town_events.GateOpened(at, "kingdom", town_events.Rule.SETUP))

    def reveal(self, space, card):
        self.emit(road_events.MilestoneRevealed(0, space, card, "milestones"))

    def release_a_monster(self, at):
        number, cause = self.town.monsters_drawn, town_events.Rule.SETUP
        self.emit(town_events.MonsterAppeared(number, "ghoul", at, cause))

    def step_through(self, seat=0, at="woods", **luck):
        if at not in self.town.gates:
            self.open_a_gate(at)
        self.emit(town_events.Carried(seat, at, town_events.Rule.SETUP))
        self.begin("encounters", seat, **luck)

    def walk_to(self, space, seat=0, *, meets="lull", dice=()):
        """His hero's turn, with a roll of 6."""
        self.begin("other_worlds", seat, dice=[] if self._will_ask(seat) else [6])
        if self.topic == "start":
            self.choose(RollDie, dice=[6])
        way = next(each for each in self.options(Walk) if each.space == space)
        self.choose(way, draws=[meets] if self.road.sectors[space].face_down else [], dice=dice)

    def _will_ask(self, seat):
        hero = self.road.sheets[seat]
        return bool(hero.inventory or hero.equipped)

    def _one_step(self, dice, draws):
        one_step = type("OneStep", (Pausing, self.kind), {})
        return one_step(*self.boxes), _Script(dice, draws)

    def _settle(self):
        self.records, self.states = self._table.records, self._table.states
        self.decision = self._table.decision
        assert not self._script.dice, f"never rolled: {list(self._script.dice)}"
        assert not self._script.draws, f"never drawn: {list(self._script.draws)}"


class Saga(Night):
    """At the first turn of its first adventure."""

    kind = SagaRules

    def __init__(self, seats=2, adventures="first,second", options=(), **boxes):
        super().__init__(seats, options, {"adventures": adventures}, **boxes)
        self.go_on()

    @property
    def saga(self):
        return self.states["saga"]

    def win_the_adventure(self, seat=0, ancient_one="yig"):
        """And play on until the night has been dealt, unless that was the last."""
        self.emit(road_events.AdventureEnded(seat, "slay"))
        if not self.road.is_over:
            self.go_on(draws=[ancient_one])
            self.go_on()

    def end_the_night(self, ending="sealed"):
        """And stop where Trade is about to begin."""
        self.emit(town_events.GameEnded(ending))
        self.go_on()

    def leave_the_stall(self):
        """And play on until the adventure has been laid out."""
        while self.decision or self.road.phase != "turn":
            if self.decision:
                self.choose(self.decision.options[0])
            else:
                self.go_on()
