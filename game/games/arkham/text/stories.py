"""The words for personal stories and scars in play: questions, buttons and the log's lines."""

from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.quests import next_step, rounds_left
from game.games.arkham.rules.scars import fatal_scars, scars_for, usual_loss
from game.games.arkham.state import Sheet
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.lines import deed, titled
from game.games.arkham.text.names import Names
from game.games.arkham.text.story_faces import step_rule
from game.games.arkham.text.terms import genitive
from game.games.arkham.text.traits import traits
from game.text.grammar import all_of, cited, lower, sentences
from game.text.wording import Label, Line

ScarOption = op.TakeScar | op.Retire


def line(names: Names, event: ev.ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.StoryBegan():
            begins = deed(names, event.seat, say("has a story of their own to finish"))
            return titled(names, begins, event.card)
        case ev.StoryPursued() | ev.StoryTurned():
            return _progress(names, event)
        case ev.StoryEnded(fulfilled=True):
            text = say("sees the story {story} through", story=cited(say, names.of(event.story)))
            return titled(names, deed(names, event.seat, text, "good"), event.card)
        case ev.StoryEnded():
            text = say("fails in the story {story}", story=cited(say, names.of(event.story)))
            return titled(names, deed(names, event.seat, text, "bad"), event.card)
        case ev.ScarTaken():
            text = say("keeps everything, and comes round with a scar")
            return titled(names, deed(names, event.seat, text, "bad"), event.card)
        case ev.ScarReopened():
            text = say("draws the same scar a second time")
            return titled(names, deed(names, event.seat, text, "doom"), event.card)
        case ev.Retired():
            return deed(names, event.seat, say("has had enough, and retires"))
    return None


def _progress(names: Names, event: ev.StoryPursued | ev.StoryTurned) -> Line:
    say, quest = names.say, names.state.sheets[event.seat].quest
    assert quest
    steps = names.catalogue.stories[event.card].steps
    if isinstance(event, ev.StoryTurned):
        label = cited(say, say.text(steps[quest.step + 1].label))
        text = say("comes to the next step, {step}", step=label)
    else:
        text = say(
            "gets on with the step {step}: {done} of {needed}",
            step=cited(say, say.text(steps[quest.step].label)),
            done=len(quest.done) + 1,
            needed=steps[quest.step].needed,
        )
    return deed(names, event.seat, text, "good", event.card)


def question(names: Names, asked: qs.Scar | qs.Pursue) -> str:
    say = names.say
    if isinstance(asked, qs.Pursue):
        story = names.of(asked.story)
        return say("{story}: see to your own affairs first?", story=story)
    if asked.card is None:
        return say("Risk another scar? One that you already bear would devour you")
    if asked.vital == "sanity":
        return say("Take a Madness, or lose half of what you carry?")
    return say("Take an Injury, or lose half of what you carry?")


def label(names: Names, asked: qs.Question, option: ScarOption, sheet: Sheet) -> Label:
    say = names.say
    if isinstance(option, op.Retire):
        return Label(
            say("Retire from the case"),
            say("A new investigator takes this seat at once, and inherits only your trophies."),
        )
    assert isinstance(asked, qs.Scar)
    whole = say("Lose nothing, and recover all {vital}.", vital=genitive(say, asked.vital))
    if asked.card:
        rules = traits(names, names.catalogue.scars[asked.card])
        title = say("Bear it: {scar}", scar=names.of(asked.card))
        return Label(title, " ".join([whole, say("For good:"), lower(" ".join(rules))]))
    fatal, scars = (
        fatal_scars(names.position, sheet, asked.vital),
        scars_for(names.position, asked.vital),
    )
    risk = say("{n} in {all} that you are devoured!", n=len(fatal), all=len(scars))
    return Label(say("Draw a scar unseen"), sentences([risk, whole]))


def refusing_a_scar(names: Names, asked: qs.Scar, sheet: Sheet) -> Label:
    """Return the label of the usual loss, counted out."""
    say, loss = names.say, usual_loss(names.position, sheet)
    lost = [counted(say, "clues", loss.clues)] if loss.clues else []
    lost += [counted(say, "item", loss.items)] if loss.items else []
    lost += [say("your retainer")] if loss.retainer else []
    losing = say("lose {things}", things=all_of(say, lost)) if lost else say("You lose nothing.")
    waking = say("Come round with {points}.", points=counted(say, asked.vital, 1))
    return Label(say("Refuse the scar"), sentences([losing, waking]))


def task_label(names: Names, sheet: Sheet) -> Label:
    step = next_step(names.position, sheet)
    assert step
    return Label(names.say.text(step.label), step_rule(names, step))


def putting_off(names: Names, sheet: Sheet) -> Label:
    say, left = names.say, rounds_left(names.position, sheet) - 1
    if not left:
        return Label(say("Not this turn"), say("This is the story's last round."))
    later = say.plural("{n} more round after this one.", "{n} more rounds after this one.", left)
    return Label(say("Not this turn"), later)
