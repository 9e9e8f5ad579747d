"""The end of the tale: the Hero of Heroes at the Prince's table."""

from game.games.heroes.text.names import Names
from game.text.grammar import capital, sentences


def banquet(names: Names) -> tuple[str, str]:
    say, winner = names.say, names.state.results[-1].winner
    headline = say("{who} is the Hero of Heroes!", who=names.subject(winner))
    told = [
        _toast(names, winner),
        _record(names, winner),
        _company(names, winner),
        say("The feast lasts three days. The bill arrives on the fourth."),
    ]
    return capital(headline), sentences(told)


def _toast(names: Names, winner: int) -> str:
    say, whom = names.say, names.whom(winner)
    if names.state.results[-1].ending == "round_limit":
        return say(
            "The deed never did get done, but the geese were already roasted, so the Prince seats "
            "{whom} at his right hand for looking the most like a hero.",
            whom=whom,
        )
    return say(
        "The Prince seats {whom} at his right hand, and gets the name right at the second attempt.",
        whom=whom,
    )


def _record(names: Names, winner: int) -> str:
    say, falls = names.say, names.state.sheets[winner].falls
    if not falls and names.is_woman(winner):
        return say("She never fell once, and the singers are having to make something up.")
    if not falls:
        return say("He never fell once, and the singers are having to make something up.")
    return say.plural(
        "The song has forty verses, and leaves out the fall.",
        "The song has forty verses, and leaves out the {n} falls.",
        falls,
    )


def _company(names: Names, winner: int) -> str:
    say, state = names.say, names.state
    rivals = state.rivals_of(state.sheets[winner])
    if not rivals:
        return say("That nobody else entered is not thought worth mentioning.")
    if earlier := [each.winner for each in state.results if each.winner != winner]:
        return say(
            "{who} keeps bringing up an earlier adventure, and is passed the turnips.",
            who=names.subject(earlier[-1]),
        )
    proudest = max(rivals, key=lambda sheet: sheet.glory)
    if proudest.glory > state.sheets[winner].glory:
        return say(
            "{who} has more Glory put by than the winner, and lets both neighbours know it.",
            who=names.subject(proudest.seat),
        )
    unluckiest = max(rivals, key=lambda sheet: sheet.falls)
    if unluckiest.falls:
        return say(
            "{who}, who knows the way back to Start better than anyone, is given a cushion.",
            who=names.subject(unluckiest.seat),
        )
    return say("The others, down by the door, agree that it was all in the dice.")
