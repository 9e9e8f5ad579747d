"""Where the table waits for a person, and how much it shows of the bots."""

from typing import NamedTuple

from game.saves import Settings


class Pacing(NamedTuple):
    """It changes what is asked and shown, and never the log. As it stands it hides nothing."""

    pause_for_rolls: bool = False
    pause_at_cards: bool = True
    asks_routine: bool = True
    """Whether a person is asked even where one answer is the obvious one."""
    bots_in_brief: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "Pacing":
        return cls(
            settings.pause_before_rolls,
            settings.pause_at_cards,
            settings.ask_routine,
            settings.bot_turns == "brief",
        )
