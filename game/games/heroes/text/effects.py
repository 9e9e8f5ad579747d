"""What a card does, as clauses."""

from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from game.games.heroes.cards import effects as fx
from game.games.heroes.text import promises
from game.games.heroes.text.amounts import a_trophy, an_item, counted, points
from game.games.heroes.text.conditions import stated
from game.games.heroes.text.names import Names
from game.text.clauses import YOU, Clause, Outcome, paragraphs
from game.text.grammar import all_of
from game.text.language import phrase
from game.text.voice import ClauseBuilder, Verb

GAIN: Verb = phrase("gain {things}"), phrase("gains {things}")
LOSE: Verb = phrase("lose {things}"), phrase("loses {things}")
RECOVER: Verb = phrase("recover {things}"), phrase("recovers {things}")
SPEND: Verb = phrase("spend {things}"), phrase("spends {things}")
DISCARD: Verb = phrase("discard {things}"), phrase("discards {things}")
DRAW: Verb = phrase("draw {things}"), phrase("draws {things}")

_TRIALS = {
    "attack": phrase("an Attack trial"),
    "shot": phrase("a Shot trial"),
    "safety": phrase("a Safety trial"),
    "speed": phrase("a Speed trial"),
}
_RIVALS = {
    "each": phrase("each rival"),
    "chosen": phrase("a rival of your choice"),
    "strongest": phrase("your strongest rival"),
}

_THEIR_RIVALS = {
    "each": phrase("every other hero"),
    "chosen": phrase("a rival of that hero's choice"),
    "strongest": phrase("that hero's strongest rival"),
}

_Change = (
    fx.LoseHealth
    | fx.Recover
    | fx.ChangeMana
    | fx.ChangeExperience
    | fx.ChangeGlory
    | fx.ChangeTricks
    | fx.Bestow
    | fx.Draw
)


class EffectWriter(ClauseBuilder):
    """Tells effects as they happen to one subject: you, or "each rival"."""

    def __init__(self, names: Names, subject: str = YOU, *, many: bool = False) -> None:
        super().__init__(names.say, subject)
        self.names = names
        self.many = many

    def tell(self, effects: fx.Effects) -> list[Clause]:
        """Return effects as clauses. Neighbours share a verb: "lose 1 Health and 2 Mana"."""
        clauses: list[Clause] = []
        for verb, run in groupby(effects, self._verb):
            if verb:
                things = [self._change(each)[1] for each in run if isinstance(each, _Change)]
                clauses.append(self._does(verb, things=all_of(self.say, things)))
            else:
                clauses += [clause for effect in run for clause in self._effect(effect)]
        return clauses

    def offer(self, offer: fx.Offer) -> list[Clause]:
        """Return an offer's cost and effects as clauses."""
        say, cost, clauses = self.say, offer.cost, []
        if spent := points(say, cost):
            clauses.append(self._does(SPEND, things=all_of(say, spent)))
        cards = [a_trophy(say, cost.trophy)] if cost.trophy else []
        cards += [an_item(say, cost.item)] if cost.item else []
        cards += [say("one Trick")] if cost.trick else []
        if cards:
            clauses.append(self._does(DISCARD, things=all_of(say, cards)))
        return clauses + self.tell(offer.then) or [Clause(say("nothing happens"))]

    def bullet(self, offer: fx.Offer) -> Outcome:
        label = self.say.text(offer.label)
        if offer.when:
            condition = stated(self.say, offer.when)
            label = self.say("{label} (if {condition})", label=label, condition=condition)
        return Outcome(f"• {label}{' —' if ':' in label else ':'}", self.offer(offer))

    def _verb(self, effect: fx.Effect) -> Verb | None:
        return self._change(effect)[0] if isinstance(effect, _Change) else None

    def _change(self, effect: _Change) -> tuple[Verb, str]:
        say = self.say
        match effect:
            case fx.LoseHealth():
                return LOSE, counted(say, "health", effect.amount)
            case fx.Recover(amount=amount):
                whole = say("all Health")
                return RECOVER, whole if amount == "all" else counted(say, "health", amount)
            case fx.ChangeMana(amount=amount):
                return RECOVER if amount > 0 else LOSE, counted(say, "mana", abs(amount))
            case fx.ChangeExperience(amount=amount):
                return GAIN if amount > 0 else LOSE, counted(say, "experience", abs(amount))
            case fx.ChangeGlory(amount=amount):
                return GAIN if amount > 0 else LOSE, counted(say, "glory", abs(amount))
            case fx.ChangeTricks(amount=amount) if amount > 0:
                return DRAW, counted(say, "tricks", amount)
            case fx.ChangeTricks(amount=amount):
                return LOSE, say.plural("{n} random Trick", "{n} random Tricks", -amount)
            case fx.Bestow():
                return GAIN, self.names.perk(effect.boon)
            case fx.Draw():
                return DRAW, promises.cards(self.names, effect.deck, effect.count)
            case _:
                assert_never(effect)

    def _forks(self, clause: Clause, outcomes: Iterable[tuple[str, fx.Effects]]) -> Clause:
        told = [Outcome(lead, self.tell(effects)) for lead, effects in outcomes if effects]
        return clause._replace(outcomes=told)

    def _effect(self, effect: fx.Effect) -> list[Clause]:
        say, names = self.say, self.names
        if isinstance(effect, _Change):
            return self.tell((effect,))
        match effect:
            case fx.TakeItem():
                verb = phrase("take {card}"), phrase("takes {card}")
                clause = self._does(
                    verb, card=promises.gift(names, effect.item, names.item(effect.item))
                )
            case fx.Befriend():
                clause = self._befriend(effect)
            case fx.Discard():
                loss = self._does(DISCARD, things=an_item(say, effect.item))._replace(aside=True)
                lead = say("if you have none,") if self.subject == YOU else say("one who has none")
                clause = self._forks(loss, [(lead, effect.otherwise)])
            case fx.Move():
                clause = self._move(effect.steps)
            case fx.GoHome():
                clause = self._does(
                    (phrase("go straight to Start"), phrase("goes straight to Start"))
                )
            case fx.Dawdle():
                clause = self._does(
                    (
                        phrase("move only 1 sector next turn"),
                        phrase("moves only 1 sector next turn"),
                    )
                )
            case fx.Scout():
                cards = say.plural(
                    "the next {n} face-down Milestone",
                    "the next {n} face-down Milestones",
                    effect.count,
                )
                if effect.count == 1:
                    cards = say("the next face-down Milestone")
                clause = self._does(
                    (phrase("turn up {cards}"), phrase("turns up {cards}")), cards=cards
                )
            case fx.Trial():
                clause = self._trial(effect)
            case fx.Choose():
                clause = self._chooses(list(map(EffectWriter(names).bullet, effect.options)))
            case fx.Roll():
                clause = self._rolls([(band.up_to, self.tell(band.then)) for band in effect.bands])
            case fx.Branch():
                return self._branch(effect)
            case fx.Rivals():
                who = (_RIVALS if self.subject == YOU else _THEIR_RIVALS)[effect.who]
                rivals = EffectWriter(names, say(who), many=effect.who == "each")
                return rivals.tell(effect.then)
            case _:
                assert_never(effect)
        return [clause]

    def _befriend(self, effect: fx.Befriend) -> Clause:
        say, names = self.say, self.names
        verb = phrase("take {name} as a companion"), phrase("takes {name} as a companion")
        joins = self._does(verb, name=names.quoted(effect.companion))._replace(aside=True)
        if not effect.otherwise:
            return joins._replace(text=promises.gift(names, effect.companion, joins.text))
        is_gone = promises.is_gone(names, effect.companion)
        lead = say("already taken, so") if is_gone else say("if already taken,")
        return self._forks(joins, [(lead, effect.otherwise)])

    def _move(self, steps: int) -> Clause:
        say = self.say
        far = counted(say, "sectors", abs(steps))
        if steps < 0:
            return self._does((phrase("go back {far}"), phrase("goes back {far}")), far=far)
        if steps > 1:
            far = say.plural("up to {n} sector", "up to {n} sectors", steps)
        return self._does((phrase("go forward {far}"), phrase("goes forward {far}")), far=far)

    def _trial(self, effect: fx.Trial) -> Clause:
        say, voice = self.say, self
        verb = phrase("face {trial} (difficulty {n})"), phrase("faces {trial} (difficulty {n})")
        trial = self._does(verb, trial=say(_TRIALS[effect.stat]), n=effect.difficulty)
        leads = say("pass:"), say("fail:")
        if self.many:
            leads = say("whoever passes"), say("whoever fails")
        elif self.subject != YOU:
            voice = EffectWriter(self.names, say("that rival"))
        return voice._forks(trial, zip(leads, effect.branches(), strict=True))

    def _branch(self, effect: fx.Branch) -> list[Clause]:
        say, condition = self.say, stated(self.say, effect.when, self.subject != YOU)
        then, otherwise = effect.branches()
        either_way: fx.Effects = ()
        if otherwise and len(then) > len(otherwise) and then[-len(otherwise) :] == otherwise:
            then, otherwise, either_way = then[: -len(otherwise)], (), otherwise
        leads = say("if {condition},", condition=condition), say("otherwise,")
        if not then:
            leads = "", say("unless {condition},", condition=condition)
        fork = self._forks(Clause(""), zip(leads, (then, otherwise), strict=True))
        return [fork, *self.tell(either_way)]


def told(names: Names, effects: fx.Effects, lead: str = "") -> list[str]:
    """Return effects on "you" as paragraphs, which `lead` opens."""
    return paragraphs(names.say, EffectWriter(names).tell(effects), lead) if effects else []
