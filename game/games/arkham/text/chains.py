"""The words for how encounters turn out, and for follow-ups."""

from game.games.arkham import events as ev
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.places import Encounter, FollowUp
from game.games.arkham.state import Pending
from game.games.arkham.text.lines import deed, news, titled
from game.games.arkham.text.names import Names
from game.text.grammar import cited, dotted
from game.text.wording import Line


def line(names: Names, event: ev.ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.OutcomeReached():
            card = names.catalogue.entries.get(event.card)
            told = card.outcomes.get(event.outcome) if isinstance(card, Encounter) else None
            return Line(say.text(told), "story", event.seat) if told else None
        case ev.FollowUpSet():
            text = comes_in(names, event.card, event.due - names.state.round)
            return news(names, text)._replace(seat=event.seat)
        case ev.FollowUpCame(seat=None):
            return titled(names, news(names, say("a story comes back to the town")), event.card)
        case ev.FollowUpCame(seat=int(seat)):
            return titled(names, deed(names, seat, say("learns how the story goes on")), event.card)
        case ev.FollowUpDropped():
            return titled(names, news(names, say("a story is left unfinished")), event.card)
    return None


def later(names: Names, effect: fx.Later) -> str:
    return comes_in(names, effect.card, effect.rounds)


def comes_in(names: Names, card: str, rounds: int) -> str:
    return names.say.plural(
        "{card} follows in {n} round",
        "{card} follows in {n} rounds",
        rounds,
        card=cited(names.say, names.of(card)),
    )


def when_due(names: Names, pending: Pending) -> str:
    """Return whom a follow-up is coming for, and how soon."""
    say, left = names.say, pending.due - names.state.round
    when = say.plural("in {n} round", "in {n} rounds", left) if left > 0 else say("this round")
    return dotted(names.of(pending.who) if pending.who else say("The town"), when)


def kind_and_story(names: Names, id: str, card: FollowUp) -> tuple[str, str]:
    """Return a follow-up's heading and story. While it is on its way, that is only its omen."""
    say = names.say
    coming = [when_due(names, it) for it in names.state.follow_ups if it.card == id]
    if coming:
        return dotted(say("Follow-up"), coming[0]), say.text(card.omen)
    return say("Follow-up"), say.text(card.story)
