"""Reading the arguments that are more than a number or a path."""

import re
from collections.abc import Collection, Iterable

from typer import BadParameter

SMALLEST_PICTURE = (1200, 640)
LARGEST_PICTURE = (7680, 4320)


def require_known(flag: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise BadParameter(f"{name!r} is not one of: {', '.join(known)}", param_hint=flag)


def parse_seats(text: str, allowed: range) -> range:
    found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text.strip())
    seats = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not seats:
        raise BadParameter(f"{text!r} is not a number, or a range like 1-4", param_hint="--seats")
    if seats[0] not in allowed or seats[-1] not in allowed:
        message = f"the game is for {allowed[0]} to {allowed[-1]} seats, not {text}"
        raise BadParameter(message, param_hint="--seats")
    return seats


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text.strip().lower())
    if not found:
        raise BadParameter(f"{text!r} is not a size like 1920x1080", param_hint="--size")
    size = int(found[1]), int(found[2])
    bounds = zip(SMALLEST_PICTURE, size, LARGEST_PICTURE, strict=True)
    if not all(least <= side <= most for least, side, most in bounds):
        span = "{}x{} and {}x{}".format(*SMALLEST_PICTURE, *LARGEST_PICTURE)
        raise BadParameter(f"{text} is not between {span}", param_hint="--size")
    return size


def parse_picks(
    picks: Iterable[str], seat_keys: Iterable[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Return the table's picks and a seat's. The rules say which keys and values they know."""
    for pick in picks:
        if not all(pick.partition("=")):
            raise BadParameter(f"{pick!r} is not KEY=VALUE", param_hint="--pick")
    tables = dict(pick.partition("=")[::2] for pick in picks)
    seats = {key: tables.pop(key) for key in seat_keys if key in tables}
    return tables, seats
