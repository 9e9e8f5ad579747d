"""Which sectors have a button of their own in the bar. The rest are picked on the track."""

from dataclasses import replace

from game.games.heroes.options import Walk
from game.games.heroes.text.amounts import tagged
from game.games.heroes.ui.context import ViewContext
from game.text.grammar import dotted
from game.ui.table.bar import Drawer
from game.ui.table.view import Choice, Prompt

_MOST_SHOWN = 3
_LONGEST_DETAIL = 48


def with_places_folded(context: ViewContext, prompt: Prompt) -> Prompt:
    """Return the prompt with only a few notable sectors, and the others in the fold."""
    choices = prompt.choices
    walks = {it.key: _in_short(context, it.key, it) for it in choices if isinstance(it.key, Walk)}
    others = [each for each in choices if each.key not in walks]
    shown = [each for each in others if not each.folded]
    most = max(2, _MOST_SHOWN - len(shown))
    if len(walks) <= most + 1:
        return replace(prompt, choices=[*walks.values(), *others])
    notable = _notable(context, list(walks), most)
    if deeds := [replace(each, folded=False) for each in others if each.folded]:
        shown.append(Drawer("deeds", prompt.fold, choices=deeds))
    places = [replace(each, folded=walk not in notable) for walk, each in walks.items()]
    return replace(prompt, choices=[*places, *shown], fold=context.say("All places…"))


def _notable(context: ViewContext, walks: list[Walk], most: int) -> list[Walk]:
    """Return the most interesting walks. Of those that end on like backs, one stands for all."""
    ranked = sorted(walks, key=lambda walk: _interest(context, walk), reverse=True)
    firsts = {context.state.sectors[it.space].back or it: it for it in reversed(ranked)}
    return sorted(ranked, key=lambda walk: walk not in firsts.values())[:most]


def _in_short(context: ViewContext, walk: Walk, choice: Choice) -> Choice:
    """Return a sector's button with its Glory or kind in place of its rules, unless it warns."""
    if len(choice.detail) <= _LONGEST_DETAIL or context.peril(walk):
        return choice
    say, state = context.say, context.state
    card, sheet = state.sectors[walk.space].card, state.sheets[walk.seat]
    glory = context.position.glory_of_tidings(walk.space)
    kind = context.card_art.card(card).kind if card else ""
    return choice.in_short(
        dotted(
            say.plural("{n} step", "{n} steps", len(walk.path)),
            tagged(say, "glory", glory) if glory else kind,
            context.words.quarry_face().title if state.quarry == walk.space else "",
            *(
                context.words.who(it.seat)
                for it in state.rivals_of(sheet)
                if it.space == walk.space
            ),
        )
    )


def _interest(context: ViewContext, walk: Walk) -> tuple[bool, int, bool, int]:
    """Return a walk's rank: the goal, then Tidings, then any other known card, then length."""
    state, position = context.state, context.position
    sheet, sector = state.sheets[walk.seat], state.sectors[walk.space]
    wins = state.start in walk.path and position.wins_at_home(sheet)
    is_the_goal = state.quarry == walk.space or position.goal.needs(position, sector.card or "")
    is_known = bool(position.milestone(walk.space) or sector.items) or walk.space == state.start
    return wins or is_the_goal, position.glory_of_tidings(walk.space), is_known, len(walk.path)
