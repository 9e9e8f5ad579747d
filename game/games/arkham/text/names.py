"""What things on the table are called, in the forms that a sentence needs."""

from collections.abc import Sequence

from game.engine import Seat, replace
from game.games.arkham.cards.terms import SKILLS
from game.games.arkham.events import Rule
from game.games.arkham.position import Position
from game.games.arkham.state import Sheet, Stops
from game.games.arkham.text.terms import term
from game.text.grammar import cited, definite, figure, one_of, quoted
from game.text.language import Language, phrase
from game.text.players import Players

RULES = {
    Rule.SETUP: phrase("Setting up"),
    Rule.SPEED: phrase("Speed"),
    Rule.SKILL: phrase("Skill"),
    Rule.GATE: phrase("Gate"),
    Rule.SURGE: phrase("Monster surge"),
    Rule.CLOSING: phrase("Gate closed"),
    Rule.SEALING: phrase("Sealing the gate"),
    Rule.NO_WAY_BACK: phrase("No gate leads back"),
    Rule.OUTSKIRTS: phrase("The Outskirts overflow"),
    Rule.TERROR: phrase("Terror"),
    Rule.CLOSED: phrase("Closed doors"),
    Rule.COLLAPSE: phrase("Collapse"),
    Rule.MAXIMUM: phrase("Lowered maximum"),
    Rule.STALEMATE: phrase("A hopeless fight"),
    Rule.DEVOURED: phrase("Devoured"),
    Rule.RETIRED: phrase("Retirement"),
    Rule.ARREST: phrase("Arrest"),
    Rule.BLESSING: phrase("Blessing"),
    Rule.CURSE: phrase("Curse"),
    Rule.RETAINER: phrase("Retainer"),
    Rule.LOAN: phrase("Bank loan"),
    Rule.DEPUTY: phrase("Deputy's post"),
    Rule.LONE_MONSTER: phrase("Lone monster"),
    Rule.WAKING: phrase("The awakening"),
    Rule.DEVOURING_GATE: phrase("Devouring gate"),
    Rule.DOOM_GATE: phrase("Gate of doom"),
    Rule.MONSTROUS_GATE: phrase("Monstrous gate"),
    Rule.FAILED_CLOSING: phrase("The gate strikes back"),
    Rule.MOVING_GATE: phrase("Moving gate"),
    Rule.TRAIN: phrase("Train"),
    Rule.BOAT: phrase("Boat"),
    Rule.VORTEX: phrase("Vortex"),
    Rule.SEAL_HELD: phrase("A seal has held"),
    Rule.RAID: phrase("Raid"),
    Rule.MARTIAL_LAW: phrase("Martial law"),
    Rule.JAILBREAK: phrase("Jailbreak"),
    Rule.WOUND: phrase("Wound"),
    Rule.KINGDOM: phrase("The road through the Kingdom"),
    Rule.RENOWN: phrase("A hero's renown"),
    Rule.DISMISSAL: phrase("Dismissal"),
    Rule.CIRCLE: phrase("The Circle"),
    Rule.NAMING: phrase("The Naming"),
    Rule.SHIELD: phrase("Shield"),
}


class Names:
    def __init__(self, say: Language, position: Position, seats: Sequence[Seat] = ()) -> None:
        self.say = say
        self.players = Players(say, seats)
        self.position = position
        self.catalogue = position.catalogue
        self.state = position.state

    def of(self, id: str) -> str:
        say = self.say
        if name := self.catalogue.name_of(id):
            return say.text(name)
        if id in RULES:
            return say(RULES[id])
        if id in self.catalogue.gates:
            return " / ".join(map(self.of, self.catalogue.gates[id].worlds))
        if world := self.state.world_of(id):
            if id == self.position.first_area(world):
                return say("{world}, first area", world=self.of(world))
            return say("{world}, second area", world=self.of(world))
        raise KeyError(f"nothing in Arkham Gates has the id {id!r}")

    def at(self, space: str) -> str:
        """Return the words for being in a space, a world or a town, such as "in the Woods"."""
        if town := self.catalogue.towns.get(space):
            return self.say.text(town.at)
        world = self.catalogue.worlds.get(self.state.world_of(space) or space)
        return self.say.text((world or self.catalogue.places[space]).at)

    def to(self, space: str) -> str:
        world = self.catalogue.worlds.get(self.state.world_of(space) or space)
        return self.say.text((world or self.catalogue.places[space]).to)

    def through(self, marker: str) -> str:
        """Return where a gate leads: "to Yuggoth"."""
        return one_of(self.say, [self.to(world) for world in self.catalogue.gates[marker].worlds])

    def track(self, town: str) -> str:
        """Return the name of a town's track, as it stands after "the track"."""
        return quoted(self.say, self.say.text(self.catalogue.towns[town].track.name))

    def bare(self, seat: int) -> str:
        """Return an investigator with his player's name, for a button or a list."""
        return self.players.label(seat, self.of(self.state.sheets[seat].who))

    def in_full(self, who: str) -> str:
        """Return an investigator's own name, or his trade if he has none."""
        entry = self.catalogue.investigators[who]
        return self.say.text(entry.full_name or entry.name)

    def who(self, seat: int, investigator: str = "") -> str:
        """Return a seat's investigator, or one who is joining it, as the subject of a sentence."""
        trade = self.of(investigator or self.state.sheets[seat].who)
        # A newcomer is named together with his player, who would otherwise stand alone.
        wording = self.players.inflected if investigator else self.players.subject
        return wording(seat, trade, self.say("the {trade}", trade=trade))

    def gendered(self, seat: int) -> str:
        """Return an investigator as the subject of words that agree with his gender."""
        trade = self.of(self.state.sheets[seat].who)
        return self.players.inflected(seat, trade, self.say("the {trade}", trade=trade))

    def source(self, id: str) -> str:
        """Return the name of an effect's source. An investigator goes by his ability's title."""
        investigator = self.catalogue.investigators.get(id)
        return self.say.text(investigator.ability) if investigator else self.of(id)

    def quoted(self, id: str) -> str:
        return self._in_quotes(self.source(id))

    def _in_quotes(self, name: str) -> str:
        # Quotation marks within quotation marks take the other shape.
        return quoted(self.say, name.replace("«", "„").replace("»", "“"))

    def card(self, id: str) -> str:
        """Return a card's name, or an ability's or a gift's, as the object of a verb."""
        if id not in self.catalogue.cards:
            return cited(self.say, self.source(id))
        return self.say.as_object(self.catalogue.cards[id], self._card_by_deck(id))

    def _card_by_deck(self, id: str) -> str:
        """Return a card as the object of a verb, where Russian declines only its kind."""
        say, name = self.say, self.quoted(id)
        match self.catalogue.cards[id].deck:
            case "spell":
                return say("the spell {name}", name=name)
            case "skill":
                return say("the skill {name}", name=name)
            case "ally":
                return say("the ally {name}", name=name)
            case _:
                item = self._in_quotes(definite(say, self.catalogue.cards[id]))
                return say.within("an item, as an object", "{name}", name=item)

    def monster(self, kind: str) -> str:
        """Return a monster's name as the object of a verb."""
        return self.say.as_object(self.catalogue.monsters[kind], self.foe(kind))

    def foe(self, kind: str) -> str:
        """Return a monster's name in mid-sentence, where Russian does not decline it."""
        return definite(self.say, self.catalogue.monsters[kind])

    def skills(self, sheet: Sheet, stops: Stops) -> list[str]:
        """Return each skill with the value that it would have at this setting of the sliders."""
        moved = replace(sheet, sliders=stops)
        values = {skill: self.position.skill(moved, skill) for skill in SKILLS}
        return [f"{term(self.say, skill)} {figure(n)}" for skill, n in values.items()]
