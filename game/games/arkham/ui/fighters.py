"""An investigator, a monster or the Ancient One as a figure in a fight."""

from functools import partial

from game.games.arkham import events as ev
from game.games.arkham.cards.acts import ACTS, owner_of
from game.games.arkham.cards.terms import VITALS, Vital
from game.games.arkham.foes import Foe, size_up
from game.games.arkham.showdown import doom_at_the_end_of
from game.games.arkham.state import VICTORIES, Sheet, SkillCheck
from game.games.arkham.text.acts import RITE_TERMS
from game.games.arkham.ui import art, tray
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.memory import Bout
from game.text.grammar import signed
from game.text.wording import Label
from game.ui.arena import Effect, Fighter, Gauge, Pose
from game.ui.drawing import theme
from game.ui.drawing.cutouts import cutout_of
from game.ui.drawing.pictures import Image
from game.ui.widgets.tips import Terms

_COLOURS = {"sanity": (70, 150, 240), "stamina": (222, 52, 56)}
_MARKS = {"sanity": Image("arena/dread"), "stamina": Image("arena/claws")}
_ICHOR, _BLOOD, _BLOW = (96, 196, 110), (255, 70, 50), Image("arena/blow")


def investigator_of(
    context: ViewContext, sheet: Sheet, stakes: dict[Vital, int] | None = None
) -> Fighter:
    event, card_art = context.moment.event, context.card_art
    changes = {}
    if isinstance(event, ev.ResourceChanged) and event.seat == sheet.seat:
        changes = {event.resource: event.amount}
    gauges = tuple(
        Gauge(
            vital,
            art.icon(vital),
            _COLOURS[vital],
            getattr(sheet, vital),
            context.position.maximum(sheet, vital),
            partial(context.note, vital),
            _MARKS[vital],
            changes.get(vital, 0),
            stakes.get(vital, 0) if stakes else 0,
        )
        for vital in VITALS
    )
    card, colour = card_art.card(sheet.who), theme.SEAT_COLOURS[sheet.seat]
    effect = _effect(context, sheet) if getattr(event, "seat", None) == sheet.seat else None
    return Fighter(sheet.seat, cutout_of(card.picture), card, colour, gauges, effect=effect)


def _effect(context: ViewContext, sheet: Sheet) -> Effect | None:
    """Return what the event, which befalls him, does besides changing a gauge."""
    words, own = context.words, theme.SEAT_COLOURS[sheet.seat]
    match event := context.moment.event:
        case ev.PowerUsed() | ev.CardDiscarded():
            card = context.card_art.card(event.card)
            colour = own if isinstance(event, ev.PowerUsed) else _BLOOD
            return Effect(card.title, card.picture, card.itself, colour)
        case ev.RiteWorked(rite=rite):
            term = RITE_TERMS[rite]
            return Effect(words.term(term), art.badge(term), partial(context.note, term), own)
        case ev.ShieldRaised():
            return Effect(
                words.term("shield"), art.badge("shield"), partial(context.note, "shield"), own
            )
        case ev.StatusGained(status=word):
            return Effect(words.term(word), art.badge(word), partial(context.note, word), _BLOOD)
        case ev.MaximumChanged(vital=vital):
            title = context.say("Maximum {change}", change=signed(event.amount))
            return Effect(title, art.badge(vital), partial(context.note, vital), _BLOOD)
    return None


def monster_of(context: ViewContext, bout: Bout, foe: Foe, check: SkillCheck | None) -> Fighter:
    """Return the monster. Its toughness is whole until one check has that many successes."""
    event, most = context.moment.event, foe.toughness
    tip = partial(context.note, "toughness")
    gauge = Gauge("toughness", art.icon("toughness"), _ICHOR, most, most, tip, _BLOW)
    pose: Pose = "strikes" if _hurts(context, foe.id) else "ready"
    if bout.outcome == "slain":
        is_now = isinstance(event, ev.MonsterDefeated | ev.BossDefeated)
        pose, gauge = "falls" if is_now else "fallen", gauge._replace(left=0, change=-most * is_now)
    elif check and check.kind == "combat" and not tray.is_tumbling(context):
        is_spent = check is context.memory.check and not check.passed
        gauge = gauge._replace(at_stake=0 if is_spent else min(most, check.successes))
    card = context.card_art.card(foe.id, context.state.sheets[bout.seat])
    figure = cutout_of(card.picture)
    return Fighter("foe", figure, card, theme.CREAM, (gauge,), pose, shows="figures and rules")


def ancient_one_of(context: ViewContext) -> Fighter:
    state, position, event = context.state, context.position, context.moment.event
    left = max(0, size_up(position, state.ancient_one, None).toughness)
    most = max(left, state.doom_track * position.team_size)
    change = -event.hits if isinstance(event, ev.AncientOneHit) else 0
    if isinstance(event, ev.DoomChanged):
        change = event.amount * position.team_size
    words, say = context.words, context.say
    hits = Label(say("Hits to win"), words.explain("battle_combat"))
    tip = Terms((hits, Label(words.term("doom"), words.explain("doom")))).itself
    gauge = Gauge("doom", art.icon("doom"), _COLOURS["stamina"], left, most, tip, _BLOW, change)
    if state.showdown:
        ends = (doom_at_the_end_of(position, act) for act in range(1, ACTS))
        gauge = gauge._replace(stages=tuple(doom * position.team_size for doom in ends))
    pose: Pose = "ready"
    if isinstance(event, ev.AttackCame) or _hurts(context, state.ancient_one):
        pose = "strikes"
    if state.ending in VICTORIES:
        pose = "falls"
    card = context.card_art.card(state.ancient_one)
    return Fighter("foe", card.picture, card, _BLOOD, (gauge,), pose, shows="figures and rules")


def _hurts(context: ViewContext, foe: str) -> bool:
    """Return whether the event being played is a loss that this foe inflicts."""
    event = context.moment.event
    if isinstance(event, ev.ResourceChanged | ev.MaximumChanged):
        return owner_of(event.cause) == foe and event.amount < 0
    return isinstance(event, ev.CardDiscarded | ev.StatusGained) and owner_of(event.cause) == foe
