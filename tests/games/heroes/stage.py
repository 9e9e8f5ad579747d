"""Setting out a position, by the same events as a campaign would use."""

from dataclasses import replace

from msgspec import structs

from game.engine import Changed, Checkpoint, Seat, Setup, fold
from game.games.heroes import events as ev
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.position import Position
from game.games.heroes.routes import walks
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import HeroesState
from tests.games.heroes.plain_cards import (
    OUT_OF_REACH,
    TEAM,
    ability,
    plain_box,
    with_entries,
    write,
)
from tests.staging import Pausing, Script, ScriptedTable

STAGED = ev.Rule.SETUP


class OneStep(Pausing, HeroesRules):
    pass


class Stage:
    """Round 1 of the first adventure, as the rules deal it. The plain track is empty.

    A method that is given a card's fields writes that card into the box, and deals again.
    """

    def __init__(self, seats=1, options=(), box=None, adventures=None, twists="none"):
        """`seats` is a number, or the heroes' ids. `box` is the plain one unless given."""
        team = TEAM[:seats] if isinstance(seats, int) else seats
        picks = {"twists": twists} | ({"adventures": ",".join(adventures)} if adventures else {})
        self.setup = Setup(tuple(Seat(picks={"hero": who}) for who in team), tuple(options), picks)
        self.box = box or plain_box()
        self.records, self._dealt, self._written = [], 0, {}
        self._written_late = set()
        self._deal()

    @property
    def position(self):
        return Position(self.box.catalogue, self.state)

    @property
    def sheets(self):
        return self.state.sheets

    @property
    def sheet(self):
        """The first seat's."""
        return self.state.sheets[0]

    def emit(self, *events):
        for event in events:
            event.apply(self.state)
            self.records.append(Changed(STATE, event))

    def write(self, section, name, /, **fields):
        """What was written of it before stands, unless it is written over."""
        fields = self._written[name] = self._written.get(name, {}) | fields
        self.box = with_entries(self.box, **{section: {name: write(section, name, **fields)}})
        self._deal()

    def borrow(self, milestone):
        """From the built-in box."""
        card = open_box().catalogue.milestones[milestone]
        self.box = with_entries(self.box, milestones={milestone: card})

    def _deal(self):
        dealt = []
        for _ in ("setup", "opening"):
            dealt = ScriptedTable(OneStep(self.box), self.setup, Script(), dealt).records
        assert type(dealt[-1]) is Checkpoint
        dealt = [each for each in dealt if not self._deals_a_late_trick(each)]
        self.records = dealt + self.records[self._dealt :]
        self._dealt = len(dealt)
        self.state = HeroesState()
        fold({STATE: self.state}, self.records)

    def _deals_a_late_trick(self, record):
        event = getattr(record, "event", None)
        return isinstance(event, ev.TrickGained) and event.card in self._written_late

    # Heroes

    def place(self, space, seat=0):
        """He has walked there by the shortest way."""
        ghost = self.state.copy()
        ghost.sectors = {
            name: structs.replace(each, done=True) for name, each in ghost.sectors.items()
        }
        ways = walks(Position(self.box.catalogue, ghost), self.sheets[seat], len(ghost.spaces))
        self.emit(*(ev.Stepped(seat, step) for step in ways[space]))

    def have(self, seat=0, level=None, experience=None, health=None, mana=None, glory=None):
        sheet, position = self.sheets[seat], self.position
        if level is not None:
            self.emit(ev.LevelGained(seat, level, 0))
        if experience is not None:
            self.emit(ev.ExperienceChanged(seat, experience - sheet.experience, STAGED))
        if glory is not None:
            self.emit(ev.GloryChanged(seat, glory - sheet.glory, STAGED))
        if health is not None:
            self.emit(ev.HealthChanged(seat, health - position.health(sheet), STAGED))
        if mana is not None:
            self.emit(ev.ManaChanged(seat, mana - position.mana(sheet), STAGED))

    def innate(self, seat=0, modifiers=(), triggers=(), **bonuses):
        """A plain hero's trait and bonuses."""
        bonuses = {"health": 4, "mana": 2, **bonuses}
        who = self.sheets[seat].who
        self.write("heroes", who, bonuses=bonuses, modifiers=modifiers, triggers=triggers)

    def teach(self, *feats, seat=0, **terms):
        """A plain hero's abilities from the first on, all on these terms: free, once a turn."""
        known = [ability(feat, **terms) for feat in feats]
        self.write("heroes", self.sheets[seat].who, abilities=(known + [OUT_OF_REACH] * 4)[:4])

    def give(self, *cards, seat=0, **fields):
        for card in cards:
            if fields or card not in self.box.catalogue.items:
                self.write("items", card, **fields)
            pile = next(name for name, pile in self.state.piles.items() if card in pile)
            self.emit(ev.ItemGained(seat, card, pile, STAGED))

    def wear(self, card, seat=0, **fields):
        self.give(card, seat=seat, **fields)
        self.emit(ev.ItemEquipped(seat, card, ()))

    def potion(self, feat, seat=0, name="draught", **fields):
        self.give(name, seat=seat, type="potion", power={"feat": feat, "discard": True}, **fields)

    def companion(self, card="dog", seat=0, wounds=0, **fields):
        if fields or card not in self.box.catalogue.companions:
            self.write("companions", card, **fields)
        self.emit(ev.CompanionJoined(seat, card, wounds))

    def trick(self, card, seat=0, **fields):
        """He holds it. A Trick that is written here is dealt to nobody else at the opening."""
        if fields or card not in self.box.catalogue.tricks:
            self._written_late.add(card)
            self.write("tricks", card, **fields)
        self.emit(ev.TrickGained(seat, card, STAGED))

    def talent(self, card, seat=0, **fields):
        if fields or card not in self.box.catalogue.talents:
            self.write("talents", card, **fields)
        self.emit(ev.TalentTaken(seat, card))

    def boon(self, card, seat=0, **fields):
        if fields or card not in self.box.catalogue.boons:
            self.write("boons", card, **fields)
        self.emit(ev.BoonGained(seat, card, STAGED))

    def trophy(self, card, at, seat=0, **fields):
        """He won it in that sector, which is now empty."""
        self.monster(card, at, trophy=True, **fields)
        self.emit(ev.MonsterSlain(seat, at, card, "taken"), ev.MilestoneReplaced(at, False))

    # The track

    def pin(self, card, at, **fields):
        """Face up, in a sector where nothing has happened yet."""
        name = self.state.campaign[0]
        track = self.box.tracks[name]
        spaces = track.spaces | {at: structs.replace(track.spaces[at], card=card)}
        self.box = replace(self.box, tracks=self.box.tracks | {name: replace(track, spaces=spaces)})
        if fields:
            self.write("milestones", card, **fields)
        else:
            self._deal()

    def monster(self, card="wolf", at="s2", wounds=0, **fields):
        """Unless told otherwise, a Beast with 1 Health and no Attack that pays 2 Experience."""
        self.pin(card, at, kind="monster", **fields)
        if wounds:
            self.emit(ev.MonsterWounded(at, card, wounds))

    def location(self, *effects, card="glade", at="s2", **fields):
        self.pin(card, at, **{"kind": "location", "on_arrival": effects, **fields})

    def lock(self, card="chest", at="s2", **fields):
        """Unless told otherwise, of difficulty 4, and holding 1 Experience."""
        self.pin(card, at, kind="lock", **fields)

    def trap(self, card="pit", at="s2", **fields):
        """Unless told otherwise, of difficulty 4, and costing 2 Health."""
        self.pin(card, at, kind="trap", **fields)

    def deck(self, card, copies, **fields):
        """These Milestones are dealt face down from s1 on, and the rest are the deck."""
        self.write("milestones", card, copies=copies, **fields)

    def litter(self, card, at, **fields):
        self.give(card, **fields)
        self.emit(ev.ItemDropped(0, card, at))

    def danger(self, **dangers):
        """The map gives these sectors a danger."""
        name = self.state.campaign[0]
        track = self.box.tracks[name]
        rated = {at: structs.replace(track.spaces[at], danger=it) for at, it in dangers.items()}
        track = replace(track, spaces=track.spaces | rated)
        self.box = replace(self.box, tracks=self.box.tracks | {name: track})
        self._deal()

    def twist(self, name="frost", **fields):
        """The first adventure is told with it."""
        self.setup = replace(self.setup, picks={**self.setup.picks, "twists": name})
        self.write("twists", name, **fields)

    def tidings(self, count=2):
        self.write("adventures", self.state.adventure, tidings=count)

    def goal(self, kind, **fields):
        self.write("adventures", self.state.adventure, goal={"kind": kind, **fields})
