"""What things on the table are called, in the forms that a sentence needs."""

from collections.abc import Sequence

from game.engine import Seat
from game.games.heroes.cards.adventures import Adventure
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.powers import Ability
from game.games.heroes.events import Rule, cause_of_move
from game.games.heroes.exchange import MONSTER
from game.games.heroes.position import Position
from game.games.heroes.power_targets import power_of
from game.games.heroes.text.term_texts import TERMS
from game.games.heroes.text.terms import term
from game.pack_format import Declined, Named
from game.text.catalogues import Case
from game.text.grammar import cited, definite, lower, quoted, without_capital_article
from game.text.language import Language, phrase
from game.text.players import Players

RULE_TERMS = {
    Rule.GUARD: "guard",
    Rule.HOWL: "howl",
    Rule.BAND: "band",
    Rule.TIDINGS: "tidings",
    Rule.GOAL: "goal",
    Rule.TALENT: "talent",
    Rule.BOON: "boon",
    **{cause_of_move(move): move for move in MOVES},
}
"""The causes that go by the name of a term, which also explains them."""
RULES = {
    Rule.SETUP: phrase("Packed for the road"),
    Rule.MOVE: phrase("Movement"),
    Rule.START: phrase("Start"),
    Rule.RETREAT: phrase("Retreat"),
    Rule.FALL: phrase("The fall"),
    Rule.DUEL: phrase("The duel"),
    Rule.FEE: phrase("Fee"),
    Rule.MAXIMUM: phrase("Lowered maximum"),
    Rule.PRIZE: phrase("The winner's prize"),
    Rule.TRADE: phrase("Trade"),
    Rule.GATES: phrase("Gates closed in Arkham"),
    Rule.NO_LOOT: phrase("The Loot has run out"),
    Rule.NO_CURIO: phrase("The Curios have run out"),
    Rule.QUEST: phrase("Quest"),
    Rule.CHAMPION: phrase("The last winner beaten"),
    Rule.WEAKEST: phrase("Help for the weakest"),
    Rule.SWAP: phrase("A swap"),
    Rule.PLAYED: phrase("Played"),
    **{cause: TERMS[word][0] for cause, word in RULE_TERMS.items()},
}


class Names:
    def __init__(self, say: Language, position: Position, seats: Sequence[Seat] = ()) -> None:
        self.say = say
        self.players = Players(say, seats)
        self.position = position
        self.catalogue = position.catalogue
        self.state = position.state

    def of(self, id: str) -> str:
        if id in RULES:
            return self.say(RULES[id])
        if name := getattr(self.catalogue.entries.get(id), "name", None):
            return self.say.text(name)
        raise KeyError(f"nothing in Hero of Heroes has the id {id!r}")

    def cause(self, id: str) -> str:
        """Return the name of a cause. An adventure's effects go by the name of its quarry."""
        if id in self.catalogue.tales and (quarry := self.adventure(id).goal.quarry):
            return self.say.text(quarry.name)
        return self.of(id)

    def adventure(self, id: str) -> Adventure:
        """Return an adventure, as its twist tells it if it is the one in play."""
        return self.position.adventure if id == self.state.adventure else self.catalogue.tales[id]

    def card_of(self, who: int) -> str:
        if who != MONSTER:
            return self.state.sheets[who].who
        assert self.state.fight
        return self.state.fight.card

    def character(self, who: int) -> str:
        return self.of(self.card_of(who))

    def bare(self, who: int) -> str:
        """Return a hero with his player's name, or the monster, for a button or a list."""
        return self.players.label(who, self.character(who))

    def the_hero(self, seat: int) -> str:
        """Return a hero without his player's name, which has no place among a card's rules."""
        return self.say("the {hero}", hero=self.character(seat))

    def subject(self, who: int) -> str:
        """Return a hero or the monster as the subject of a sentence.

        A monster goes unnamed, since some have a plural name that no verb here would fit.
        """
        if who == MONSTER:
            return self.say("the monster")
        return self.players.subject(who, self.character(who), self.the_hero(who))

    def scorer(self, who: int) -> str:
        """Return the shortest name of a fighter, to stand before his roll or on a button."""
        if who == MONSTER:
            return self.bare(who)
        return self.players.subject(who, self.character(who), self.character(who))

    def whom(self, who: int) -> str:
        """Return a seat's hero, or the monster in the fight, as the object of a verb."""
        if who == MONSTER:
            return self.monster(self.card_of(who))
        return self._hero_in("accusative", who, self.the_hero(who))

    def owner(self, who: int) -> str:
        """Return a hero or the monster as the owner of something. English adds its own "'s"."""
        if who == MONSTER:
            return self.say.within("genitive", "the monster")
        undeclined = self.say.within("genitive", "the {hero}", hero=self.character(who))
        return self._hero_in("genitive", who, undeclined)

    def taker(self, seat: int) -> str:
        """Return a hero as the one to whom something is given."""
        undeclined = self.say.within("dative", "the {hero}", hero=self.character(seat))
        return self._hero_in("dative", seat, undeclined)

    def _hero_in(self, case: Case, seat: int, undeclined: str) -> str:
        form = self.say.in_case(case, self.catalogue.heroes[self.card_of(seat)], undeclined)
        return self.players.declined(seat, self.character(seat), form)

    def monster(self, card: str) -> str:
        """Return a monster's name as the object of a verb."""
        monster = self.catalogue.monsters[card]
        return self.say.as_object(monster, definite(self.say, monster))

    def quarry(self, quarry: Declined) -> str:
        """Return a quarry's name as the object of a verb."""
        return self.say.as_object(quarry, definite(self.say, quarry))

    def quoted(self, id: str) -> str:
        """Return the name of an item, a companion or a lock as it stands in mid-sentence."""
        entry = self.catalogue.entries[id]
        if isinstance(entry, Named):
            return quoted(self.say, definite(self.say, entry))
        return quoted(self.say, without_capital_article(self.of(id)))

    def item(self, card: str) -> str:
        """Return an item, or a Trick that is paid in place of one, as the object of a verb."""
        if card in self.catalogue.tricks:
            return self.perk(card)
        return self.say.as_object(self.catalogue.items[card], self.item_by_type(card))

    def item_by_type(self, card: str) -> str:
        """Return an item as the object of a verb, where Russian declines only its type."""
        is_plain = self.position.is_the_burden(card)
        kind = "item" if is_plain else self.catalogue.items[card].type
        noun = self.say("item") if is_plain else lower(term(self.say, kind))
        name = self.quoted(card)
        if noun in name.lower():
            return name
        return self.say.within("an item of a {type}, as an object", "{name}", name=name, type=noun)

    def perk(self, card: str) -> str:
        """Return a Trick, a Talent or a boon as the object of a verb."""
        title = cited(self.say, self.of(card))
        if card in self.catalogue.tricks:
            return self.say("the Trick {title}", title=title)
        if card in self.catalogue.talents:
            return self.say("the Talent {title}", title=title)
        if self.catalogue.boons[card].price:
            return self.say("the boon {title}", title=title)
        return self.say.within("a boon or a curse, as an object", "{title}", title=title)

    def plain_item(self, card: str) -> str:
        """Return an item's name for a button, where Russian has no room for its type."""
        if card in self.catalogue.tricks:
            return self.of(card)
        return definite(self.say, self.catalogue.items[card])

    def power(self, source: str, number: int) -> str:
        """Return an ability's name, or for an item's power the item's."""
        power = power_of(self.catalogue, source, number)
        return self.say.text(power.name) if isinstance(power, Ability) else self.of(source)

    def power_used(self, source: str, number: int) -> str:
        """Return a power's name as the object of a verb."""
        if source in self.catalogue.items or source in self.catalogue.tricks:
            return self.item(source)
        return cited(self.say, self.power(source, number))

    def sector(self, space: str) -> str:
        sector = self.state.sectors[space]
        if space == self.state.start:
            return self.of(Rule.START)
        if sector.card:
            return self.of(sector.card)
        return self.say("Face-down Milestone") if sector.face_down else self.say("Empty sector")

    def is_woman(self, seat: int) -> bool:
        return self.catalogue.heroes[self.card_of(seat)].gender == "f"
