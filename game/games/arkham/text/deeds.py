"""The log's lines about one investigator."""

from game.games.arkham import events as ev
from game.games.arkham.cards.acts import owner_of
from game.games.arkham.cards.effects import Lose, every_effect
from game.games.arkham.cards.terms import SKILLS, VITALS, Status
from game.games.arkham.cards.traits import Aid, Ward
from game.games.arkham.events import ArkhamEvent, Rule
from game.games.arkham.state import SkillCheck
from game.games.arkham.text.amounts import counted, moves
from game.games.arkham.text.lines import deed, news, titled
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import genitive
from game.games.arkham.text.verbs import BECOMING
from game.text.grammar import capital, with_aside
from game.text.language import phrase
from game.text.wording import Line, Tone

_ENDED: dict[Status, str] = {
    "blessed": phrase("is no longer blessed"),
    "cursed": phrase("is no longer cursed"),
    "retainer": phrase("loses the retainer"),
    "loan": phrase("owes the Bank nothing more"),
    "deputy": phrase("hands in the badge"),
    "member": phrase("leaves the Lodge"),
}
_BURDENS: tuple[Status, ...] = ("cursed", "loan")
_LAPSES = (Rule.BLESSING, Rule.CURSE, Rule.RETAINER, Rule.LOAN)


def line(names: Names, event: ArkhamEvent) -> Line | None:
    for topic in (_sheet, _travels, _fates, _belongings, _dice, _triumphs):
        if told := topic(names, event):
            return told
    return None


def _sheet(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.ResourceChanged():
            return _resource(names, event)
        case ev.MaximumChanged(seat=seat, amount=n, cause=cause):
            change = {"n": abs(n), "vital": genitive(say, event.vital)}
            if n > 0:
                return deed(names, seat, say("gains {n} maximum {vital}", **change), "good", cause)
            return deed(names, seat, say("loses {n} maximum {vital}", **change), "bad", cause)
        case ev.MovesChanged(seat=seat, amount=n) if n > 0:
            return deed(names, seat, say("gains {things}", things=moves(say, n)), cause=event.cause)
        case ev.SlidersSet(seat=seat, stops=stops) if names.state.phase != "preparation":
            sheet = names.state.sheets[seat]
            skills = names.skills(sheet, stops)
            moved = [
                skills[n] for n in range(len(SKILLS)) if stops[n // 2] != sheet.sliders[n // 2]
            ]
            if moved:
                return deed(
                    names, seat, say("moves the sliders: {skills}", skills=", ".join(moved))
                )
        case ev.StatusGained(seat=seat, status=status):
            tone: Tone = "bad" if status == "cursed" else "plain" if status == "loan" else "good"
            cause = "" if event.cause in names.catalogue.places else event.cause
            return deed(names, seat, say(BECOMING[status][1]), tone, cause)
        case ev.StatusEnded(seat=seat, status=status):
            if status == "loan" and names.state.sheets[seat].defaulted:
                return None
            tone = "good" if status in _BURDENS else "bad"
            cause = "" if event.cause in _LAPSES else event.cause
            return deed(names, seat, say(_ENDED[status]), tone, cause)
        case ev.LoanDefaulted(seat=seat):
            return deed(names, seat, say("cannot pay the interest, and the Bank forecloses"), "bad")
    return None


def _resource(names: Names, event: ev.ResourceChanged) -> Line | None:
    say, seat, cause, check = names.say, event.seat, event.cause, names.state.check
    things = counted(say, event.resource, abs(event.amount))
    if event.amount > 0 and event.resource not in VITALS:
        return deed(names, seat, say("gains {things}", things=things), "good", cause)
    if event.amount > 0:
        recovers = deed(names, seat, say("recovers {things}", things=things), "good", cause)
        return None if cause == Rule.COLLAPSE else recovers
    if check and event.resource == "clues" and cause == check.cause:
        return deed(names, seat, say("spends a clue on the roll"))
    if _is_payment(names, event):
        return deed(names, seat, say("spends {things}", things=things), cause=cause)
    return deed(names, seat, say("loses {things}", things=things), "bad", cause)


def _is_payment(names: Names, event: ev.ResourceChanged) -> bool:
    """Return whether a loss was a payment, as it is unless its cause can also take by force."""
    catalogue = names.catalogue
    entry = catalogue.entries.get(event.cause)
    if entry is None:
        return event.cause in (Rule.SEALING, Rule.LOAN, Rule.TRAIN, Rule.BOAT)
    if owner_of(event.cause) in catalogue.ancient_ones:
        return False
    if event.cause in catalogue.monsters and event.resource in VITALS:
        return False
    holders = (entry, getattr(entry, "power", None), *getattr(entry, "triggers", ()))
    holders += getattr(entry, "steps", ())
    parts = ("effects", "then", "on_hit", "on_move", "failed", "failure")
    effects = tuple(each for held in holders for part in parts for each in getattr(held, part, ()))
    losses = (each for each in every_effect(effects) if isinstance(each, Lose))
    return not any(getattr(loss, event.resource) for loss in losses)


def _travels(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.InvestigatorArrived():
            who = names.who(event.seat, event.who)
            text = say("{who} takes up the case {at}", who=who, at=names.at(event.space))
            return Line(capital(text), "plain", event.seat)
        case ev.Walked():
            return deed(names, event.seat, say("walks {to}", to=names.to(event.space)))
        case ev.Carried(cause=Rule.COLLAPSE):
            return deed(names, event.seat, say("comes to {at}", at=names.at(event.space)))
        case ev.Carried(cause=Rule.TRAIN):
            return deed(names, event.seat, say("takes the train {to}", to=names.to(event.space)))
        case ev.Carried(cause=Rule.BOAT):
            return deed(names, event.seat, say("goes by boat {to}", to=names.to(event.space)))
        case ev.Carried():
            moving = say("moves {there}", there=names.to(event.space))
            return deed(names, event.seat, moving, cause=event.cause)
        case ev.EnteredWorld():
            return deed(names, event.seat, say("crosses over {to}", to=names.to(event.space)))
        case ev.TravelledOn():
            return deed(
                names, event.seat, say("reaches the second area {at}", at=names.at(event.space))
            )
        case ev.Returned():
            back = say("comes back through the gate {at}", at=names.at(event.space))
            return deed(names, event.seat, back, "good")
        case ev.CluesTaken():
            clues, at = counted(say, "clues", event.amount), names.at(event.space)
            return deed(names, event.seat, say("finds {clues} {at}", clues=clues, at=at), "good")
        case ev.EncounterDrawn(seat=seat):
            at = names.at(names.state.sheets[seat].space)
            return titled(names, deed(names, seat, say("has an encounter {at}", at=at)), event.card)
    return None


def _fates(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.Delayed():
            return deed(names, event.seat, say("is delayed"), "bad", event.cause)
        case ev.StoodUp():
            return deed(names, event.seat, say("loses this move to the delay"))
        case ev.Collapsed(vital="sanity"):
            return deed(names, event.seat, say("goes insane"), "bad")
        case ev.Collapsed():
            return deed(names, event.seat, say("passes out"), "bad")
        case ev.TakenAway(absence="jailed"):
            return deed(names, event.seat, say("is arrested"), "bad", event.cause)
        case ev.TakenAway(absence="lost"):
            return deed(names, event.seat, say("is lost between worlds"), "bad", event.cause)
        case ev.TakenAway(seat=seat):
            who = names.catalogue.investigators[names.state.sheets[seat].who]
            fate = say.within("f", "is devoured") if who.gender == "f" else say("is devoured")
            cause = "" if event.cause == Rule.COLLAPSE else event.cause
            return news(names, f"{names.gendered(seat)} {fate}", "doom", cause)._replace(seat=seat)
        case ev.CameBack(breaks_out=True):
            return deed(names, event.seat, say("breaks out of jail"), "good")
        case ev.CameBack(seat=seat) if names.state.sheets[seat].absence == "jailed":
            return deed(names, seat, say("is let out of jail"))
        case ev.CameBack():
            return deed(names, event.seat, say("reappears {at}", at=names.at(event.space)))
    return None


def _belongings(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.CardGained():
            gains = say("gains {things}", things=names.card(event.card))
            if names.catalogue.cards[event.card].deck == "ally":
                gains = say("takes {ally} along", ally=names.card(event.card))
            return deed(names, event.seat, gains, "good", event.cause)
        case ev.CardDiscarded(seat=seat, card=card) if event.cause == card:
            return deed(names, seat, say("discards {things}", things=names.card(card)))
        case ev.CardDiscarded(seat=seat, card=card):
            loses = say("loses {things}", things=names.card(card))
            return deed(names, seat, loses, "bad", event.cause)
        case ev.CardGiven() | ev.MoneyGiven():
            if isinstance(event, ev.CardGiven):
                things = names.card(event.card)
            else:
                things = counted(say, "money", event.amount)
            text = say(
                "{giver} hands {things} to {taker}",
                giver=names.who(event.seat),
                taker=names.who(event.to),
                things=things,
            )
            return news(names, text)._replace(seat=event.seat)
        case ev.MonsterTrophySpent():
            trophy = say("gives up a trophy ({name})", name=names.of(event.kind))
            return deed(names, event.seat, trophy, cause=event.cause)
        case ev.GateTrophySpent():
            gate = say("Gate {to}", to=names.through(event.marker))
            trophy = say("gives up a trophy ({name})", name=gate)
            return deed(names, event.seat, trophy, cause=event.cause)
        case ev.PowerUsed() | ev.SignUsed():
            return deed(names, event.seat, _uses(names, event.card))
    return None


def _uses(names: Names, card: str) -> str:
    say, entry = names.say, names.catalogue.cards.get(card)
    if entry and entry.deck == "ally":
        return say("calls on {card}", card=names.card(card))
    if entry and entry.deck == "spell":
        return say("casts {card}", card=names.card(card))
    if entry and entry.tome:
        return say("reads {tome}", tome=names.card(card))
    match names.catalogue.traits[card].power:
        case Aid(dice="reroll"):
            return with_aside(say("rerolls the dice"), names.source(card))
        case Aid(dice=int(n)):
            rolls = say.plural("rolls {n} more die", "rolls {n} more dice", n)
            return with_aside(rolls, names.source(card))
        case Ward():
            return with_aside(say("wards off the harm"), names.source(card))
    return say("uses {card}", card=names.card(card))


def _dice(names: Names, event: ArkhamEvent) -> Line | None:
    say, state = names.say, names.state
    match event:
        case ev.DieCast(seat=int(seat)):
            return deed(names, seat, say("rolls a {face}", face=event.face), cause=event.cause)
        case ev.CheckEnded() if state.check and not (state.waking and state.check.kind == "combat"):
            return _check(names, state.check)
        case ev.CombatBegan() if event.monster is not None:
            return deed(names, event.seat, say("fights {foe}", foe=names.monster(event.foe)))
        case ev.WeaponWielded(works=True):
            return deed(names, event.seat, say("readies {card}", card=names.card(event.card)))
        case ev.SpellReleased():
            return deed(names, event.seat, say("lets go of {card}", card=names.card(event.card)))
    return None


def _check(names: Names, check: SkillCheck) -> Line:
    say = names.say
    roll = " ".join(map(str, sorted(check.dice, reverse=True))) or say("no dice")
    if check.difficulty > 1:
        needed = say.plural("{n} success needed", "{n} successes needed", check.difficulty)
        roll = f"{roll}; {needed}"
    told = {"kind": genitive(say, check.kind), "roll": roll}
    cause = "" if check.kind == "closing" else check.cause
    if check.passed:
        passes = say("passes the {kind} check ({roll})", **told)
        return deed(names, check.seat, passes, "good", cause)
    return deed(names, check.seat, say("fails the {kind} check ({roll})", **told), "bad", cause)


def _triumphs(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.MonsterEvaded():
            text = say("slips past {foe}", foe=names.monster(event.kind))
        case ev.MonsterDefeated(trophy=True):
            text = say("defeats {foe}", foe=names.monster(event.kind))
        case ev.MonsterDefeated():
            text = say("defeats {foe}, but gets no trophy", foe=names.monster(event.kind))
        case ev.GateClosed(seat=int(seat), endless=True):
            text = say("closes the gate {at}, but gets no trophy", at=names.at(event.space))
            return deed(names, seat, text, "good")
        case ev.GateClosed(seat=int(seat)):
            return deed(names, seat, say("closes the gate {at}", at=names.at(event.space)), "good")
        case ev.GateSealed():
            text = say("sets a seal {at}", at=names.at(event.space))
        case ev.RumorPursued() if rumor := names.position.rumor():
            progress = {"done": event.progress, "needed": rumor.task.needed}
            text = say("works against the Rumor ({done} of {needed})", **progress)
        case ev.AncientOneHit(hits=0):
            return deed(names, event.seat, say("strikes at the Ancient One in vain"), "bad")
        case ev.AncientOneHit():
            text = say.plural("lands {n} hit", "lands {n} hits", event.hits)
            if event.doom_removed:
                left = names.state.doom - event.doom_removed
                text = say("{strikes}, and doom falls to {n}", strikes=text, n=left)
        case _:
            return None
    return deed(names, event.seat, text, "good")
