"""The words of planning: the risks of a move, and what the next Mythos card may bring."""

from collections.abc import Callable, Iterator

from game.games.arkham.mythos_forecast import Outcome
from game.games.arkham.options import Drive, Walk
from game.games.arkham.risks import Meeting, Risks
from game.games.arkham.state import Sheet
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.moving import way_of
from game.games.arkham.text.names import Names
from game.text.clauses import paragraphs
from game.text.grammar import sentence
from game.text.language import Language
from game.text.wording import Label

Percent = Callable[[float], str]


def journey(
    names: Names, sheet: Sheet, option: Walk | Drive, risks: Risks, percent: Percent
) -> Iterator[str]:
    """Yield the way and then each of its risks, in the order in which he would meet them."""
    say = names.say
    drive = say("drive there, in place of your move")
    yield sentence(way_of(names, sheet, option) if isinstance(option, Walk) else drive)
    for meeting in risks.on_the_way:
        yield _in_the_way(names, meeting, percent)
    if risks.patrol is not None:
        yield say("A patrol: {chance} to escape arrest.", chance=percent(risks.patrol))
    for meeting in risks.at_the_end:
        yield say(
            "{monster} waits there: {evade} to evade, {win} to win a fight.",
            monster=names.of(meeting.kind),
            evade=percent(meeting.evade),
            win=percent(meeting.win),
        )
    if risks.gate:
        yield say("The gate there pulls you {to}.", to=names.through(risks.gate))
    for card, trigger in risks.triggers:
        yield from paragraphs(say, Voice(names).tell(trigger.then), f"{names.of(card)}:")
    if sheet.explored:
        yield sentence(say("you will have to explore this gate again"))
    if risks == Risks((), (), None, None, ()):
        yield say("The way is clear.")


def _in_the_way(names: Names, meeting: Meeting, percent: Percent) -> str:
    say = names.say
    odds = say(
        "{monster} is in the way, {at}: {chance} to slip past.",
        monster=names.of(meeting.kind),
        at=names.at(meeting.space),
        chance=percent(meeting.evade),
    )
    if not meeting.damage:
        return f"{odds} {say('Fail, and you stop there to fight.')}"
    cost = say.plural(
        "Fail, and you lose {n} Stamina and stop there to fight.",
        "Fail, and you lose {n} Stamina and stop there to fight.",
        meeting.damage,
    )
    return f"{odds} {cost}"


def omen(say: Language, outcome: Outcome) -> Label:
    """Return an outcome's one word for the board, and its meaning."""
    return {
        "opens": Label(
            say.within("omen", "gate"), say("The next Mythos card may open a gate here.")
        ),
        "surges": Label(
            say.within("omen", "surge"),
            say("The next Mythos card may strike this gate, and monsters would surge from all."),
        ),
        "holds": Label(
            say.within("omen", "holds"),
            say("The next Mythos card may strike here, and the seal would hold."),
        ),
        "bursts": Label(
            say.within("omen", "bursts"),
            say("The next Mythos card may burst this seal and open a gate."),
        ),
        "wakes": Label(
            say.within("omen", "wakes"),
            say("The next Mythos card may open a gate here, and that would wake the Ancient One."),
        ),
    }[outcome]
