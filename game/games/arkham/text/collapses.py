"""Warnings that an option, or a failed check, would take an investigator's last point."""

from textwrap import shorten

from game.engine import Option
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.fates import Fate, fate_of_choosing
from game.games.arkham.text.names import Names
from game.text.clauses import YOU, Clause
from game.text.grammar import sentences
from game.text.language import Language, phrase
from game.text.wording import Label

_LONGEST_TITLE = 36
_TITLES: dict[Fate, str] = {
    "insane": phrase("{option}: insane!"),
    "unconscious": phrase("{option}: unconscious!"),
    "devoured": phrase("{option}: devoured!"),
}
_COMMANDS: dict[Fate, str] = {
    "insane": phrase("go insane"),
    "unconscious": phrase("pass out"),
    "devoured": phrase("be devoured"),
}


def befalls(say: Language, fate: Fate) -> str:
    """Return the fate as something that is about to happen to the reader."""
    return {
        "insane": say("you go insane"),
        "unconscious": say("you pass out"),
        "devoured": say.within("a warning", "you are devoured"),
    }[fate]


def collapsing(say: Language, fate: Fate | None) -> list[Clause]:
    """Return the clause that follows a loss, if the loss fells him."""
    return [Clause(say(_COMMANDS[fate]), YOU)] if fate else []


def warning_title(say: Language, warning: str, title: str) -> str:
    """Return the warning with the option's title in it, cut short to fit a button."""
    room = _LONGEST_TITLE - len(say(warning, option=""))
    return say(warning, option=shorten(title, room, placeholder="…"))


def with_warning(names: Names, question: qs.Question, option: Option, label: Label) -> Label:
    """Return the label, with a warning in its title too: a small button shows nothing else."""
    say, fate = names.say, fate_of_choosing(names.position, question, option)
    if fate is None:
        return label
    title = warning_title(say, _TITLES[fate], label.title)
    if isinstance(option, op.Wield):
        futile = say(
            "It takes your last Sanity: {fate} before you can attack.", fate=befalls(say, fate)
        )
        return Label(title, futile)
    warning = say("It takes your last point: {fate}.", fate=befalls(say, fate))
    sheet = names.state.sheets[option.seat]
    if (
        fate == "insane"
        and isinstance(question, qs.Ward)
        and question.vital == "stamina"
        and question.amount >= sheet.stamina
    ):
        warning += " " + say("If you lose your last Stamina too, you are devoured.")
    return Label(title, sentences([warning, label.detail]))
