"""The buttons for powers and Tricks: the few that matter most, and the rest folded by card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from game.engine import Barred
from game.games.heroes import options as op
from game.games.heroes.power_targets import power_of
from game.games.heroes.text.amounts import counted, tagged
from game.games.heroes.ui.buttons import button, greyed, picture_of
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.interests import NOTABLE, Swing, swing_for
from game.text.grammar import dotted
from game.text.wording import Label
from game.ui.drawing.hotspots import Tip
from game.ui.table.bar import Drawer
from game.ui.table.choice_button import percent
from game.ui.table.paired_tips import PairedTips
from game.ui.table.view import Choice
from game.ui.widgets.tips import Note

Meddling = op.Use | op.Haggle
_MOST_SHOWN = 3
_SLIGHT = 0.01


def window_buttons(context: ViewContext, seat: int) -> list[Choice]:
    """Return a seat's buttons in a reaction window, apart from his pass."""
    uses = _uses_of(context, seat)
    pleas = [_plea(context, seat)] if op.Plead(seat) in context.moment.options else []
    alone = _best(context, [each for each in uses if isinstance(each, op.Use)], _SLIGHT)
    deals = _best(context, [each for each in uses if isinstance(each, op.Haggle)], _SLIGHT)
    room = _MOST_SHOWN - len(pleas)
    if isinstance(context.moment.question, op.PleaQuestion):
        best = _best(context, [each for each in uses if isinstance(each, op.Use)], -inf)[:room]
    else:
        best = [*alone[: room - bool(deals)], *deals][:room]
    shown, rest = _shown_and_folded(context, seat, best)
    if len(shown) + len(pleas) + len(rest) <= _MOST_SHOWN:
        rest = [replace(each, folded=not (each.click or isinstance(each, Drawer))) for each in rest]
    return [*shown, *pleas, *rest]


def turn_buttons(context: ViewContext, seat: int, most: int = 1) -> list[Choice]:
    """Return the buttons for a seat's powers in his own turn, where few are worth the room."""
    best = _best(context, _uses_of(context, seat), NOTABLE)[:most]
    shown, rest = _shown_and_folded(context, seat, best)
    return [*shown, *rest]


def aiming_buttons(context: ViewContext) -> list[Choice]:
    """Return the uses of the power that has been picked on the sheet, if one has."""
    uses = (each for each in context.moment.options if isinstance(each, Meddling))
    picked = [it for it in uses if context.is_aiming(it.seat, it.source, it.number)]
    return [use_button(context, each) for each in picked]


def swing_of(context: ViewContext, seat: int, use: Meddling) -> Swing:
    return context.once(("swing", seat, use), partial(swing_for, context.position, seat, use))


def outcome_of(context: ViewContext, use: Meddling) -> str:
    """Return what would land after a use, if that is certain and not what would land anyway."""
    feat, now = (
        power_of(context.position.catalogue, use.source, use.number).feat,
        context.state.exchange,
    )
    if now is None or feat.do == "reroll":
        return ""
    then = context.words.outlook(now.after(feat, use.target, use.source))
    return then if then != context.words.outlook(now) else ""


def use_button(context: ViewContext, use: Meddling) -> Choice:
    """Return a use's button, which says what it costs and comes to. Its tip has the whole card."""
    swing, label = swing_of(context, use.seat, use), context.label(use)
    brief = context.once(("brief", use), partial(_in_brief, context, use))
    choice = button(context, use, brief if context.state.exchange else label)
    tip = partial(_tip, context, use, context.warned(label, use), swing)
    if swing.after is not None and not context.peril(use):
        choice = replace(choice, icon=None)
    return replace(choice, odds=swing.after, odds_before=swing.before, tip=tip)


def _uses_of(context: ViewContext, seat: int) -> list[Meddling]:
    return [it for it in context.moment.options if isinstance(it, Meddling) and it.seat == seat]


def _best(context: ViewContext, uses: Sequence[Meddling], least: float) -> list[Meddling]:
    """Return those worth so much to their user, best first: one a power, one offer, one threat."""
    best: dict[object, Meddling] = {}

    def mana(use: Meddling) -> int:
        return power_of(context.position.catalogue, use.source, use.number).mana

    for use in sorted(uses, key=lambda each: (-_worth(context, each), mana(each))):
        if _worth(context, use) >= least:
            kind = use.is_a_threat if isinstance(use, op.Haggle) else (use.source, use.number)
            best.setdefault(kind, use)
    return list(best.values())


def _worth(context: ViewContext, use: Meddling) -> float:
    """Return a use's worth to its user. A deal is worth what its payer has at stake."""
    if isinstance(use, op.Use):
        return swing_of(context, use.seat, use).worth
    exchange = context.state.exchange
    if exchange is None or exchange.side(use.seat) or not exchange.side(use.payer):
        return 0
    return swing_of(context, use.payer, use).worth * (-1 if use.is_a_threat else 1)


def _shown_and_folded(
    context: ViewContext, seat: int, best: Sequence[Meddling]
) -> tuple[list[Choice], list[Choice]]:
    assert context.moment.decision
    others = [each for each in _uses_of(context, seat) if each not in best]
    barred = [it for it in context.moment.decision.barred if it.option.seat == seat]
    folded = [replace(each, folded=True) for each in _by_card(context, others, barred)]
    return [use_button(context, each) for each in best], folded


def _by_card(context: ViewContext, uses: list[Meddling], barred: list[Barred]) -> Iterator[Choice]:
    """Yield one button for each power: its only use, a drawer of them all, or why it is barred."""
    for power in dict.fromkeys((each.source, each.number) for each in uses):
        own = [each for each in uses if (each.source, each.number) == power]
        own.sort(key=lambda each: (isinstance(each, op.Haggle), -_worth(context, each)))
        if len(own) == 1:
            yield use_button(context, own[0])
            continue
        title, detail = context.once(("power", power), partial(context.words.power, *power))
        yield Drawer(
            ("power", *power),
            f"{title}…",
            detail=_cost(context, own[0]),
            icon=picture_of(context, power[0]),
            tip=partial(Note, title, detail),
            choices=[use_button(context, each) for each in own],
            what=f"{title}. {detail}",
        )
    unusable = {
        (it.option.source, it.option.number): it for it in barred if isinstance(it.option, op.Use)
    }
    for power, each in unusable.items():
        yield replace(greyed(context, each), title=context.words.power(*power).title)


def _plea(context: ViewContext, seat: int) -> Choice:
    price = context.words.only_price(op.Plead(seat))
    return button(context, op.Plead(seat)).in_short(price or context.say("You name the price"))


def _in_brief(context: ViewContext, use: Meddling) -> Label:
    say, label = context.say, context.label(use)
    if isinstance(use, op.Haggle):
        title = say("Threaten") if use.is_a_threat else say("Offer help")
        if isinstance(context.moment.question, op.PleaQuestion):
            title = say("Ask another price")
        power = context.words.power(use.source, use.number).title
        return Label(
            title, dotted(power, context.words.only_price(use) or context.words.who(use.payer))
        )
    swing, outcome = swing_of(context, use.seat, use), outcome_of(context, use)
    if swing.worth < 0 and swing.after == 1:
        return label  # which warns him if his rival would win the adventure by it
    is_told = outcome or swing.after is not None
    then = context.words.aftermath(use.source, use.number)
    return Label(label.title, dotted(_cost(context, use), outcome, then)) if is_told else label


def _cost(context: ViewContext, use: Meddling) -> str:
    say, power = context.say, power_of(context.position.catalogue, use.source, use.number)
    is_hired = power.fee and isinstance(context.moment.question, op.PleaQuestion)
    return dotted(
        context.words.term("trick") if use.source in context.position.catalogue.tricks else "",
        tagged(say, "mana", power.mana) if power.mana and not is_hired else "",
        counted(say, "health", power.health) if power.health else "",
    )


def _tip(context: ViewContext, use: Meddling, label: Label, swing: Swing) -> Tip:
    rows: tuple[tuple[str, str], ...] = ()
    if swing.before is not None and swing.after is not None:
        exchange = context.state.exchange
        assert exchange
        whose = use.seat if exchange.side(use.seat) else exchange.sides[0].who
        name = context.say("Chance: {odds}", odds=context.words.who(whose))
        rows = ((name, f"{percent(swing.before)} → {percent(swing.after)}"),)
    note = Note(*label, rows)
    is_an_ability = use.source in context.position.catalogue.heroes
    return note if is_an_ability else PairedTips(context.card_art.card(use.source), note)
