"""The log: which events are told, and those of the town and the turn."""

from game.games.arkham import events as ev
from game.games.arkham.events import ArkhamEvent, Rule
from game.games.arkham.rules.towns.swimming import swims_to
from game.games.arkham.state import NOWHERE, SKY, VICTORIES
from game.games.arkham.text import acts, chains, deeds, endings, far_towns, ladder, orders, stories
from game.games.arkham.text.lines import news, titled
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.town_effects import clues_appear
from game.text.wording import Line, Tone

BOOKKEEPING = (
    ev.AimsMoved,
    ev.CardExhausted,
    ev.CardPutUnder,
    ev.CardRevealed,
    ev.CheckBegan,
    ev.ClueCounted,
    ev.CombatEnded,
    ev.CombatRoundEnded,
    ev.DiceRolled,
    ev.PastRecalled,
    ev.FavourSpent,
    ev.Refreshed,
    ev.TownCleared,
)
_UNREMARKED = (Rule.SETUP, Rule.SPEED, Rule.DEVOURED, Rule.RETIRED, Rule.LONE_MONSTER)
"""The causes whose events get no line, being details of something that has one."""


def line(names: Names, event: ArkhamEvent) -> Line | None:
    if isinstance(event, BOOKKEEPING) or getattr(event, "cause", None) in _UNREMARKED:
        return None
    if names.state.phase == "setup" and not isinstance(event, ev.GameDealt | ev.LevelDealt):
        return None
    if isinstance(event, ev.TurnBegan):
        is_new = event.phase not in (names.state.phase, "preparation", "waking")
        return news(names, term(names.say, event.phase), "heading") if is_new else None
    return (
        _course(names, event)
        or _mythos_cards(names, event)
        or chains.line(names, event)
        or stories.line(names, event)
        or ladder.line(names, event)
        or _gates(names, event)
        or _monsters(names, event)
        or far_towns.line(names, event)
        or orders.line(names, event)
        or acts.line(names, event)
        or deeds.line(names, event)
    )


def _course(names: Names, event: ArkhamEvent) -> Line | None:
    say, state = names.say, names.state
    match event:
        case ev.GameDealt(ancient_one=name):
            return titled(names, news(names, say("something stirs in its sleep"), "doom"), name)
        case ev.RoundBegan():
            return news(names, say("Round {round}", round=event.round), "heading")
        case ev.BattleRoundBegan():
            return news(names, say("Final battle, round {round}", round=event.round), "heading")
        case ev.DoomChanged():
            level = {"n": state.doom + event.amount, "track": state.doom_track}
            if event.amount < 0:
                return news(
                    names, say("doom falls to {n} of {track}", **level), "good", event.cause
                )
            return news(names, say("doom rises to {n} of {track}", **level), "doom", event.cause)
        case ev.TerrorRose():
            return news(names, say("terror rises to {n}", n=event.level), "doom", event.cause)
        case ev.AllyLeftTown():
            return titled(names, news(names, say("an ally flees the town"), "bad"), event.card)
        case ev.LocationShuttered():
            return titled(
                names, news(names, say("terror closes a door for good"), "bad"), event.space
            )
        case ev.AncientOneWoke():
            wakes = say("{name} wakes!", name=names.of(state.ancient_one))
            return news(names, f"{wakes} {endings.waking(say, event.reason)}", "doom")
        case ev.GameEnded():
            tone: Tone = "good" if event.ending in VICTORIES else "doom"
            return news(names, endings.headline(say, event.ending), tone)
        case ev.DieCast(seat=None):
            return news(names, say("the die shows {face}", face=event.face), cause=event.cause)
    return None


def _mythos_cards(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.MythosDrawn():
            return titled(names, news(names, say("Mythos card")), event.card)
        case ev.PileReshuffled(pile="mythos"):
            return news(names, say("the Mythos deck is reshuffled"))
        case ev.EnvironmentBegan():
            return titled(names, news(names, say("a new Environment takes hold")), event.card)
        case ev.EnvironmentEnded():
            return titled(names, news(names, say("an Environment passes")), event.card)
        case ev.RumorBegan():
            text = say.plural(
                "a Rumor starts, with {n} round to stop it",
                "a Rumor starts, with {n} rounds to stop it",
                event.rounds,
            )
            return titled(names, news(names, text, "bad"), event.card)
        case ev.RumorSpread():
            text = say.plural(
                "the Rumor spreads, {n} round left",
                "the Rumor spreads, {n} rounds left",
                event.rounds_left,
            )
            return titled(names, news(names, text, "bad"), event.card)
        case ev.RumorIgnored():
            return titled(names, news(names, say("a second Rumor finds no listeners")), event.card)
        case ev.RumorEnded(result="passed"):
            return titled(names, news(names, say("the Rumor is stopped"), "good"), event.card)
        case ev.RumorEnded(result="failed"):
            return titled(names, news(names, say("the Rumor comes true"), "doom"), event.card)
        case ev.RumorEnded():
            return titled(names, news(names, say("the Rumor no longer matters")), event.card)
        case ev.CluesPlaced():
            text = clues_appear(names, event.space, event.amount)
            return news(names, text, cause=_unless_routine(names, event.cause, event.space))
    return None


def _gates(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.GateOpened():
            text = say(
                "a gate {to} opens {at}", to=names.through(event.marker), at=names.at(event.space)
            )
            return news(names, text, "doom", _unless_routine(names, event.cause, event.space))
        case ev.GateClosed(seat=None):
            text = say("the gate {at} closes", at=names.at(event.space))
            return news(names, text, "good", event.cause)
        case ev.GateMoved():
            text = say(
                "the gate {at} drifts {to}", at=names.at(event.start), to=names.to(event.space)
            )
            return news(names, text, "bad")
        case ev.SealBurst():
            return news(names, say("the seal {at} bursts", at=names.at(event.space)), "doom")
        case ev.SealHeld():
            text = say("the seal {at} holds", at=names.at(event.space))
            return news(names, text, "good", _unless_routine(names, event.cause, event.space))
        case ev.MonstersSurged():
            text = say.plural(
                "a surge {at}: the gates let out {n} monster",
                "a surge {at}: the gates let out {n} monsters",
                event.count,
                at=names.at(event.space),
            )
            return news(names, text, "doom")
    return None


def _monsters(names: Names, event: ArkhamEvent) -> Line | None:
    """Return the line for an event about monsters.

    A monster is never the subject of a verb, since some go by a plural name.
    """
    say = names.say
    cause = ""
    tone: Tone = "bad"
    match event:
        case ev.MonsterAppeared() if event.space == NOWHERE:
            text = say("a monster bars the way")
        case ev.MonsterAppeared():
            text = say("a monster turns up {at}", at=names.at(event.space))
            cause = "" if event.cause in (Rule.GATE, Rule.SURGE) else event.cause
        case ev.MonsterMoved():
            tone, to = "plain", names.to(event.space)
            start = names.state.monsters[event.monster].space
            if SKY in (event.space, start):
                text = say("a monster flies {to}", to=to)
            elif event.space in swims_to(names.position, event.kind, start):
                text = say("a monster swims {to}", to=to)
            else:
                text = say("a monster moves {to}", to=to)
        case ev.MonsterBanished(cause=Rule.OUTSKIRTS):
            return _overflow(names)
        case ev.MonsterBanished():
            text, cause = say("back to the cup"), event.cause
            tone = "plain" if cause in (Rule.TERROR, Rule.VORTEX) else "good"
        case _:
            return None
    return news(names, f"{text}: {names.of(event.kind)}", tone, cause)


def _overflow(names: Names) -> Line | None:
    """Return one line for all the monsters that leave the Outskirts, at the first of them."""
    n = names.position.monsters_in_outskirts
    if n <= names.position.outskirts_limit:
        return None
    text = names.say.plural(
        "{n} monster leaves the Outskirts for the cup",
        "{n} monsters leave the Outskirts for the cup",
        n,
    )
    return news(names, text)


def _unless_routine(names: Names, cause: str, space: str) -> str:
    """Return the cause, or "" for a Mythos card's own gate or clue, as the card is just told."""
    card = names.catalogue.mythos.get(cause)
    return "" if card and space in (card.gate, card.clue) else cause
