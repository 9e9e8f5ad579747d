"""What a card does, as clauses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import assert_never

from game.arkham.cards import effects as fx
from game.arkham.cards.conditions import Condition, HasAtLeast, IsAt
from game.arkham.cards.terms import VITALS, CheckKind, Resource, Status
from game.text.arkham import town_effects
from game.text.arkham.amounts import counted, measured, moves, spent
from game.text.arkham.clauses import YOU, Clause, Outcome
from game.text.arkham.conditions import Person, is_personal, stated, where
from game.text.arkham.grammar import all_of, signed, span
from game.text.arkham.names import Names
from game.text.arkham.terms import genitive
from game.text.language import Language, phrase

Verb = tuple[str, str]
"""As it is said to you, and as it is said of somebody else."""

BECOMING: dict[Status, Verb] = {
    "blessed": (phrase("become blessed"), phrase("is blessed")),
    "cursed": (phrase("become cursed"), phrase("is cursed")),
    "retainer": (phrase("gain a retainer"), phrase("gains a retainer")),
    "loan": (phrase("take a bank loan"), phrase("takes a bank loan")),
    "deputy": (phrase("become the Deputy"), phrase("becomes the Deputy")),
    "member": (phrase("join the Lodge"), phrase("joins the Lodge")),
}
_ENDING: dict[Status, Verb] = {
    "blessed": (phrase("lose your blessing"), phrase("loses any blessing")),
    "cursed": (phrase("be rid of your curse"), phrase("is rid of any curse")),
    "retainer": (phrase("lose your retainer"), phrase("loses any retainer")),
    "member": (phrase("leave the Lodge"), phrase("leaves the Lodge")),
}
_FATES: dict[str, Verb] = {
    "delayed": (phrase("you are delayed"), phrase("is delayed")),
    "arrested": (phrase("you are arrested"), phrase("is arrested")),
    "lost": (phrase("you are lost between worlds"), phrase("is lost between worlds")),
    "devoured": (phrase("you are devoured"), phrase("is devoured")),
}
_DECKS = {
    "common": phrase("{cards} from the common items"),
    "unique": phrase("{cards} from the unique items"),
    "spell": phrase("{cards} from the spells"),
    "skill": phrase("{cards} from the skills"),
    "ally": phrase("{cards} from the allies"),
}


def a_check(say: Language, kind: CheckKind, modifier: int, difficulty: int = 1) -> str:
    """As the object of "make"."""
    terms = [signed(modifier)] if modifier else []
    if difficulty > 1:
        terms.append(say.plural("{n} success needed", "{n} successes needed", difficulty))
    check = say("a {kind} check", kind=genitive(say, kind))
    return f"{check} ({', '.join(terms)})" if terms else check


def goes_without_saying(condition: Condition | None, effects: fx.Effects) -> bool:
    """Whoever is told to discard a spell need not be told that he must have one."""
    first = effects[0] if effects else None
    if isinstance(condition, HasAtLeast) and isinstance(first, fx.Discard):
        return (condition.what, condition.at_least) == (first.what, first.count)
    return False


class Voice:
    """Tells effects as they happen to one subject: you, or "each investigator in town"."""

    def __init__(self, names: Names, subject: str = YOU) -> None:
        self.names = names
        self.say = names.say
        self.subject = subject
        self.person: Person = "you" if subject == YOU else "they"

    def tell(self, effects: fx.Effects) -> list[Clause]:
        clauses: list[Clause] = []
        for banishing, run in groupby(effects, key=lambda effect: effect.do == "banish"):
            if banishing:
                alike = [each for each in run if isinstance(each, fx.BanishMonsters)]
                clauses.append(town_effects.banish(self.names, alike))
            else:
                clauses += [clause for effect in run for clause in self._effect(effect)]
        return clauses

    def offer(self, offer: fx.Offer) -> list[Clause]:
        """What it costs, and what comes of it."""
        is_sure = goes_without_saying(offer.when, offer.then)
        then = self.tell(without_doubt(offer.then) if is_sure else offer.then)
        return self.paying(offer.cost, then) or [Clause(self.say("nothing happens"))]

    def paying(self, cost: fx.Cost, then: list[Clause]) -> list[Clause]:
        clauses = []
        if things := spent(self.say, cost):
            verb = phrase("spend {things}"), phrase("spends {things}")
            clauses.append(self._does(verb, things=all_of(self.say, things)))
        if cost.discard:
            clauses += self._effect(fx.DiscardThis(do="discard_this"))
        if cost.cast is not None:
            check = self._makes(a_check(self.say, "spell", cost.cast))
            then = [check._replace(outcomes=[Outcome(self.say("pass:"), then)] if then else [])]
        return clauses + then

    def bullet(self, offer: fx.Offer) -> Outcome:
        label = self.say.text(offer.label)
        if offer.when and not goes_without_saying(offer.when, offer.then):
            condition = stated(self.names, offer.when, self.person)
            label = self.say("{label} (if {condition})", label=label, condition=condition)
        return Outcome(f"• {label}:", self.offer(offer))

    def _does(self, verb: Verb, /, **values: object) -> Clause:
        return Clause(self.say(verb[self.subject != YOU], **values), self.subject)

    def _makes(self, check: str) -> Clause:
        return self._does((phrase("make {check}"), phrase("makes {check}")), check=check)

    def _forks(self, clause: Clause, outcomes: Iterable[tuple[str, fx.Effects]]) -> Clause:
        told = [Outcome(lead, self.tell(effects)) for lead, effects in outcomes if effects]
        return clause._replace(outcomes=told)

    def _effect(self, effect: fx.Effect) -> Iterator[Clause]:
        say, names = self.say, self.names
        match effect:
            case fx.Gain():
                yield from self._gain(effect)
            case fx.Lose():
                verb = phrase("lose {things}"), phrase("loses {things}")
                yield self._does(verb, things=self._amounts(effect.amounts()))
            case fx.ChangeMaximum():
                yield self._change_maximum(effect)
            case fx.GainMoves():
                verb = phrase("gain {things}"), phrase("gains {things}")
                yield self._does(verb, things=moves(say, effect.amount))
            case fx.Draw():
                yield self._draw(effect)
            case fx.TakeCard():
                verb = phrase("take {card}"), phrase("takes {card}")
                taking = self._does(verb, card=names.card(effect.card))._replace(aside=True)
                yield self._forks(taking, [(say("if that card is gone,"), effect.otherwise)])
            case fx.Shop():
                yield self._shop(effect)
            case fx.Discard():
                yield self._discard(effect)
            case fx.DiscardThis():
                yield self._does((phrase("discard this card"), phrase("discards this card")))
            case fx.Become():
                yield self._does(BECOMING[effect.status])
            case fx.EndStatus():
                yield self._does(_ENDING[effect.status])
            case fx.Suffer():
                yield self._does(_FATES[effect.fate])._replace(subject=self.subject or None)
            case fx.Move():
                yield self._move(effect.to)
            case fx.ReturnHome():
                yield self._does((phrase("return to Arkham"), phrase("returns to Arkham")))
            case fx.MeetMonster():
                verb = phrase("face a monster from the cup"), phrase("faces a monster from the cup")
                yield self._does(verb)
            case fx.OpenGate():
                yield Clause(say("a gate opens here, and a monster comes out of it"))
            case fx.Check():
                check = self._makes(a_check(say, effect.skill, effect.modifier, effect.difficulty))
                leads = say("pass:"), say("fail:")
                yield self._forks(check, zip(leads, effect.branches(), strict=True))
            case fx.Choose():
                choosing = self._does((phrase("choose one:"), phrase("chooses one:")))
                yield choosing._replace(outcomes=[self.bullet(each) for each in effect.options])
            case fx.Roll():
                yield self._roll(effect)
            case fx.Branch():
                yield self._branch(effect)
            case fx.Investigators():
                yield from self._investigators(effect)
            case fx.BanishMonsters():
                yield town_effects.banish(names, [effect])
            case (
                fx.AddDoom()
                | fx.RaiseTerror()
                | fx.ReleaseMonsters()
                | fx.PlaceClues()
                | fx.CloseGate()
            ):
                yield town_effects.tell(names, effect)
            case _:
                assert_never(effect)

    def _amounts(self, amounts: Sequence[tuple[Resource, fx.Amount]]) -> str:
        say = self.say
        things = [
            say("half their {resource}", resource=genitive(say, resource))
            if amount == "half" and self.subject != YOU
            else measured(say, resource, amount)
            for resource, amount in amounts
        ]
        return all_of(say, things)

    def _gain(self, effect: fx.Gain) -> Iterator[Clause]:
        if vitals := [each for each in effect.amounts() if each[0] in VITALS]:
            verb = phrase("recover {things}"), phrase("recovers {things}")
            yield self._does(verb, things=self._amounts(vitals))
        if goods := [each for each in effect.amounts() if each[0] not in VITALS]:
            verb = phrase("gain {things}"), phrase("gains {things}")
            yield self._does(verb, things=self._amounts(goods))

    def _change_maximum(self, effect: fx.ChangeMaximum) -> Clause:
        verb = (
            (phrase("raise your maximum {vital} by {n}"), phrase("gains {n} maximum {vital}"))
            if effect.amount > 0
            else (phrase("lower your maximum {vital} by {n}"), phrase("loses {n} maximum {vital}"))
        )
        return self._does(verb, vital=genitive(self.say, effect.vital), n=abs(effect.amount))

    def _draw(self, effect: fx.Draw) -> Clause:
        seen = effect.keep if effect.look == "all" else max(effect.look, effect.keep)
        cards = counted(self.say, effect.tag or effect.deck, seen)
        if effect.tag:
            cards = self.say(_DECKS[effect.deck], cards=cards)
        if effect.look == "all":
            verb = phrase("search the deck for {cards}"), phrase("searches the deck for {cards}")
        elif seen > effect.keep:
            verb = phrase("draw {cards} and keep {n}"), phrase("draws {cards} and keeps {n}")
        else:
            verb = phrase("draw {cards}"), phrase("draws {cards}")
        return self._does(verb, cards=cards, n=effect.keep)

    def _shop(self, effect: fx.Shop) -> Clause:
        say = self.say
        if effect.must_buy:
            verb = (
                phrase("look at {cards} and buy one if you can"),
                phrase("looks at {cards} and buys one if they can"),
            )
        else:
            verb = (
                phrase("look at {cards}, of which you may buy one"),
                phrase("looks at {cards} and may buy one"),
            )
        offer = self._does(verb, cards=counted(say, effect.deck, effect.look))
        if not effect.markup:
            return offer
        terms = phrase("{buy} at ${n} extra") if effect.markup > 0 else phrase("{buy} at ${n} off")
        return offer._replace(text=say(terms, buy=offer.text, n=abs(effect.markup)))

    def _discard(self, effect: fx.Discard) -> Clause:
        say = self.say
        verb = phrase("discard {things}"), phrase("discards {things}")
        clause = self._does(verb, things=counted(say, effect.what, effect.count))
        if self.subject == YOU:
            leads = say("if you do,"), say("if you have none,")
        else:
            leads = say("having done so,"), say("having none,")
        return self._forks(clause, zip(leads, effect.branches(), strict=True))

    def _move(self, to: str) -> Clause:
        if to == "street":
            return self._does((phrase("go out into the street"), phrase("goes into the street")))
        there = self.say("anywhere in town") if to == "anywhere" else self.names.to(to)
        return self._does((phrase("move {there}"), phrase("moves {there}")), there=there)

    def _roll(self, effect: fx.Roll) -> Clause:
        lows = (1, *(band.up_to + 1 for band in effect.bands))
        outcomes = [
            (self.say("on {faces}:", faces=span(low, band.up_to)), band.then)
            for low, band in zip(lows, effect.bands, strict=False)
        ]
        return self._forks(self._does((phrase("roll a die"), phrase("rolls a die"))), outcomes)

    def _branch(self, effect: fx.Branch) -> Clause:
        say, condition = self.say, stated(self.names, effect.when, self.person)
        if not effect.then:
            outcomes = [(say("unless {condition},", condition=condition), effect.otherwise)]
        else:
            lead = say("if {condition},", condition=condition)
            outcomes = [(lead, effect.then), (say("otherwise,"), effect.otherwise)]
        return self._forks(Clause(""), outcomes)

    def _investigators(self, effect: fx.Investigators) -> list[Clause]:
        names, say = self.names, self.say
        subject = town_effects.investigators(names, effect.who, effect.zone)
        match effect.then:
            case [fx.Branch(when=when) as branch] if effect.who == "each" and is_personal(when):
                # "Each who has a weapon" reads better than "each, if they have a weapon".
                if isinstance(when, IsAt) and when.zone in town_effects.narrower(effect.zone):
                    those = town_effects.investigators(names, "each", when.zone)
                else:
                    those = say("{each} {who}", each=subject, who=stated(names, when, "who"))
                there = where(names, effect.zone) if effect.zone else ""
                others = say("each other investigator {where}", where=there).rstrip()
                return [
                    *Voice(names, those).tell(branch.then),
                    *Voice(names, others).tell(branch.otherwise),
                ]
        return Voice(names, subject).tell(effect.then)


def without_doubt(effects: fx.Effects) -> fx.Effects:
    """An opening discard that is sure to be paid needs no "if you do"."""
    first, *rest = effects
    assert isinstance(first, fx.Discard)
    return (first.model_copy(update={"then": (), "otherwise": ()}), *first.then, *rest)
