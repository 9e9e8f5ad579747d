"""Everything on the table in a game of Arkham Gates. Only events change it."""

from typing import Literal

from game.boards import Space
from game.engine import Holder, Pile, Value, field, replace
from game.games.arkham.aims import Claim, Order
from game.games.arkham.cards.ladder import USUAL_LEVEL
from game.games.arkham.cards.terms import CheckKind, Deck, Skill, Status

Phase = Literal[
    "setup",
    "preparation",
    "upkeep",
    "movement",
    "encounters",
    "other_worlds",
    "mythos",
    "waking",
    "battle_upkeep",
    "battle_combat",
    "battle_attack",
]
PileName = Literal[
    Deck, "investigators", "cup", "gates", "mythos", "encounters", "world_encounters"
]
Absence = Literal["lost", "jailed", "devoured"]
Waking = Literal["doom", "gates", "no_gate_marker", "empty_cup", "overrun", "uprising"]
Ending = Literal["sealed", "closed", "banished", "devoured", "world_ended", "gave_up"]
Rite = Literal["dismissal", "circle", "naming"]
Stops = tuple[int, int, int]
"""Where the three sliders stand, from 0 to 3. Each step favours Speed, Fight or Lore."""

VICTORIES: tuple[Ending, ...] = ("sealed", "closed", "banished")
TOWN_KINDS = ("street", "location")
SKY = "sky"
OUTSKIRTS = "outskirts"
LOST = "lost"
JAIL = "jail"
NOWHERE = ""
"""Off the board: where the devoured are, and an encounter's lone monster."""


class Quest(Value):
    """How far an investigator has come with his personal story."""

    card: str
    due: int
    """The round at whose end it fails."""
    step: int = 0
    done: tuple[str, ...] = ()
    """Where he has done the present step, once for each time."""


class StoryEnd(Value):
    """How a personal story has ended."""

    card: str
    fulfilled: bool


class Sheet(Holder):
    """One seat's investigator. Every field is immutable, so a shallow copy is a whole one."""

    seat: int
    who: str
    space: str
    sanity: int
    stamina: int
    max_sanity: int
    max_stamina: int
    """This maximum and `max_sanity` leave out what cards add."""
    money: int = 0
    clues: int = 0
    moves: int = 0
    sliders: Stops = (0, 0, 0)
    cards: tuple[str, ...] = ()
    exhausted: tuple[str, ...] = ()
    """Cards used this turn, and `who` once the ability has been."""
    monster_trophies: tuple[str, ...] = ()
    gate_trophies: tuple[str, ...] = ()
    statuses: tuple[Status, ...] = ()
    fresh: tuple[Status, ...] = ()
    """The statuses gained since his last Upkeep."""
    defaulted: bool = False
    delayed: bool = False
    explored: bool = False
    returned: bool = False
    """Whether he came back through the gate in his space this turn."""
    resting: bool = False
    """Whether he collapsed this turn, and so has no more encounters."""
    absence: Absence | None = None
    back_in_round: int = 0
    falls: int = 0
    """How often he has collapsed or been taken away."""
    quest: Quest | None = None
    story_end: StoryEnd | None = None
    marks: tuple[str, ...] = ()
    """His scars, and the gift or the grief that his story has left him."""


class MonsterToken(Value):
    """A monster out of the cup."""

    kind: str
    space: str


class SkillCheck(Value):
    seat: int
    kind: CheckKind
    skill: Skill
    cause: str
    parts: tuple[tuple[str, int], ...]
    """The dice, itemised: the skill, then each card or rule that adds or takes some."""
    difficulty: int
    threshold: int
    """The lowest face that is a success."""
    dice_per_clue: int
    dice: tuple[int, ...] = ()

    @property
    def pool(self) -> int:
        dice = 0
        for _, amount in self.parts:
            dice += amount
        return max(0, dice)

    @property
    def successes(self) -> int:
        hits = 0
        for face in self.dice:
            if face >= self.threshold:
                hits += 1
        return hits

    @property
    def passed(self) -> bool:
        return self.successes >= self.difficulty


class Combat(Value):
    seat: int
    foe: str
    """A kind of monster, or the Ancient One."""
    monster: int | None
    wielded: tuple[str, ...] = ()
    """Spells and other weapons that have been paid for."""
    fumbled: tuple[str, ...] = ()
    """Failed spells, which block their hands until the round ends."""
    committed: bool = False
    """Whether he has paid for a weapon or a spell this round, and so can let go of none."""
    guise: int | None = None
    """Which of its sets of figures a boss has in this fight."""


class ActiveRumor(Value):
    """The Rumor in play."""

    card: str
    rounds_left: int
    progress: int = 0


class Pending(Value):
    """A follow-up that is on its way to an investigator or, with no seat, to the town."""

    card: str
    due: int
    """The round at whose end it comes."""
    seat: int | None
    who: str | None


class Showdown(Value):
    """The battle in acts."""

    rites: int
    """How many more can be tried."""
    rounds: int
    """The world ends with this round."""
    act: int = 1
    is_named: bool = False
    """Whether the Naming has lifted this act's rule."""
    attacks_in_act: int = 0
    attack: str = ""
    """The attack that will end this round. The last round has none."""
    modifier: int = 0
    marked: tuple[int, ...] = ()
    shields: tuple[tuple[int, int], ...] = ()
    """Each seat that shields a companion this round, with the companion's."""
    worked: tuple[Rite, ...] = ()
    """The rites that have worked this round."""
    clues_spent: tuple[int, ...] = ()
    """A seat for each clue that it has spent on a roll this round."""


class ArkhamState(Holder):
    spaces: dict[str, Space] = field(default_factory=dict)
    options: tuple[str, ...] = ()
    ancient_one: str = ""
    doom_track: int = 0
    level: int = USUAL_LEVEL
    patrons: tuple[str, ...] = ()
    favours: tuple[str, ...] = ()
    """Each Patron once for each favour that he has yet to grant."""
    harbingers: tuple[str, ...] = ()

    round: int = 0
    phase: Phase = "setup"
    first: int = 0
    acting: int = 0
    """Whose part of the phase it is."""

    sheets: list[Sheet] = field(default_factory=list)
    piles: dict[PileName, Pile] = field(default_factory=dict)
    boxed: tuple[str, ...] = ()
    """Cards that have left the game."""
    signs_used: int = 0

    doom: int = 0
    terror: int = 0
    gates: dict[str, str] = field(default_factory=dict)
    """The marker on each space that has one."""
    seals: tuple[str, ...] = ()
    clues: dict[str, int] = field(default_factory=dict)
    monsters: dict[int, MonsterToken] = field(default_factory=dict)
    monsters_drawn: int = 0
    """How many monsters have appeared, which is also the next monster's number."""
    shuttered: tuple[str, ...] = ()
    """Locations that terror has closed for good."""
    environment: str | None = None
    rumor: ActiveRumor | None = None
    follow_ups: tuple[Pending, ...] = ()

    tracks: dict[str, int] = field(default_factory=dict)
    """Where each town's track stands, if above 0."""
    raid: dict[str, int] = field(default_factory=dict)
    """The clues paid towards a raid, in each district that has any."""
    martial_law: tuple[str, ...] = ()
    """The towns that are under martial law."""

    departed: tuple[Sheet, ...] = ()
    """The devoured and the retired who had a story, as they were when they were replaced."""

    orders: tuple[Order, ...] = ()
    """At most one for each seat."""
    claims: tuple[Claim, ...] = ()

    check: SkillCheck | None = None
    combat: Combat | None = None

    waking: Waking | None = None
    rating: int = 0
    """The woken Ancient One's combat rating."""
    battle_round: int = 0
    spare_hits: int = 0
    showdown: Showdown | None = None
    ending: Ending | None = None

    def copy(self) -> "ArkhamState":
        twin = replace(self)
        twin.sheets = [replace(sheet) for sheet in self.sheets]
        twin.piles = self.piles.copy()
        twin.gates = self.gates.copy()
        twin.clues = self.clues.copy()
        twin.monsters = self.monsters.copy()
        twin.tracks = self.tracks.copy()
        twin.raid = self.raid.copy()
        return twin

    def in_turn_order(self) -> list[Sheet]:
        return self.sheets[self.first :] + self.sheets[: self.first]

    def order_of(self, seat: int) -> Order | None:
        for order in self.orders:
            if order.seat == seat:
                return order
        return None

    def sheets_at(self, space: str) -> list[Sheet]:
        """Return the investigators in a space, but for any held in a town's own jail."""
        found = []
        for sheet in self.in_turn_order():
            if sheet.space == space and not (sheet.absence and self.in_town(space)):
                found.append(sheet)
        return found

    def monsters_at(self, space: str) -> list[int]:
        found = []
        for number, token in self.monsters.items():
            if token.space == space:
                found.append(number)
        return found

    def in_town(self, space: str) -> bool:
        return space in self.spaces and self.spaces[space].kind in TOWN_KINDS

    def world_of(self, space: str) -> str | None:
        found = self.spaces.get(space)
        return found.board if found and found.kind == "area" else None
