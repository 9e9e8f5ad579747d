"""The faces of personal stories, gifts, griefs and scars."""

from game.games.arkham.cards.stories import Deed, Mark, Scar, Step, Story
from game.games.arkham.cards.terms import Vital
from game.games.arkham.quests import next_step, rounds_left
from game.games.arkham.state import Sheet
from game.games.arkham.text import figures
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.conditions import stated, where
from game.games.arkham.text.effects import Voice, a_check
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import family_genitive, term
from game.games.arkham.text.traits import price, traits
from game.text.clauses import Clause, Outcome, inline
from game.text.grammar import all_of, dotted, one_of, sentence, sentences
from game.text.language import Language, phrase
from game.text.wording import Face, Figure, Heading

SCAR_TERMS: dict[Vital, str] = {"stamina": "injury", "sanity": "madness"}
_DEEDS: dict[Deed, tuple[str, str]] = {
    "entered_world": (phrase("enter an Other World"), phrase("you enter an Other World")),
    "returned": (
        phrase("come back from an Other World"),
        phrase("you come back from an Other World"),
    ),
    "horror_passed": (phrase("pass a Horror check"), phrase("you pass a Horror check")),
    "evaded": (phrase("evade or flee a monster"), phrase("you evade or flee a monster")),
    "monster_defeated": (phrase("defeat any monster"), phrase("you defeat a monster")),
    "gate_closed": (phrase("close a gate that you have explored"), phrase("you close a gate")),
    "fell": (phrase("go insane or pass out"), phrase("you go insane or pass out")),
}
"""Each as something to do, and as something that happens."""


def story(names: Names, id: str, card: Story) -> Face:
    """Return a story's face. While somebody is living it, that tells how far he has come."""
    say = names.say
    sheet = next((it for it in names.state.sheets if it.quest and it.quest.card == id), None)
    reached = sheet.quest.step if sheet and sheet.quest else 0
    ruled: list[tuple[str, str]] = []
    for number, step in list(enumerate(card.steps))[reached:]:
        progress = _progress(names, sheet) if sheet and number == reached else ""
        title = say("Step {n}: {label}", n=number + 1, label=say.text(step.label))
        ruled.append((title, sentences([step_rule(names, step), progress])))
    ruled.append((say("Deadline"), _deadline(names, card, sheet)))
    for word, mark in (("gift", card.gift), ("grief", card.grief)):
        ruled.append((term(say, word), " ".join(traits(names, names.catalogue.traits[mark]))))
    headings = tuple(Heading(sentence(title)) for title, _ in ruled)
    shown: tuple[Figure, ...] = ()
    if sheet is None or next_step(names.position, sheet):
        left = rounds_left(names.position, sheet) if sheet else card.rounds
        shown = (figures.figure(say, "deadline", left, "badge"),)
    return Face(
        say.text(card.name),
        dotted(term(say, "story"), names.in_full(card.investigator)),
        say.text(card.steps[reached].story),
        tuple(f"{sentence(title)} {rule}" for title, rule in ruled),
        shown,
        headings,
        story_first=True,
    )


def mark(names: Names, id: str, card: Mark, blank: Face) -> Face:
    word = "gift" if id in names.catalogue.gifts else "grief"
    kind = term(names.say, SCAR_TERMS[card.vital] if isinstance(card, Scar) else word)
    return blank._replace(kind=kind, rules=tuple(traits(names, card)), story_first=True)


def step_rule(names: Names, step: Step) -> str:
    """Return what a step asks for, where and how often, and what comes of it."""
    say = names.say
    asked = _deed(say, step, step.on) if step.on else _task(say, step)
    if step.when:
        asked = say("{deed} while {condition}", deed=asked, condition=stated(names, step.when))
    if step.at:
        asked = f"{one_of(say, [where(names, zone) for zone in step.at])}: {asked}"
    outcomes = [
        inline(say, [Clause("", outcomes=[Outcome(lead, Voice(names).tell(effects))])])
        for lead, effects in ((say("fail:"), step.failure), (say("once it is done:"), step.then))
        if effects
    ]
    return sentences([asked, _times(say, step), *outcomes])


def _task(say: Language, step: Step) -> str:
    parts = [price(say, step.cost)]
    if step.skill:
        check = a_check(say, step.skill, step.modifier)
        parts.append(say.within("infinitive", "pass {check}", check=check))
    if step.gives:
        parts.append(say("part with {things}", things=counted(say, step.gives, 1)))
    return all_of(say, list(filter(None, parts))) or say("end your move there")


def _deed(say: Language, step: Step, deed: Deed) -> str:
    if not step.families and step.min_toughness == 1:
        return say(_DEEDS[deed][0])
    if not step.families:
        return say("defeat a monster of toughness {n} or more", n=step.min_toughness)
    kinds = one_of(say, [family_genitive(say, each) for each in step.families])
    text = say("defeat one of the {monsters}", monsters=kinds)
    if step.min_toughness == 1:
        return text
    return say("{deed} of toughness {n} or more", deed=text, n=step.min_toughness)


def _times(say: Language, step: Step) -> str:
    if step.needed == 1:
        return ""
    if step.apart:
        return say.plural("Do it in {n} place.", "Do it in {n} different places.", step.needed)
    return say.plural("Do it {n} time.", "Do it {n} times.", step.needed)


def _progress(names: Names, sheet: Sheet) -> str:
    step = next_step(names.position, sheet)
    if not (step and sheet.quest and sheet.quest.done):
        return ""
    return names.say("Done {done} of {needed}", done=len(sheet.quest.done), needed=step.needed)


def _deadline(names: Names, card: Story, sheet: Sheet | None) -> str:
    say = names.say
    if sheet and sheet.quest:
        if next_step(names.position, sheet) is None:
            return say("It is too late for this story now.")
        time = say("The end of round {n}.", n=sheet.quest.due)
    else:
        time = say.plural("You have {n} round.", "You have {n} rounds.", card.rounds)
    mishaps = [say(_DEEDS[card.fails_on][1])] if card.fails_on else []
    if card.fails_when:
        mishaps.append(stated(names, card.fails_when))
    if not mishaps:
        return time
    return sentences([time, say("It fails sooner if {mishap}.", mishap=one_of(say, mishaps))])
