"""The battle in acts: its lines in the log, and its buttons."""

from typing import assert_never

from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham.cards.acts import act_card
from game.games.arkham.cards.effects import Effects, Suffer
from game.games.arkham.events import ArkhamEvent
from game.games.arkham.fates import fate_of_effects
from game.games.arkham.showdown import (
    RITES,
    coming_attack,
    in_harms_way,
    rounds_after_this,
    rule_in_force,
    shields_in_place,
    showdown_of,
)
from game.games.arkham.state import Rite, Sheet
from game.games.arkham.text import collapses
from game.games.arkham.text.act_faces import act_title, check_against, naming_bonus, rule_of
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.lines import deed, news
from game.games.arkham.text.names import Names
from game.text.clauses import Clause, Outcome, inline
from game.text.grammar import all_of, lower, sentences
from game.text.wording import Label, Line

ActOption = op.Shield | op.WorkRite | op.GiveUp
RITE_TERMS: dict[Rite, str] = {
    "dismissal": "dismissal",
    "circle": "circle_rite",
    "naming": "naming",
}
"""Each rite's word in the glossary, where "circle" is a symbol."""


def line(names: Names, event: ArkhamEvent) -> Line | None:
    say = names.say
    match event:
        case ev.ShowdownBegan():
            return news(names, reckoning(names, event), "good")
        case ev.ActBegan(act=act):
            return news(names, _heading(names, act), "doom")
        case ev.AttackShown(card=""):
            return news(names, say("the last round: when it ends, so does the world"), "doom")
        case ev.AttackShown():
            marked = whom(names, [names.state.sheets[seat] for seat in event.marked])
            return news(names, say("in its way: {team}", team=marked), "doom", event.card)
        case ev.ShieldRaised():
            other = names.bare(event.companion)
            return deed(names, event.seat, say("shields a companion: {other}", other=other))
        case ev.RiteBegan():
            left = showdown_of(names.position).rites - 1
            text = say("begins a rite: {rite} ({n} left)", rite=names.of(RITES[event.rite]), n=left)
            return deed(names, event.seat, text)
        case ev.RiteWorked(rite="circle"):
            return deed(names, event.seat, say("closes the Circle around the team"), "good")
        case ev.RiteWorked(rite="naming"):
            return deed(names, event.seat, say("speaks its true name, and it flinches"), "good")
        case ev.AttackCame() if not event.reached:
            return news(names, say("the attack reaches nobody"), "good", event.card)
    return None


def _heading(names: Names, act: int) -> str:
    card, title = act_card(names.state.ancient_one, act), act_title(names.say, act)
    return f"{title}: {names.of(card)}" if card in names.catalogue.acts else title


def act_and_rule(names: Names) -> Label:
    say, showdown = names.say, showdown_of(names.position)
    rule = rule_in_force(names.position)
    text = " ".join(rule_of(names, rule)) if rule else ""
    if showdown.is_named:
        text = say("It has been named: {bonus}.", bonus=naming_bonus(say))
    return Label(_heading(names, showdown.act), text)


def attack_in_words(names: Names) -> str:
    position, showdown = names.position, showdown_of(names.position)
    if "circle" in showdown.worked:
        return names.say("The Circle holds: it will reach nobody.")
    check = " ".join(check_against(names, coming_attack(position), showdown.modifier))
    return names.say("As this round ends, {check}", check=lower(check))


def reckoning(names: Names, began: ev.ShowdownBegan) -> str:
    return names.say(
        "seals: {seals}, gate trophies: {trophies}. Rites in hand: {rites}. "
        "Rounds until the world ends: {rounds}",
        seals=began.seals,
        trophies=began.trophies,
        rites=began.seals + began.trophies,
        rounds=began.rounds,
    )


def whom(names: Names, sheets: list[Sheet]) -> str:
    if len(sheets) == len(names.position.present()) > 1:
        return names.say("everyone")
    return all_of(names.say, [names.bare(sheet.seat) for sheet in sheets])


def question(names: Names, sheet: Sheet) -> str:
    """Return what he has to weigh as he chooses."""
    say, position = names.say, names.position
    if not rounds_after_this(position):
        return say("The last round. Now or never!")
    if sheet.seat in shields_in_place(position).values():
        return say("You are shielded. What will you do?")
    if sheet in in_harms_way(position):
        return say("Its attack is aimed at you. What will you do?")
    return say("Its attack will pass you by. What will you do?")


def label(names: Names, option: ActOption, sheet: Sheet) -> Label:
    say, position = names.say, names.position
    match option:
        case op.Shield():
            other = names.state.sheets[option.companion]
            title = say("Shield: {other}", other=names.bare(other.seat))
            saves = say("Their life is at stake.") if is_deadly(names, other) else ""
            costs = say("If you fail, you are devoured.") if is_deadly(names, sheet) else ""
            return Label(title, sentences([saves, costs]))
        case op.WorkRite(rite=rite):
            rule = rule_in_force(position)
            toll = toll_of(names, sheet, rule.on_rite) if rule else ""
            title = say("Rite: {rite}", rite=names.of(RITES[rite]))
            return Label(title, sentences([_promise(names, rite), toll]))
        case op.GiveUp():
            return Label(say.within("a game", "Give up"), say("It is a defeat for everybody."))
        case _:
            assert_never(option)


def _promise(names: Names, rite: Rite) -> str:
    say, position = names.say, names.position
    match rite:
        case "dismissal":
            n = position.team_size
            return say.plural("Doom −1, as good as {n} hit.", "Doom −1, as good as {n} hits.", n)
        case "circle":
            return say("This attack reaches nobody.")
        case "naming":
            lifts = say("lifts the act's rule") if position.act else ""
            return sentences([lifts, naming_bonus(say)])
        case _:
            assert_never(rite)


def toll_of(names: Names, sheet: Sheet, effects: Effects) -> str:
    """Return what the act's rule does to him after his deed, if anything."""
    if not effects:
        return ""
    say, fate = names.say, fate_of_effects(names.position, sheet, effects)
    clauses = Voice(names).tell(effects) + collapses.collapsing(say, fate)
    return inline(say, [Clause("", outcomes=[Outcome(say("afterwards,"), clauses)])])


def is_deadly(names: Names, sheet: Sheet) -> bool:
    """Return whether failing against the attack that is shown is sure to devour him."""
    failure = coming_attack(names.position).failure
    if any(isinstance(each, Suffer) and each.fate in ("devoured", "lost") for each in failure):
        return True
    return fate_of_effects(names.position, sheet, failure) is not None
