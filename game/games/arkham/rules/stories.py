"""The course of a personal story: how it is dealt, advances, and ends."""

from game.engine import Flow
from game.games.arkham.cards.stories import STORIES, Step
from game.games.arkham.cards.traits import Moment
from game.games.arkham.events import StoryBegan, StoryEnded, StoryPursued, StoryTurned
from game.games.arkham.quests import is_its_deed, next_step
from game.games.arkham.rules.table import ArkhamTable, Origin
from game.games.arkham.state import Sheet


def begin_story(table: ArkhamTable, sheet: Sheet) -> None:
    """Deal a newcomer his story, if he has one. The final battle leaves no time for it."""
    state, stories = table.state, table.catalogue.stories
    if STORIES not in state.options or state.waking:
        return
    own = [
        name
        for name, story in stories.items()
        if story.investigator == sheet.who and story.needs in (None, *state.options)
    ]
    if own:
        name = table.pick("stories", sorted(own)) if own[1:] else own[0]
        table.emit(StoryBegan(sheet.seat, name, max(1, state.round) + stories[name].rounds - 1))


def notice(
    table: ArkhamTable, moment: Moment, sheet: Sheet, space: str, foe: str | None
) -> Flow[None]:
    """Count something that has happened to him in this space for his story, or against it."""
    step, quest = next_step(table, sheet), sheet.quest
    if not (step and quest):
        return
    if is_its_deed(table, sheet, step, moment, space, foe):
        yield from advance(table, sheet, step, space)
    elif table.catalogue.stories[quest.card].fails_on == moment:
        _end(table, sheet, fulfilled=False)


def advance(table: ArkhamTable, sheet: Sheet, step: Step, space: str) -> Flow[None]:
    """Count one success at his present step."""
    quest = sheet.quest
    assert quest
    if len(quest.done) + 1 < step.needed:
        table.emit(StoryPursued(sheet.seat, quest.card, space))
        return
    if quest.step + 1 < len(table.catalogue.stories[quest.card].steps):
        table.emit(StoryTurned(sheet.seat, quest.card))
    else:
        _end(table, sheet, fulfilled=True)
    yield from table.resolve(step.then, Origin(quest.card, sheet))


def fail_overdue_stories(table: ArkhamTable) -> None:
    for sheet in table.state.in_turn_order():
        if sheet.quest and next_step(table, sheet):
            too_late = table.catalogue.stories[sheet.quest.card].fails_when
            if sheet.quest.due <= table.state.round or (too_late and table.holds(too_late, sheet)):
                _end(table, sheet, fulfilled=False)


def _end(table: ArkhamTable, sheet: Sheet, fulfilled: bool) -> None:
    assert sheet.quest
    name = sheet.quest.card
    story = table.catalogue.stories[name]
    table.emit(StoryEnded(sheet.seat, name, fulfilled, story.gift if fulfilled else story.grief))
