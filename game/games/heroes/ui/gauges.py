"""The health of a hero, his companion or a monster, as the event being played leaves it."""

from functools import partial

from game.games.heroes import events as ev
from game.games.heroes.exchange import MONSTER
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.ui.arena import Gauge
from game.ui.drawing.pictures import Image, Round

_CINNABAR, _BLUE = (226, 58, 40), (80, 150, 200)
BLOW = Image("folk/arena/blow")


def gauges_of(context: ViewContext, who: int) -> tuple[Gauge, ...]:
    position, event = context.position, context.moment.event
    if who == MONSTER:
        return (_monsters(context),)
    sheet = context.state.sheets[who]
    change = event.amount if isinstance(event, ev.HealthChanged) and event.seat == who else 0
    health = _health(context, who, position.health(sheet), position.maximum(sheet, "health"))
    gauges = (health._replace(change=change),)
    if sheet.companion is None:
        return gauges
    is_his = getattr(event, "seat", None) == who
    companion = Gauge(
        "companion",
        Round(context.card_art.picture(sheet.companion)[0]),
        _BLUE,
        position.companion_health(sheet),
        position.catalogue.companions[sheet.companion].health,
        partial(context.card_art.card, sheet.companion),
        BLOW,
        event.amount if is_his and isinstance(event, ev.CompanionHealthChanged) else 0,
    )
    return (*gauges, companion) if companion.most else gauges


def _monsters(context: ViewContext) -> Gauge:
    fight, ended, event = context.memory.fight, context.memory.fight_ended, context.moment.event
    assert fight
    most = context.position.catalogue.monsters[fight.card].health
    is_slain = ended and ended.how in ("won", "both_fell")
    left = 0 if is_slain else most - context.state.sectors[fight.space].wounds
    change = -event.amount if isinstance(event, ev.MonsterWounded) else 0
    return _health(context, MONSTER, left, most)._replace(change=change)


def _health(context: ViewContext, who: int, left: int, most: int) -> Gauge:
    exchange, tip = context.state.exchange, partial(context.note, "health")
    side = exchange.side(who) if exchange and not context.is_tumbling else None
    at_stake = exchange.damage_to(side) if exchange and side else 0
    return Gauge("health", icon("health"), _CINNABAR, max(0, left), most, tip, BLOW, 0, at_stake)
