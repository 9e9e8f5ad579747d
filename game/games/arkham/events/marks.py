"""Personal stories and scars, which leave their marks on an investigator."""

from game.engine import fact, replace
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, Quest, StoryEnd


@fact("story_began")
class StoryBegan(ArkhamEvent):
    seat: int
    card: str
    due: int

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].quest = Quest(self.card, self.due)


@fact("story_pursued")
class StoryPursued(ArkhamEvent):
    """He has done a step once, and must do it again."""

    seat: int
    card: str
    space: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        assert sheet.quest
        sheet.quest = replace(sheet.quest, done=(*sheet.quest.done, self.space))


@fact("story_turned")
class StoryTurned(ArkhamEvent):
    """He has finished a step, and the next begins."""

    seat: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        assert sheet.quest
        sheet.quest = replace(sheet.quest, step=sheet.quest.step + 1, done=())


@fact("story_ended")
class StoryEnded(ArkhamEvent):
    seat: int
    story: str
    fulfilled: bool
    card: str
    """The gift or the grief."""

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.quest, sheet.story_end = None, StoryEnd(self.story, self.fulfilled)
        sheet.marks += (self.card,)


@fact("scar_taken")
class ScarTaken(ArkhamEvent):
    seat: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].marks += (self.card,)


@fact("scar_reopened")
class ScarReopened(ArkhamEvent):
    """He has drawn a scar that he already bears, and is about to be devoured."""

    seat: int
    card: str


@fact("past_recalled")
class PastRecalled(ArkhamEvent):
    """He brings his marks from an earlier night. A story that ended then is not lived again."""

    seat: int
    marks: tuple[str, ...]
    story_end: StoryEnd | None

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.marks = self.marks
        if self.story_end:
            sheet.quest, sheet.story_end = None, self.story_end


@fact("retired")
class Retired(ArkhamEvent):
    """He gives up the case. His successor arrives in the same step."""

    seat: int
