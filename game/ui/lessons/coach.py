"""Where a lesson has got to."""

from collections.abc import Sequence

from game.ui.lessons.script import CoachCue


class Coach:
    """Tracks a lesson's cues by how much of the log has been played, so an undo needs no care."""

    def __init__(self, cues: Sequence[CoachCue]) -> None:
        self.cues = cues
        self._heard = 0
        """How many cues the player has gone on from."""

    def due(self, played: int) -> list[CoachCue]:
        """Return the cues left to show after so many records.

        A move is asked for until it is made.
        """
        return [
            cue
            for number, cue in enumerate(self.cues)
            if cue.place == played and (number >= self._heard or cue.option)
        ]

    def go_on_from(self, cue: CoachCue) -> None:
        self._heard = self.cues.index(cue) + 1

    def progress(self, played: int) -> float:
        behind = sum(cue.place < played for cue in self.cues)
        return max(behind, self._heard) / len(self.cues)
