"""Putting words together: capitals, full stops, lists and signs."""

from collections.abc import Iterable, Sequence
from functools import cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from game.pack_format import Named
from game.pack_format.locales import ENGLISH
from game.text.language import Language


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    return capital(text if text.endswith((".", ":", "?", "!")) else f"{text}.")


def sentences(texts: Iterable[str]) -> str:
    return " ".join(sentence(text) for text in texts if text)


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def with_aside(text: str, aside: str) -> str:
    """Append the aside in brackets, sharing any brackets that the text ends in."""
    if not aside:
        return text
    return f"{text[:-1]}; {aside})" if text.endswith(")") else f"{text} ({aside})"


def figure(number: int) -> str:
    return signed(number) if number < 0 else str(number)


def decimal(say: Language, number: float) -> str:
    """Return a number to one decimal place, with the language's own point or comma."""
    return format_decimal(number, "0.0", _list_locale(say.code))


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def modified(modifier: int) -> str:
    """Return what follows the name of a check: " (−1)", or nothing for no modifier."""
    return f" ({signed(modifier)})" if modifier else ""


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def all_of(say: Language, things: Sequence[str]) -> str:
    """Return "a, b and c"."""
    return format_list(things, "standard", _list_locale(say.code))


def one_of(say: Language, things: Sequence[str]) -> str:
    """Return "a, b or c"."""
    return format_list(things, "or", _list_locale(say.code))


@cache
def _list_locale(code: str) -> Locale:
    """Return the locale that joins lists. Our English is British, with no comma before "and"."""
    return Locale.parse("en_GB" if code == ENGLISH else code)


def in_turn(say: Language, actions: Sequence[str]) -> str:
    """Join actions as `all_of` does, or with "then" if one has a conjunction of its own."""
    conjunctions = all_of(say, ("", "")), one_of(say, ("", ""))
    if len(actions) > 1 and any(word in deed for deed in actions for word in conjunctions):
        return say("{first}, then {last}", first=", ".join(actions[:-1]), last=actions[-1])
    return all_of(say, actions)


def quoted(say: Language, name: str) -> str:
    """Return a name for running text: bare in English, and in «» in Russian, to stay undeclined."""
    return say.within("a name in running text", "{name}", name=name)


def cited(say: Language, title: str) -> str:
    """Return a title in quotation marks, which even English needs, as it may be a whole phrase."""
    return say.within("a title in running text", "“{title}”", title=title)


def without_capital_article(name: str) -> str:
    return lower(name) if name.startswith(("The ", "A ")) else name


def definite(say: Language, entry: Named) -> str:
    """Return a name as it stands in mid-sentence: the Ghoul, the Showman, Brown Jenkin."""
    name = say.text(entry.name)
    if entry.proper or name != without_capital_article(name):
        return without_capital_article(name)
    return say.within("a card's name", "the {name}", name=name)


def with_comma(text: str) -> str:
    return f"{text.removesuffix(',')},"
