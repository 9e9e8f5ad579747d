"""TOML as editors save it, and the bounds on what one entry may hold."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.pack_format.limits import MAX_EFFECTS, MAX_LIST, MAX_NESTING, MAX_TEXT
from game.pack_format.problems import Fault, refusal

_HEADING = re.compile(r"^[ \t]*\[+(\w+)\.(\w+)", re.MULTILINE)
UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_REST_OF_A_TEXT = re.compile(r'\w[^="]*"')
_MOST_DOTS = 200
_TOO_DEEP = f"is nested more than {MAX_NESTING} deep"


def read_text(path: Path, file: str) -> str:
    """Return a UTF-8 or UTF-16 file's text. Raises ContentError for ANSI, which is ambiguous."""
    try:
        content = path.read_bytes()
        is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    except OSError as error:
        raise refusal(file, f"cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise refusal(file, "is not UTF-8; in Save As, choose UTF-8 as the encoding")
    # A Mac may write й as two characters, which the fonts draw apart.
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, file: str) -> dict[str, Any]:
    # The parser's time grows as the square of a dotted key's length.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.count(".") > _MOST_DOTS:
            raise refusal(file, f"line {number} has more than {_MOST_DOTS} dots; break it up")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise refusal(file, _TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        raise refusal(file, f"{error}{_advice(text, str(error))}") from None
    except ValueError:
        raise refusal(file, "has a number too long to read") from None


def _advice(text: str, message: str) -> str:
    found = re.search(r"at line (\d+), column (\d+)", message)
    if not found:
        return ""
    line, column = text.split("\n")[int(found[1]) - 1], int(found[2]) - 1
    rest = line[column:]
    if rest.startswith(tuple("“”„«‘’")):
        return '; put text in straight quotes, "like this"'
    if line[:column].rstrip().endswith('"') and _REST_OF_A_TEXT.match(rest):
        return '; inside a text, write a straight quote as \\"'
    return "; type an ordinary space there" if rest.startswith("\xa0") else ""


def headings(text: str) -> set[tuple[str, str]]:
    """Return the (section, entry) pairs in the headings of TOML that cannot be parsed."""
    return set(_HEADING.findall(text))


def limit_faults(entry: Any) -> Iterator[Fault]:
    """Yield each place where an entry is too long or too deep, or has a control character."""
    effects = 0
    waiting: list[tuple[tuple[object, ...], Any]] = [((), entry)]
    while waiting:
        path, value = waiting.pop()
        if isinstance(value, str):
            if len(value) > MAX_TEXT:
                yield path, f"is longer than {MAX_TEXT} characters"
            elif not value.isprintable() and (odd := UNPRINTABLE.search(value)):
                yield path, f"has the character {odd[0]!r}, which cannot be shown"
        elif not isinstance(value, dict | list):
            continue
        elif len(path) >= MAX_NESTING:
            yield path[:1], _TOO_DEEP
            return
        elif len(value) > MAX_LIST:
            yield path, f"has more than {MAX_LIST} members"
        else:
            effects += isinstance(value, dict) and "do" in value
            parts = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [((*path, key), part) for key, part in parts]
    if effects > MAX_EFFECTS:
        yield (), f"has more than {MAX_EFFECTS} effects"
