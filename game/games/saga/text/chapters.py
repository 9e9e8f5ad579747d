"""The story so far, and how each chapter stands."""

from typing import assert_never

from game.games.heroes.state import Result
from game.games.saga.state import Night, SagaState
from game.games.saga.text.cast import Cast
from game.text.grammar import all_of, sentences
from game.text.language import Language


def place(say: Language, number: object, length: object) -> str:
    return say("Chapter {number} of {length}", number=number, length=length)


def subject(cast: Cast, number: int, name: str) -> str:
    return cast.names.of(name) if number % 2 else cast.ancient_one(name)


def heading(cast: Cast, number: int, name: str) -> str:
    title = subject(cast, number, name)
    if number % 2:
        return cast.say("Chapter {number}: {title}", number=number, title=title)
    return cast.say("Chapter {number}: the night of {title}", number=number, title=title)


def story(cast: Cast, saga: SagaState) -> list[str]:
    """Return a paragraph for each chapter that is behind, and one that opens the present."""
    results, told = cast.road.state.results, []
    for index in range(saga.chapter - 1):
        nth = index // 2
        is_night = index % 2
        told.append(_night(cast, saga.nights[nth]) if is_night else _won(cast, results[nth], nth))
    return [*told, _opening(cast, saga)]


def _won(cast: Cast, result: Result, nth: int) -> str:
    say, hero, tale = cast.say, cast.hero_of(result.winner), cast.tale(result.adventure)
    if result.ending == "round_limit":
        return say(
            "Nobody managed to finish {tale}. When the Prince tired of waiting, he rewarded "
            "{hero:whom}, who was standing straightest.",
            tale=tale,
            hero=hero,
        )
    if nth:
        return say(
            "Then came {tale}, and {hero} got to the end of it first, though {hero:he|she} had "
            "not been sleeping well.",
            tale=tale,
            hero=hero,
        )
    return say(
        "It began with {tale}. The glory went to {hero:whom}, who has since improved the story "
        "a good deal.",
        tale=tale,
        hero=hero,
    )


def _night(cast: Cast, night: Night) -> str:
    say, name = cast.say, cast.ancient_one(night.ancient_one)
    match night.ending:
        case "sealed":
            told = say("In Arkham the sixth seal was set in time, and {name} sleeps on.", name=name)
        case "closed":
            told = say(
                "In Arkham every last gate was shut, and {name} is left on the doorstep.", name=name
            )
        case "banished":
            told = say(
                "In Arkham it came to blows, and {name} is now somewhere else, thinking it over.",
                name=name,
            )
        case "devoured" | "gave_up":
            return say(
                "In Arkham nobody lived to see the morning. {name} is awake, and has noticed "
                "where the dreamers came from.",
                name=name,
            )
        case "world_ended":
            return say(
                "In Arkham the world ended. The Kingdom was never quite part of it and got off "
                "with a draught, but {name} is awake, and the draught is from that side.",
                name=name,
            )
        case _:
            assert_never(night.ending)
    lost = [
        cast.investigator(each.investigator, seat).name
        for seat, each in enumerate(night.fates)
        if each.devoured
    ]
    return sentences(
        [told, say("Not at breakfast: {names}.", names=all_of(say, lost)) * bool(lost)]
    )


def _opening(cast: Cast, saga: SagaState) -> str:
    say = cast.say
    if saga.chapter == 1:
        return say(
            "Every hero of the Thrice-Nine Kingdom has the same bad dream: a wet town, a hat, and "
            "a door that should have stayed shut. In Arkham, Massachusetts, certain people dream "
            "of birches. Each side is sure that it is the one awake.\n\nFor now it is morning, "
            "the Prince has an errand, and the tale is called {tale}.",
            tale=cast.tale(saga.subject),
        )
    if saga.is_night and saga.chapter == 2:
        return say(
            "After the feast the heroes sleep like the dead, and wake in overcoats. It is raining "
            "in Arkham, and under the rain something is turning over: {name}.",
            name=cast.ancient_one(saga.subject),
        )
    if saga.is_night:
        return say(
            "They sit up as late as they can, but sleep comes, and Arkham is there again with "
            "every lamp in its place, as dreams will be. Only the name in the cellars is new: "
            "{name}.",
            name=cast.ancient_one(saga.subject),
        )
    if saga.chapter == saga.length:
        return say(
            "A cock crows. One tale is left, {tale}, and the Prince has had a single chair "
            "gilded: whoever wins it is the Hero of Heroes.",
            tale=cast.tale(saga.subject),
        )
    return say(
        "The heroes wake on the stove, feeling for their hats. The Junk Dealer is already in the "
        "yard, and behind him waits {tale}.",
        tale=cast.tale(saga.subject),
    )


def outcome(say: Language, night: Night) -> str:
    return say("The town is saved") if night.is_won else say("The town is lost")


def standing(cast: Cast, saga: SagaState, number: int) -> str:
    """Return how a finished chapter came out, or an unfinished one's place in the saga."""
    nth = (number - 1) // 2
    if number >= saga.chapter:
        return place(cast.say, number, saga.length)
    if number % 2:
        return cast.say("Won by {hero}", hero=cast.hero_of(cast.road.state.results[nth].winner))
    return outcome(cast.say, saga.nights[nth])
