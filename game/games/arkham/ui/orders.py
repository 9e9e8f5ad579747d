"""Giving orders and making claims: picking a seat, and what the bar and the tips then offer."""

from functools import partial

from pygame import FRect

from game.engine import Option
from game.games.arkham import options as op
from game.games.arkham.aims import Aim, AimKind
from game.games.arkham.rules.aims import place_of
from game.games.arkham.text import orders, plans
from game.games.arkham.text.names import Names
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.order_menu import OrderMenu
from game.games.arkham.ui.team import takes_orders
from game.text.grammar import dotted, sentences
from game.text.language import phrase
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Emblem, Icon, Picture, Round
from game.ui.table.bar import Drawer
from game.ui.table.choice_button import percent
from game.ui.table.view import Choice, Prompt
from game.ui.widgets.buttons import Action, button_face
from game.ui.widgets.tips import Note

_DRAWERS: tuple[tuple[str, tuple[AimKind, ...]], ...] = (
    (phrase("Gates…"), ("seal", "close")),
    (phrase("Monsters…"), ("hunt", "clear")),
    (phrase("Clues…"), ("gather",)),
    (phrase("Heal or buy…"), ("heal", "buy")),
    (phrase("Bring me…"), ("bring",)),
    (phrase("Go…"), ("go", "quell")),
    (phrase("Wait…"), ("wait", "hold")),
)
_ICONS: dict[AimKind, str] = {
    "seal": "seals",
    "close": "gates",
    "hunt": "combat",
    "clear": "combat",
    "gather": "clues",
    "quell": "rumor",
    "heal": "stamina",
    "buy": "money",
    "bring": "mdi:hand-extended",
    "go": "mdi:walk",
    "wait": "mdi:hand-back-left",
    "hold": "mdi:hand-back-left",
}
"""The sign of each order: a term that has an icon, or else an emblem."""


def names_in(context: ViewContext) -> Names:
    return Names(context.say, context.position, context.moment.setup.seats)


def sign_of(aim: Aim) -> str:
    return aim.name if aim.kind == "heal" else _ICONS[aim.kind]


def picture_of(sign: str) -> Picture:
    return Emblem(sign, theme.CREAM) if sign.startswith("mdi:") else art.icon(sign)


def addressable(context: ViewContext) -> list[int]:
    """Return the bots that the decider can give orders to, and then himself, for his claims."""
    moment, state = context.moment, context.state
    if not moment.decision or state.waking or not state.round:
        return []
    bots = [sheet.seat for sheet in state.sheets if takes_orders(moment.setup, sheet.seat)]
    return [*bots, moment.decision.seats[0]] if bots else []


def addressing(context: ViewContext, seat: int) -> Action | None:
    """Return the click that turns to a seat to give it an order, or turns away again."""
    if seat not in addressable(context):
        return None
    menu = context.memory.menu
    return partial(address, context, None if menu and menu.seat == seat else seat)


def address(context: ViewContext, seat: int | None) -> None:
    memory, moment = context.memory, context.moment
    decision = memory.menu.opened_at[0] if memory.menu else moment.decision
    memory.close_the_menu()
    if seat is not None and decision:
        memory.menu = OrderMenu(context.position, moment.setup, decision, seat, moment.hint)
        memory.inspected, memory.stage_hidden = seat, True
        moment.uncover_the_sheet()


def draw_button(context: ViewContext, canvas: Canvas, box: FRect) -> None:
    """Draw the button that turns to each bot in turn, then to one's own claims, then back."""
    say, menu, turns = canvas.say, context.memory.menu, [None, *addressable(context), None]
    following = turns[turns.index(menu.seat if menu else None) + 1]
    click = partial(address, context, following)
    about = say(
        "Click a bot, and then a gate, a monster, a place or one of its cards. Click your own "
        "seat to claim something. This button turns to each in turn."
    )
    tip = partial(Note, say("Orders ({key})", key=canvas.keys.cap("orders")), about)
    ink = button_face(canvas, Hotspot("orders", box, click, tip, keys=("orders",)), bool(menu))
    canvas.picture(Icon("mdi:bullhorn", ink), around(box.center, 20))


def prompt_for(context: ViewContext, menu: OrderMenu) -> Prompt:
    say, sheet = context.say, context.state.sheets[menu.seat]
    if say.code not in menu.choices:
        menu.choices[say.code] = _choices(context, menu)
    if menu.is_for_claims:
        who, what = say("Your claims"), say("Pick what the bots are to leave to you.")
    else:
        who = say("Orders: {name}", name=context.title_of(sheet))
        plan = plans.plan(names_in(context), menu.seat, context.memory.minds.plans.get(menu.seat))
        what = sentences([plan, say("Pick a gate, a monster, a place or a card.")])
    token = art.token(sheet.who, sheet.seat)
    return Prompt(token, who, what, menu.choices[say.code], keeps_low=True, is_an_aside=True)


def tip_for(context: ViewContext, option: Option | None) -> Note | None:
    """Return what a click would say and what the bot thinks of it, if it is an order or a claim."""
    menu = context.memory.menu
    aim = menu.aim_of(option) if menu else None
    if not (menu and aim and option):
        return None
    names, say = names_in(context), context.say
    title = _wording(names, aim, option)
    if isinstance(option, op.WithdrawOrder):
        return Note(title, orders.command(names, aim))
    if not isinstance(option, op.GiveOrder):
        return Note(title, context.words.explain("claim"))
    thought = menu.opinion(aim)
    answer = orders.spoken(names, menu.seat, plans.opinion(names, thought).removesuffix("."))
    rows = (
        (say("Chance, roughly"), percent(thought.chance)),
        (say("If all goes well"), plans.duration(names, thought)),
    )
    return Note(title, answer, rows if thought.rounds else ())


def _choices(context: ViewContext, menu: OrderMenu) -> list[Choice]:
    say, names = context.say, names_in(context)
    choices = [Choice("no orders", say("Never mind"), context.memory.close_the_menu)]
    undoing = (op.WithdrawOrder, op.DropClaim)
    undone = [aim for aim, option in menu.options.items() if isinstance(option, undoing)]
    choices += [_choice(context, menu, aim) for aim in undone if not menu.is_for_claims]
    for title, kinds in _DRAWERS:
        aims = [aim for aim in menu.options if aim.kind in kinds and _is_listed(context, aim)]
        if not menu.is_for_claims:
            aims = [aim for aim in aims if aim not in undone]
        if "go" in kinds:
            aims.sort(key=lambda aim: (aim.kind == "go", context.words.name(aim.space)))
        inside = [_choice(context, menu, aim) for aim in aims]
        inside += [
            Choice(aim, orders.command(names, aim), None, say(orders.EXCUSES[obstacle]))
            for aim, obstacle in menu.barred.items()
            if aim.kind in kinds and aim.kind != "go" and _is_listed(context, aim)
        ]
        if inside:
            choices.append(Drawer(("orders", menu.seat, kinds[0]), say(title), choices=inside))
    return choices


def _is_listed(context: ViewContext, aim: Aim) -> bool:
    """Return False for clearing a space of one monster, which the hunt for it says as well."""
    is_claimed = any(claim.aim == aim for claim in context.state.claims)
    return aim.kind != "clear" or is_claimed or len(context.state.monsters_at(aim.space)) > 1


def _choice(context: ViewContext, menu: OrderMenu, aim: Aim) -> Choice:
    names, option = names_in(context), menu.options[aim]
    title, detail, odds = _wording(names, aim, option), "", None
    if aim.kind == "go" and isinstance(option, op.GiveOrder):
        title = context.words.name(aim.space)
    elif isinstance(option, op.GiveOrder) and (thought := menu.opinion(aim)).rounds:
        detail = dotted(plans.duration(names, thought), plans.verdict(names, thought))
        odds = thought.chance
    if aim.kind == "hunt" and not isinstance(option, op.WithdrawOrder):
        detail = dotted(context.words.name(place_of(context.position, aim)), detail)

    def tip() -> Note:
        return tip_for(context, option) or Note(title)

    icon = None if isinstance(option, op.WithdrawOrder) else _picture_of(context, aim)
    return Choice(option, title, partial(context.moment.choose, option), detail, odds, icon, tip)


def _wording(names: Names, aim: Aim, option: Option) -> str:
    if isinstance(option, op.WithdrawOrder):
        return names.say("Withdraw the order")
    if isinstance(option, op.GiveOrder):
        return orders.command(names, aim)
    return (orders.claim if isinstance(option, op.MakeClaim) else orders.giving_up)(names, aim)


def _picture_of(context: ViewContext, aim: Aim) -> Picture | None:
    if aim.kind == "hunt":
        return context.card_art.monster_token(aim.name)
    if aim.kind == "close" and aim.space in context.state.gates:
        return art.gate(context.card_art.tint(context.state.gates[aim.space]))
    if aim.kind == "bring":
        return Round(context.picture(aim.name))
    return None if aim.kind == "go" else picture_of(sign_of(aim))
