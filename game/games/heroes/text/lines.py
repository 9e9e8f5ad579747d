"""A line of the log, and the cause that it names."""

from game.games.heroes.cards.effects import every_effect
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.powers import Invoke
from game.games.heroes.events import Rule, cause_of_move
from game.games.heroes.text.names import RULES, Names
from game.text.grammar import lower, with_aside
from game.text.narrator import LineBuilder
from game.text.wording import Line, Tone

_PROPER = (Rule.START, Rule.TIDINGS, Rule.TALENT, *map(cause_of_move, MOVES))


def _because(names: Names, cause: str) -> str:
    is_a_common_noun = cause in RULES and cause not in _PROPER
    return lower(names.of(cause)) if is_a_common_noun else names.cause(cause)


_LINES = LineBuilder[Names](subject=Names.subject, cause=_because)
news, deed, titled = _LINES.news, _LINES.deed, _LINES.titled


def change(names: Names, seat: int, does: str, cause: str, verb: str, is_gain: bool) -> Line:
    """Return a line on a gain or a loss. If a hero caused it, it names his ability or trait."""
    tone: Tone = "good" if is_gain else "bad"
    if cause not in names.catalogue.heroes:
        return deed(names, seat, does, tone, cause)
    return deed(
        names, seat, with_aside(does, _power_or_trait_name(names, cause, verb, is_gain)), tone
    )


def _power_or_trait_name(names: Names, who: str, verb: str, is_gain: bool) -> str:
    """Return the name of the hero's ability or trait that caused a change.

    An event does not say which it was, but the ability last used either does this or not.
    """
    hero = names.catalogue.heroes[who]
    used = [n for sheet in names.state.sheets for source, n in sheet.used if source == who]
    if used:
        ability = hero.abilities[used[-1] - 1]
        feat = ability.feat
        for each in every_effect(feat.then) if isinstance(feat, Invoke) else [feat]:
            amount = getattr(each, "amount", None)
            if each.do == verb and (not isinstance(amount, int) or (amount > 0) == is_gain):
                return names.say.text(ability.name)
    effects = (each for trigger in hero.triggers for each in every_effect(trigger.then))
    return names.say.text(hero.trait if any(each.do == verb for each in effects) else hero.name)
