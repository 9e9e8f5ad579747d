"""Setting out a position, by the same events as a game would use."""

from game.engine import Changed, Seat, Setup, fold
from game.games.arkham import events as ev
from game.games.arkham.cards.terms import RESOURCES
from game.games.arkham.position import USUAL_GOAL, Position
from game.games.arkham.rules.setup import lay_out
from game.games.arkham.rules.table import STATE
from game.games.arkham.state import NOWHERE, ArkhamState
from tests.games.arkham.plain_cards import TEAM, plain_box, with_entries, write

STAGED = ev.Rule.SETUP


class Stage:
    """Round 1, on an empty board. The first seat is in the Library, the rest at the station.

    A method that is given a card's fields writes that card into the box, and so into its pile.
    """

    def __init__(self, seats=1, options=(), box=None, ancient_one="yig"):
        """`seats` is a number, or the investigators' ids. `box` is the plain one unless given."""
        team = TEAM[:seats] if isinstance(seats, int) else seats
        self.box = box or plain_box()
        self.setup = Setup((Seat(),) * len(team), tuple(options))
        self.goal = USUAL_GOAL
        self.records = []
        self.state = ArkhamState()
        self.emit(lay_out(self.box, options, ancient_one))
        for seat, who in enumerate(team):
            entry = self.box.catalogue.investigators[who]
            space = "train_station" if seat else "library"
            self.emit(ev.InvestigatorArrived(seat, who, space, entry.sanity, entry.stamina))
        self.emit(ev.RoundBegan(1, 0))

    @property
    def position(self):
        return Position(self.box.catalogue, self.state, self.goal)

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
        self.box = with_entries(self.box, **{section: {name: write(section, name, **fields)}})
        dealt = lay_out(self.box, self.setup.options, self.state.ancient_one)
        self.records[0] = Changed(STATE, dealt)
        self.state = ArkhamState()
        fold({STATE: self.state}, self.records)
        return name

    # Investigators

    def place(self, space, seat=0):
        self.emit(ev.Carried(seat, space, STAGED))

    def explore(self, marker, at, seat=0):
        """He came back through a gate there, on an earlier turn."""
        if at not in self.state.gates:
            self.open_gate(marker, at)
        self.emit(ev.Returned(seat, at), ev.RoundBegan(self.state.round, self.state.first))

    def have(self, seat=0, **amounts):
        """Set his Sanity, Stamina, money or clues."""
        for resource, amount in amounts.items():
            assert resource in RESOURCES
            change = amount - getattr(self.sheets[seat], resource)
            self.emit(ev.ResourceChanged(seat, resource, change, STAGED))

    def give(self, *cards, seat=0, **fields):
        for card in cards:
            if fields or card not in self.box.catalogue.cards:
                self.write("cards", card, **fields)
            self.emit(ev.CardGained(seat, self.box.catalogue.cards[card].deck, card, STAGED))

    def make(self, *statuses, seat=0):
        """He has had them since before his last Upkeep."""
        self.emit(*(ev.StatusGained(seat, status, STAGED) for status in statuses))
        self.emit(ev.Refreshed(seat))

    def take_away(self, absence, seat=0, back_in_round=9):
        space = {"lost": "lost", "jailed": "jail", "devoured": NOWHERE}[absence]
        self.emit(ev.TakenAway(seat, absence, space, back_in_round, STAGED))

    def monster_trophy(self, kind="ghoul", count=1, seat=0, **fields):
        for _ in range(count):
            self.emit(ev.MonsterDefeated(seat, self.monster(kind, NOWHERE, **fields), kind, True))

    def gate_trophy(self, *markers, seat=0):
        for marker in markers:
            self.emit(ev.GateOpened(NOWHERE, marker, STAGED))
            self.emit(ev.GateClosed(NOWHERE, marker, seat, STAGED))

    # The board

    def monster(self, kind="ghoul", at="library", **fields):
        """Returns its number."""
        if fields or kind not in self.box.catalogue.monsters:
            self.write("monsters", kind, **fields)
        number = self.state.monsters_drawn
        self.emit(ev.MonsterAppeared(number, kind, at, STAGED))
        return number

    def crowd(self, count, at):
        for _ in range(count):
            self.monster(at=at)

    def open_gate(self, marker, at):
        self.emit(ev.GateOpened(at, marker, STAGED))

    def strange_gate(self, *traits, at=None, **fields):
        """To Leng, with the diamond. It opens if it is given a space. Returns the marker."""
        needs = "lurker" if "lurker" in self.state.options else None
        name = f"rift_{len(self.box.catalogue.gates)}"
        self.write("gates", name, traits=traits, needs=needs, copies=1, **fields)
        if at:
            self.open_gate(name, at)
        return name

    def open_gates(self, *spaces):
        """To whichever worlds."""
        for space in spaces:
            self.open_gate(next(iter(self.state.piles["gates"])), space)

    def seal(self, *spaces):
        self.emit(*(ev.GateSealed(space, 0) for space in spaces))

    def drop_clues(self, amount, at):
        self.emit(ev.CluesPlaced(at, amount, STAGED))

    def doom(self, level):
        self.emit(ev.DoomChanged(level - self.state.doom, STAGED))

    def terror(self, level):
        """The marker alone: no shop closes and no ally leaves."""
        self.emit(ev.TerrorRose(level, STAGED))

    def track(self, town, level):
        """The marker alone: no boss rises."""
        self.emit(ev.TownTrackMoved(town, level - self.state.tracks.get(town, 0), STAGED))

    def lead(self, seat):
        self.emit(ev.RoundBegan(self.state.round, seat))

    # The town's cards

    def ancient_one(self, **fields):
        self.write("ancient_ones", self.state.ancient_one, **fields)

    def environment(self, name="fog", **traits):
        self.write("mythos", name, kind="environment", climate="weather", **traits)
        self.emit(ev.EnvironmentBegan(name))

    def rumor(self, name="whisper", rounds=3, **fields):
        fields = {"task": {"at": "diner"}, "passed": (), "failed": (), **fields}
        self.write("mythos", name, kind="rumor", rounds=rounds, **fields)
        self.emit(ev.RumorBegan(name, rounds))

    def deal_level(self, *cards, level=2):
        """These Patrons or Harbingers come into play."""
        patrons = self.box.catalogue.patrons
        favours = tuple((card, patrons[card].favours) for card in cards if card in patrons)
        self.emit(ev.LevelDealt(level, favours, tuple(it for it in cards if it not in patrons)))

    def wake(self, rating=0, battle_round=1):
        self.emit(ev.AncientOneWoke("doom", rating))
        self.emit(ev.BattleRoundBegan(battle_round, self.state.first))
