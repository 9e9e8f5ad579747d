"""What the next step of his personal story is worth to one investigator."""

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.values.effects import AVERAGE
from game.games.arkham.bots.values.part import Part
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.conditions import Holding
from game.games.arkham.cards.stories import Deed, Step
from game.games.arkham.cards.terms import SKILLS
from game.games.arkham.odds import chance_to_pass, skill_check
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.quests import (
    is_its_deed,
    next_step,
    rounds_left,
    times_left,
)
from game.games.arkham.rules.story_tasks import task_at


class StoryValues(Part):
    @lazy
    def step(self) -> Step | None:
        return next_step(self.outlook, self.sheet)

    @lazy
    def stake(self) -> float:
        """Return the worth of one success: an even share of what hangs on the story's end."""
        quest, outlook = self.sheet.quest, self.outlook
        if not (quest and self.step):
            return 0
        wanting = times_left(outlook, self.sheet)
        if wanting > rounds_left(outlook, self.sheet):
            return 0
        story, marks = self.catalogue.stories[quest.card], self.me.marks
        swing = w.STORY + marks.worth(story.gift) - marks.worth(story.grief)
        swing += sum(AVERAGE.worth(step.then) for step in story.steps[quest.step :])
        return swing / wanting

    def deed(self, moment: Deed, space: str, foe: str | None = None) -> float:
        """Return what it would do for his story if this happened to him in that space."""
        step, outlook, sheet = self.step, self.outlook, self.sheet
        if not (step and sheet.quest):
            return 0
        if is_its_deed(outlook, sheet, step, moment, space, foe):
            return self.stake
        return -self.stake if self.catalogue.stories[sheet.quest.card].fails_on == moment else 0

    def coming_by(self, what: Holding | None) -> float:
        """Return what one more such thing is worth to a story that has him give them up."""
        return self.stake * w.MEANS_OF_A_STORY if what and self._short_of(what) > 0 else 0

    def parting_with(self, what: Holding) -> float:
        """Return what it costs his story to have one such thing fewer."""
        return self.stake * w.MEANS_OF_A_STORY if self._short_of(what) >= 0 else 0

    def savings(self, held: int, left: int) -> float:
        """Return what a change in his money does for a task that he is saving for."""
        price = self.step.cost.money if self.step else 0
        return self.stake * (min(left, price) - min(held, price)) / price if price else 0

    def _short_of(self, what: Holding) -> int:
        """Return how many more the story asks for than he holds, or -1 if it asks for none."""
        quest = self.sheet.quest
        if not (quest and self.step):
            return -1
        steps = self.catalogue.stories[quest.card].steps[quest.step :]
        wanted = sum(step.needed for step in steps if step.gives == what)
        wanted -= len(quest.done) if self.step.gives == what else 0
        return wanted - len(self.outlook.holdings(self.sheet, what)) if wanted else -1

    def task(self, space: str) -> float:
        """Return the worth of one try at his task there. Before he goes, he can shift a slider."""
        outlook, sheet, effects = self.outlook, self.sheet, self.me.effects
        step = task_at(outlook, sheet, space) if self.step else None
        if step is None:
            return 0
        chance, won = 1.0, self.stake
        if step.skill:
            if self.state.phase == "upkeep":
                stop = 0 if SKILLS.index(step.skill) % 2 else SLIDER_STEPS
                sheet = replace(sheet, sliders=(stop, stop, stop))
            chance = chance_to_pass(skill_check(outlook, sheet, step.skill, "", step.modifier))
        if step.gives:
            won += effects.discard(fx.Discard(do="discard", what=step.gives))
            won += self.parting_with(step.gives)  # this is what he was keeping it for
        price = effects.price(step.cost) + self.savings(sheet.money, sheet.money - step.cost.money)
        return chance * won + (1 - chance) * effects.worth(step.failure) - price

    def journey(self, gate: str) -> float:
        """Return what going through this gate, coming back and closing it does for his story."""
        if not self.step:
            return 0
        beyond = self.outlook.first_area(self.outlook.world_behind(gate))
        deeds = self.deed("entered_world", beyond) + self.deed("returned", gate)
        tasks = max(0, self.task(beyond), self.task(gate))
        return deeds + self.deed("gate_closed", gate) + self.coming_by("gate_trophy") + tasks
