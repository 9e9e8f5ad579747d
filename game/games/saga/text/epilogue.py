"""What became of Arkham, and of each seat.

Each seat has several things that could truly be said of it, the most telling first. It gets the
first that has not been said of another.
"""

from collections import Counter
from collections.abc import Iterator

from game.games.arkham.cards.terms import KINGDOM
from game.games.heroes.state import Sheet
from game.games.saga.state import Night, SagaState
from game.games.saga.text.cast import Cast
from game.text.grammar import sentences
from game.text.language import phrase

_OFTEN = 3
_ONE_NIGHT = {
    "sealed": phrase(
        "Arkham is still there. The six seals have been listed as historic paving, and under "
        "them {last} sleeps through the trams."
    ),
    "closed": phrase(
        "Arkham is still there, and has gone off doors. Far out in the dark {last} tries a "
        "handle now and then, and the town blames the plumbing."
    ),
    "banished": phrase(
        "Arkham was rebuilt, a little to the left. {last} does not come this way any more, and "
        "the crater is popular with skaters."
    ),
    "devoured": phrase(
        "Arkham is no longer on the railway timetable. {last} has the place now, and the "
        "letters come back damp."
    ),
    "world_ended": phrase(
        "Of Arkham there is nothing to tell, nor of Massachusetts, nor of Tuesday. {last} is "
        "awake. In the Kingdom they say that it was only a dream, and say it rather often."
    ),
}
_TWO_NIGHTS = {
    (True, True): phrase(
        "Twice the town was saved, and never noticed. {first} and {last} are not on speaking "
        "terms: each had been told that it would be easy."
    ),
    (False, True): phrase(
        "The town had been lost once already, and {first} still thinks so. Nobody has cared to "
        "write and explain."
    ),
    (True, False): phrase(
        "It had been saved once, and the medal was already ordered. {first} is said to take the "
        "news badly, having been first in the queue."
    ),
    (False, False): phrase(
        "It was the second time, too. {first} has a prior claim, and the case is expected to "
        "outlast the stars."
    ),
}
_ANY_HERO = (
    phrase(
        "{hero} went home, mended the roof, and tells the grandchildren that {hero:he|she} "
        "let the other one win."
    ),
    phrase(
        "{hero} came to a stone at a crossroads, read all three offers, and opened a tavern "
        "beside it."
    ),
    phrase("{hero} rode off to the next kingdom along, where the competition is thinner."),
    phrase("{hero} was at the feast too. The mead ran down {hero:his|her} chin, and none went in."),
)
_GONE = (
    phrase("Of {sleuth} they found a hat. It has not been possible to lift it."),
    phrase("{sleuth} is still on the electoral roll, and has twice been known to vote."),
    phrase(
        "{sleuth} did not come back, but on wet nights {hero} wakes up knowing the Boston "
        "timetable."
    ),
    phrase("{sleuth} left a diary. The last entry stops in mid-word, and is still getting longer."),
    phrase("{sleuth} owes three weeks' rent. The landlady holds seances about it."),
    phrase(
        "{sleuth} has no grave, so {hero} planted a birch, and cannot tell anyone whom it is for."
    ),
)
_ANY_SURVIVOR = (
    phrase("{sleuth} moved to Kansas, for the distance from the sea."),
    phrase("{sleuth} wrote it all down. The publisher liked it, but for the parts that happened."),
    phrase("{sleuth} is perfectly well, and takes off {sleuth:his|her} hat to birches."),
    phrase("{sleuth} sees a doctor on Thursdays. The doctor has begun to sleep badly."),
    phrase("{sleuth} never speaks of it, at length, to anyone who will stand a drink."),
)


def of_arkham(cast: Cast, saga: SagaState) -> str:
    first, last = saga.nights[0], saga.nights[-1]
    told = [_ONE_NIGHT["devoured" if last.ending == "gave_up" else last.ending]]
    if len(saga.nights) > 1:
        told.append(_TWO_NIGHTS[first.is_won, last.is_won])
    names = {
        "first": cast.ancient_one(first.ancient_one),
        "last": cast.ancient_one(last.ancient_one),
    }
    return sentences(cast.say(each, **names) for each in told)


def of_the_seats(cast: Cast, saga: SagaState) -> list[str]:
    said: Counter[str] = Counter()
    told = []
    for sheet in cast.road.state.sheets:
        first, last = (night.fates[sheet.seat] for night in (saga.nights[0], saga.nights[-1]))
        picked = [
            min(true, key=said.__getitem__)
            for true in (_of_a_hero(cast, sheet), _of_an_investigator(saga.nights, sheet.seat))
        ]
        said.update(picked)
        wins = [each.adventure for each in cast.road.state.results if each.winner == sheet.seat]
        keepsake = _keepsake(cast, sheet)
        facts = {
            "hero": cast.hero_of(sheet.seat),
            "sleuth": cast.investigator(last.investigator),
            "forerunner": cast.investigator(first.investigator),
            "tale": cast.tale(wins[0]) if wins else "",
            "companion": cast.names.of(sheet.companion).removeprefix("The ")
            if sheet.companion
            else "",
            "keepsake": cast.names.item(keepsake) if keepsake else "",
        }
        told.append(sentences(cast.say(each, **facts) for each in picked))
    return told


def _in_turn(lines: tuple[str, ...], rounds: int) -> tuple[str, ...]:
    """Return the lines rotated by the number of rounds, so that sagas seldom start alike."""
    first = rounds % len(lines)
    return lines[first:] + lines[:first]


def _keepsake(cast: Cast, sheet: Sheet) -> str | None:
    items, held = cast.road.catalogue.items, (*sheet.equipped, *sheet.inventory)
    return next((card for card in held if items[card].adventure == KINGDOM), None)


def _of_a_hero(cast: Cast, sheet: Sheet) -> Iterator[str]:
    state = cast.road.state
    wins = [each.winner == sheet.seat for each in state.results]
    if wins[-1]:
        yield _of_the_champion(wins, by_default=state.results[-1].ending == "round_limit")
        return
    if any(wins):
        yield phrase(
            "{hero} won {tale}, and holds that a saga ought to be judged by its best chapter."
        )
        yield phrase("{hero} has {tale} to look back on, and by now walks that way, head turned.")
    if sheet.falls >= _OFTEN and sheet.falls == max(each.falls for each in state.sheets):
        yield phrase(
            "{hero} was carried home so often that the horse now does the round by itself."
        )
    if _keepsake(cast, sheet):
        yield phrase(
            "{hero} keeps {keepsake} behind the icons, and will not say which side of the dream "
            "it came from."
        )
    if sheet.companion:
        yield phrase(
            "{hero} won no title, but the {companion} stayed on, which is more than titles do."
        )
    if all(sheet.level > each.level for each in state.rivals_of(sheet)):
        yield phrase(
            "{hero} ended up the mightiest of them all, and is much in demand for moving stoves."
        )
    if sheet.falls:
        yield phrase("{hero} has a scar that forecasts rain in Massachusetts.")
    else:
        yield phrase(
            "{hero} came through without a single fall, and the singers have never forgiven it."
        )
    yield from _in_turn(_ANY_HERO, state.results[-1].rounds)


def _of_the_champion(wins: list[bool], by_default: bool) -> str:
    if by_default:
        return phrase(
            "{hero} became the Hero of Heroes because it was getting dark. The statue shows "
            "{hero:him|her} about to do something."
        )
    if all(wins):
        return phrase(
            "{hero} won every tale there was and became the Hero of Heroes. {hero:He|She} got "
            "half the kingdom, and it turned out to be the half with the marsh."
        )
    if any(wins[:-1]):
        return phrase(
            "{hero} won {tale}, won again when it counted, and is the Hero of Heroes. Children "
            "are told to be like {hero:him|her}, and are sick of it."
        )
    return phrase(
        "{hero} won nothing until the very end, and so is the Hero of Heroes. {hero:He|She} now "
        "says that this was the plan."
    )


def _of_an_investigator(nights: tuple[Night, ...], seat: int) -> Iterator[str]:
    first, last = nights[0].fates[seat], nights[-1].fates[seat]
    is_a_successor = len(nights) > 1 and first.devoured
    if last.devoured or nights[-1].ending in ("world_ended", "gave_up"):
        if is_a_successor:
            yield phrase(
                "{sleuth} went where {forerunner} had gone before. They have much to discuss."
            )
        if last.gate_trophies:
            yield phrase("{sleuth} knew how to shut a gate, and shut the last from the wrong side.")
        yield from _in_turn(_GONE, nights[-1].rounds)
        return
    if is_a_successor:
        yield phrase(
            "{sleuth} took the room where {forerunner} used to live, and leaves the wardrobe be."
        )
    if last.gate_trophies > 1:
        yield phrase("{sleuth} shut gate after gate, and to this day cannot pass an open cupboard.")
    elif last.gate_trophies:
        yield phrase("{sleuth} keeps what is left of a gate in a biscuit tin. It hums before rain.")
    if len(nights) > 1 and first.investigator == last.investigator:
        yield phrase("{sleuth} lived through both nights, and no insurer will return the calls.")
    if not last.gate_trophies:
        yield phrase("{sleuth} came away with no gate to show for it, but with the same shadow.")
    yield from _in_turn(_ANY_SURVIVOR, nights[-1].rounds)
