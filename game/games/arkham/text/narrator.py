"""All the words of Arkham Gates that the window asks for."""

from collections.abc import Sequence

from game.engine import Chosen, Seat
from game.games.arkham.cards.stories import Step
from game.games.arkham.careers import Career
from game.games.arkham.events import ArkhamEvent, ShowdownBegan
from game.games.arkham.position import Position
from game.games.arkham.questions import Question
from game.games.arkham.rules.setup import OPTIONS
from game.games.arkham.state import Pending, Sheet, SkillCheck, Waking
from game.games.arkham.text import (
    accounts,
    acts,
    chains,
    endings,
    faces,
    fight_labels,
    labels,
    ladder,
    log,
    motives,
    moving,
    questions,
    reasons,
    story_faces,
)
from game.games.arkham.text.epilogues import Epilogue, epilogues
from game.games.arkham.text.explanations import explain, glossary
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import check_title, term
from game.games.arkham.text.traits import traits
from game.text.language import Language
from game.text.narrator import BaseNarrator, GameText
from game.text.wording import Face, Label, Remark

_TEXT = GameText[Names, ArkhamEvent, Question](
    term=term,
    explain=explain,
    glossary=glossary,
    why=motives.why,
    line=log.line,
    question=questions.question,
    option=labels.label,
    reason=reasons.reason,
    ending=endings.ending,
)


class Narrator(BaseNarrator[Names, ArkhamEvent, Question]):
    def __init__(self, say: Language, position: Position, seats: Sequence[Seat] = ()) -> None:
        """Word this position. People who have named their `seats` are called by those names."""
        super().__init__(Names(say, position, seats), _TEXT)

    def face(self, id: str, sheet: Sheet | None = None) -> Face:
        """Return any entry's face. A monster's figures are as this investigator meets them."""
        return faces.face(self._names, id, sheet)

    def gate_face(self, marker: str) -> Face:
        return faces.gate_face(self._names, marker)

    def while_asleep(self, ancient_one: str) -> list[str]:
        """Return the rules that an Ancient One brings to the town before it wakes."""
        return traits(self._names, self._names.catalogue.ancient_ones[ancient_one])

    def what_awaits(self, sheet: Sheet) -> list[str]:
        """Return what happens if his move ends where he stands."""
        return moving.what_awaits(self._names, sheet)

    def in_full(self, who: str) -> str:
        return self._names.in_full(who)

    def step_rule(self, step: Step) -> str:
        return story_faces.step_rule(self._names, step)

    def epilogues(self) -> list[Epilogue]:
        return list(epilogues(self._names))

    def accounts(self, careers: Sequence[Career]) -> list[accounts.Told]:
        return accounts.accounts(self._names, careers)

    def when_due(self, pending: Pending) -> str:
        return chains.when_due(self._names, pending)

    def level_title(self) -> str:
        return ladder.level_title(self._say, self._names.state.level)

    def setup_option(self, name: str) -> tuple[str, str]:
        """Return the title and the description of one of the setup screen's options."""
        if name in OPTIONS:
            return self.term(name), self.explain(name)
        town = self._names.catalogue.towns[name]
        return self._say.text(town.name), self._say.text(town.story)

    def remark(self, chosen: Chosen, after: ArkhamEvent | None) -> Remark | None:
        """Return why a bot moved, given the position that it moved in and the latest event."""
        return motives.remark(self._names, chosen, after)

    def halt_warning(self, question: Question) -> str:
        return fight_labels.halt_warning(self._names, question)

    def check_title(self, check: SkillCheck) -> str:
        return check_title(self._say, check.kind, check.skill)

    def waking(self, reason: Waking) -> str:
        return endings.waking(self._say, reason)

    def reckoning(self, began: ShowdownBegan) -> str:
        return acts.reckoning(self._names, began)

    def act_and_rule(self) -> Label:
        return acts.act_and_rule(self._names)

    def coming_attack(self) -> str:
        return acts.attack_in_words(self._names)

    def is_deadly(self, sheet: Sheet) -> bool:
        return acts.is_deadly(self._names, sheet)
