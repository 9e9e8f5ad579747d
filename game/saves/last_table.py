"""How a game was last set up, as the settings remember it."""

from typing_extensions import TypedDict

from game.engine import Setup


class LastSeat(TypedDict):
    name: str
    bot: str | None
    picks: dict[str, str]


class LastTable(TypedDict):
    seats: list[LastSeat]
    options: list[str]
    picks: dict[str, str]
    rewinds: bool


def remembered(setup: Setup) -> LastTable:
    seats = [LastSeat(name=it.name, bot=it.bot, picks=dict(it.picks)) for it in setup.seats]
    return LastTable(
        seats=seats, options=list(setup.options), picks=dict(setup.picks), rewinds=setup.rewinds
    )
