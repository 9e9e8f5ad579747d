"""What a card does, as clauses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import assert_never

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.conditions import Condition, HasAtLeast, HasStatus, IsAt
from game.games.arkham.cards.terms import VITALS, CheckKind, Resource, Status
from game.games.arkham.text import chains, town_effects
from game.games.arkham.text.amounts import counted, measured, moves, spent
from game.games.arkham.text.conditions import Person, is_personal, stated, where
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import genitive
from game.games.arkham.text.verbs import BECOMING, ENDING, FATES
from game.text.clauses import YOU, Clause, Outcome
from game.text.grammar import all_of, signed
from game.text.language import Language, phrase
from game.text.voice import ClauseBuilder

_DECKS = {
    "common": phrase("{cards} from the common items"),
    "unique": phrase("{cards} from the unique items"),
    "spell": phrase("{cards} from the spells"),
    "skill": phrase("{cards} from the skills"),
    "ally": phrase("{cards} from the allies"),
}


def a_check(say: Language, kind: CheckKind, modifier: int, difficulty: int = 1) -> str:
    """Return the words for a check, as the object of "make"."""
    terms = [signed(modifier)] if modifier else []
    if difficulty > 1:
        terms.append(say.plural("{n} success needed", "{n} successes needed", difficulty))
    check = say("a {kind} check", kind=genitive(say, kind))
    return f"{check} ({', '.join(terms)})" if terms else check


def goes_without_saying(condition: Condition | None, effects: fx.Effects) -> bool:
    """Return whether the first effect implies the condition, as a discard implies a card."""
    first = effects[0] if effects else None
    if isinstance(condition, HasAtLeast) and isinstance(first, fx.Discard):
        return (condition.what, condition.at_least) == (first.what, first.count)
    return False


def _kinship(effect: fx.Effect) -> object:
    return effect.amount if isinstance(effect, fx.ChangeMaximum) else effect.do


class Voice(ClauseBuilder):
    """Tells effects as they happen to one subject: you, or "each investigator in town"."""

    def __init__(
        self, names: Names, subject: str = YOU, *, many: bool = False, known: Status | None = None
    ) -> None:
        """Make a voice whose subject may stand for `many`, or be `known` to have a status."""
        super().__init__(names.say, subject)
        self.names = names
        self.many = many
        self.known = known
        self.person: Person = "you" if subject == YOU else "they"

    def tell(self, effects: fx.Effects) -> list[Clause]:
        return [clause for _, run in groupby(effects, _kinship) for clause in self._run(list(run))]

    def _run(self, run: list[fx.Effect]) -> list[Clause]:
        """Return the clauses for neighbouring effects of one kind, which may share their words."""
        if banishings := [each for each in run if isinstance(each, fx.BanishMonsters)]:
            return [town_effects.banish(self.names, banishings)]
        if changes := [each for each in run if isinstance(each, fx.ChangeMaximum)]:
            return [self._change_maximum(changes)]
        return [clause for effect in run for clause in self._effect(effect)]

    def offer(self, offer: fx.Offer) -> list[Clause]:
        """Return the clauses for what an offer costs, and what comes of it."""
        is_sure = goes_without_saying(offer.when, offer.then)
        then = self.tell(without_doubt(offer.then) if is_sure else offer.then)
        return self.paying(offer.cost, then) or [Clause(self.say("nothing happens"))]

    def paying(self, cost: fx.Cost, then: list[Clause]) -> list[Clause]:
        clauses = []
        if things := spent(self.say, cost):
            verb = phrase("spend {things}"), phrase("spends {things}")
            clauses.append(self._does(verb, things=all_of(self.say, things)))
        if cost.discard:
            clauses += self._effect(fx.DiscardThis.model_construct(do="discard_this"))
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
                yield self._change_maximum([effect])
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
                yield from self._shop(effect)
            case fx.Discard():
                yield self._discard(effect)
            case fx.DiscardThis():
                yield self._does((phrase("discard this card"), phrase("discards this card")))
            case fx.Become():
                yield self._does(BECOMING[effect.status])
            case fx.EndStatus():
                ending = self._does(ENDING[effect.status])
                maybe = ending._replace(text=say("{ending} (if any)", ending=ending.text))
                yield ending if effect.status == self.known else maybe
            case fx.Suffer():
                yield self._befalls(FATES[effect.fate])
            case fx.Move():
                yield self._move(effect.to)
            case fx.ReturnHome():
                verb = (
                    phrase("return by a gate to this world (or be lost, if none is open)"),
                    phrase("returns by a gate to that world (or is lost, if none is open)"),
                )
                yield self._does(verb)
            case fx.MeetMonster():
                verb = (
                    phrase("fight or evade a monster from the cup"),
                    phrase("fights or evades a monster from the cup"),
                )
                yield self._does(verb)
            case fx.OpenGate():
                yield Clause(say("a gate opens here, and a monster comes out of it"))
            case fx.Check():
                yield self._check(effect)
            case fx.Choose():
                yield self._chooses(list(map(Voice(names).bullet, effect.options)))
            case fx.Roll():
                yield self._roll(effect)
            case fx.Branch():
                yield self._branch(effect)
            case fx.Investigators():
                yield from self._investigators(effect)
            case fx.Later():
                yield Clause(chains.later(names, effect))
            case fx.BanishMonsters():
                yield town_effects.banish(names, [effect])
            case (
                fx.AddDoom()
                | fx.RaiseTerror()
                | fx.MoveTownTrack()
                | fx.FindEvidence()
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

    def _change_maximum(self, changes: list[fx.ChangeMaximum]) -> Clause:
        amount = changes[0].amount
        verb = (
            (phrase("raise your maximum {vital} by {n}"), phrase("gains {n} maximum {vital}"))
            if amount > 0
            else (phrase("lower your maximum {vital} by {n}"), phrase("loses {n} maximum {vital}"))
        )
        vitals = all_of(self.say, [genitive(self.say, each.vital) for each in changes])
        return self._does(verb, vital=vitals, n=abs(amount))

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

    def _shop(self, effect: fx.Shop) -> Iterator[Clause]:
        say = self.say
        verb = phrase("look at {cards}"), phrase("looks at {cards}")
        yield self._does(verb, cards=counted(say, effect.deck, effect.look))
        if effect.must_buy:
            buy = self._does((phrase("buy one if you can"), phrase("buys one if they can")))
        else:
            buy = self._befalls((phrase("you may buy one"), phrase("may buy one")))
        terms = phrase("{buy} at ${n} extra") if effect.markup > 0 else phrase("{buy} at ${n} off")
        priced = say(terms, buy=buy.text, n=abs(effect.markup))
        yield buy._replace(text=priced) if effect.markup else buy

    def _discard(self, effect: fx.Discard) -> Clause:
        say = self.say
        verb = phrase("discard {things}"), phrase("discards {things}")
        clause = self._does(verb, things=counted(say, effect.what, effect.count))
        if self.subject == YOU:
            leads = say("if you do,"), say("if you have none,")
        else:
            leads = say("having done so,"), say("one who has none")
        return self._forks(clause, zip(leads, effect.branches(), strict=True))

    def _move(self, to: str) -> Clause:
        if to == "street":
            return self._does((phrase("go out into the street"), phrase("goes into the street")))
        there = self.say("anywhere in town") if to == "anywhere" else self.names.to(to)
        return self._does((phrase("move {there}"), phrase("moves {there}")), there=there)

    def _check(self, effect: fx.Check) -> Clause:
        say, voice = self.say, self
        check = self._makes(a_check(say, effect.skill, effect.modifier, effect.difficulty))
        leads = say("pass:"), say("fail:")
        if self.many:
            leads = say("whoever passes"), say("whoever fails")
        elif self.subject != YOU:
            voice = Voice(self.names, say("that investigator"))
        return voice._forks(check, zip(leads, effect.branches(), strict=True))

    def _roll(self, effect: fx.Roll) -> Clause:
        roll = self._rolls([(band.up_to, self.tell(band.then)) for band in effect.bands])
        swayed = self.say("{roll} (+1 if blessed, −1 if cursed)", roll=roll.text)
        return roll._replace(text=swayed) if effect.swayed else roll

    def _branch(self, effect: fx.Branch) -> Clause:
        say, condition = self.say, stated(self.names, effect.when, self.person)
        if not effect.then:
            lead = say("unless {condition},", condition=condition)
            return self._forks(Clause(""), [(lead, effect.otherwise)])
        known = effect.when.status if isinstance(effect.when, HasStatus) else None
        then = Voice(self.names, self.subject, many=self.many, known=known).tell(effect.then)
        outcomes = [Outcome(say("if {condition},", condition=condition), then)]
        if effect.otherwise:
            outcomes.append(Outcome(say("otherwise,"), self.tell(effect.otherwise)))
        return Clause("", outcomes=outcomes)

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
                    *Voice(names, those, many=True).tell(branch.then),
                    *Voice(names, others, many=True).tell(branch.otherwise),
                ]
        return Voice(names, subject, many=effect.who == "each").tell(effect.then)


def without_doubt(effects: fx.Effects) -> fx.Effects:
    """Return the effects with their opening discard made certain, so it needs no "if you do"."""
    first, *rest = effects
    assert isinstance(first, fx.Discard)
    return (first.model_copy(update={"then": (), "otherwise": ()}), *first.then, *rest)
