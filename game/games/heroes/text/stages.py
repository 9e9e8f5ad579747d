"""The log of a goal's stages."""

from game.games.heroes import events as ev
from game.games.heroes.cards.goals.base import marks_of
from game.games.heroes.text.names import Names


def stage(names: Names, event: ev.GoalMarked) -> str:
    """Return what a hero has done for the goal, unless another line tells it."""
    say, position = names.say, names.position
    done = marks_of(position, event.seat, event.mark) + 1
    needed = position.goal.progress(position, event.seat)[0].needed
    match event.mark:
        case "band":
            return say("thins out the band: {done} of {needed}", done=done, needed=needed)
        case "trophy":
            return say("is a Trophy nearer the goal")
        case "grab" if done < needed:
            return say(
                "cannot hold on, but the grab counts: {done} of {needed}", done=done, needed=needed
            )
        case "item":
            return say("lays hands on what everybody is after")
        case "blood":
            return say("earns the credit for wounding so great a foe")
    return ""
