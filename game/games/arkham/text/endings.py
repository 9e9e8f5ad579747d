"""Why the Ancient One woke, and how the story ends."""

from typing import assert_never

from game.games.arkham.state import Ending, Waking
from game.games.arkham.text.names import Names
from game.text.language import Language


def waking(say: Language, reason: Waking) -> str:
    match reason:
        case "doom":
            return say("The doom track is full.")
        case "gates":
            return say("Too many gates stand open at once.")
        case "no_gate_marker":
            return say("A gate had to open, and no gate marker was left.")
        case "empty_cup":
            return say("A monster had to appear, and the cup was empty.")
        case "overrun":
            return say("Terror is at its height, and monsters have overrun the town.")
        case "uprising":
            return say("The uprising has begun, and its call has been heard.")
        case _:
            assert_never(reason)


def headline(say: Language, ending: Ending) -> str:
    match ending:
        case "sealed":
            return say("Arkham is sealed")
        case "closed":
            return say("The last gate is shut")
        case "banished":
            return say("The Ancient One is driven back")
        case "devoured":
            return say("Nobody is left")
        case "world_ended":
            return say("The world ends")
        case "gave_up":
            return say("You lay down your arms")
        case _:
            assert_never(ending)


def ending(names: Names) -> tuple[str, str]:
    say, state = names.say, names.state
    if state.ending is None:
        raise ValueError("the game is not over, so it has no ending yet")
    name = names.of(state.ancient_one)
    return headline(say, state.ending), _epilogue(say, state.ending, name)


def _epilogue(say: Language, ending: Ending, name: str) -> str:
    match ending:
        case "sealed":
            return say(
                "The sixth sign is cut, and a hum that you had long stopped hearing ceases. "
                "Somewhere {name} turns over and sleeps on. The Advertiser blames the season's "
                "troubles on marsh gas. Every spring, for the rest of your life, you will walk "
                "round six places in town with a chisel in your pocket, just to be sure.",
                name=name,
            )
        case "closed":
            return say(
                "The last gate shrinks to a slit, then to a bright thread, then to a crack in the "
                "plaster. Nothing comes through. Toward morning a milk cart rattles down the "
                "street, and you find that you are crying. {name} will wait for other stars; it "
                "has the time. You have today, and it looks like being fine.",
                name=name,
            )
        case "banished":
            return say(
                "It cannot be killed, but nobody had ever hurt it before. {name} draws back out "
                "of the world like a hand from a stove, and the sky closes over the place. Half "
                "of Arkham will have to be rebuilt, and the insurers are calling it a hurricane. "
                "You do not correct them. You sleep with the light on, but you sleep.",
                name=name,
            )
        case "devoured":
            return say(
                "You stood in its way, which is more than was asked of anyone, and it took "
                "{name} some minutes to get past. Then the street lamps go out, from the river "
                "upward. The morning train from Boston stops where the rails do, and the driver "
                "climbs down to see what has become of the town. He should have stayed in the cab.",
                name=name,
            )
        case "world_ended":
            return say(
                "There is no last trumpet. {name} is awake, and the world turns out to have been "
                "the sort of thing that cannot go on once that is so. The church clock begins to "
                "strike, and between one stroke and the next there ceases to be a church, a "
                "town, or anyone who is counting.",
                name=name,
            )
        case "gave_up":
            return say(
                "Nobody says it. One of you sits down on the kerb, and then the others do, and a "
                "last cigarette goes along the row. It is a great relief to have nothing more to "
                "do. {name} comes on over the roofs without hurrying, and you find that you can "
                "look at it quite steadily. In its way, it is worth seeing.",
                name=name,
            )
        case _:
            assert_never(ending)
