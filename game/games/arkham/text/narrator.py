"""The one door to Arkham's words."""

from game.engine import Barred, Chosen, Option
from game.games.arkham.events import ArkhamEvent
from game.games.arkham.position import Position
from game.games.arkham.questions import Question
from game.games.arkham.rules.setup import OPTIONS
from game.games.arkham.state import Sheet, SkillCheck, Waking
from game.games.arkham.text import endings, faces, labels, log, motives, questions, reasons
from game.games.arkham.text.explanations import explain, glossary
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import check_title, term
from game.text.bots import offer_labels
from game.text.glossary import Glossary
from game.text.language import Language
from game.text.wording import Face, Label, Line, Remark


class Narrator:
    """Cheap to make: it reads the position afresh at every call."""

    def __init__(self, say: Language, position: Position) -> None:
        self._say = say
        self._names = Names(say, position)

    def name(self, id: str) -> str:
        """Of an entry, a space, a gate marker or a `Rule`."""
        return self._names.of(id)

    def face(self, id: str, sheet: Sheet | None = None) -> Face:
        """Of any entry. A monster's figures are those that this investigator would meet."""
        return faces.face(self._names, id, sheet)

    def gate_face(self, marker: str) -> Face:
        return faces.gate_face(self._names, marker)

    def term(self, word: str) -> str:
        """The capitalised name of one of the rules' words, such as "will" or "outskirts"."""
        return term(self._say, word)

    def explain(self, word: str) -> str:
        return explain(self._say, word)

    def setup_option(self, name: str) -> tuple[str, str]:
        """Return the title and the description of one of the setup screen's options."""
        if name in OPTIONS:
            return self.term(name), self.explain(name)
        town = self._names.catalogue.towns[name]
        return self._say.text(town.name), self._say.text(town.story)

    def glossary(self) -> Glossary:
        return glossary(self._say)

    def line(self, event: ArkhamEvent) -> Line | None:
        """The position must be the one just before the event. Bookkeeping has no line."""
        return log.line(self._names, event)

    def remark(self, chosen: Chosen, after: ArkhamEvent | None) -> Remark | None:
        """On a bot's move, in the position that it was made in, `after` the latest event."""
        return motives.remark(self._names, chosen, after, offer_labels(self._names.catalogue))

    def why(self, option: Option, motive: str) -> str:
        return motives.why(self._say, option, motive)

    def question(self, question: Question) -> str:
        return questions.question(self._names, question)

    def option(self, question: Question, option: Option) -> Label:
        return labels.label(self._names, question, option)

    def halt_warning(self, question: Question) -> str:
        return labels.halt_warning(self._names, question)

    def reason(self, barred: Barred) -> str:
        return reasons.reason(self._names, barred)

    def check_title(self, check: SkillCheck) -> str:
        return check_title(self._say, check.kind, check.skill)

    def ending(self) -> tuple[str, str]:
        """A headline and a closing paragraph. The game must be over."""
        return endings.ending(self._names)

    def waking(self, reason: Waking) -> str:
        return endings.waking(self._say, reason)
