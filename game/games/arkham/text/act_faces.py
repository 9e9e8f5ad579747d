"""The faces of an Ancient One's acts and attacks."""

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.acts import Act, Attack, Mark, Onslaught, owner_of
from game.games.arkham.showdown import NAMING_DICE
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.modifiers import modifiers
from game.games.arkham.text.names import Names
from game.text.clauses import paragraphs
from game.text.grammar import dotted
from game.text.language import Language, phrase
from game.text.wording import Face

_MARKS: dict[Mark, str] = {
    "everyone": phrase("It marks everyone."),
    "wounded": phrase("It marks the half of the team with the least Stamina."),
    "shaken": phrase("It marks the half of the team with the least Sanity."),
    "strong": phrase("It marks the half of the team with the most Fight."),
    "learned": phrase("It marks the half of the team with the most Lore."),
    "first": phrase("It marks the half of the team that plays first."),
}


def act_title(say: Language, act: int) -> str:
    return say("Act {number}", number="I" * act)


def naming_bonus(say: Language) -> str:
    return say("+{n} to Combat checks", n=NAMING_DICE)


def act(names: Names, id: str, blank: Face) -> Face:
    owner, entry = owner_of(id), names.catalogue.acts[id]
    number = names.catalogue.ancient_ones[owner].acts.index(entry) + 1
    kind = dotted(names.of(owner), act_title(names.say, number))
    return blank._replace(kind=kind, rules=tuple(rule_of(names, entry)), story_first=True)


def rule_of(names: Names, entry: Act) -> list[str]:
    say, voice = names.say, Voice(names)
    rules = modifiers(names, entry.modifiers, everybody=True)
    rules += [explained(say, ability) for ability in entry.defences]
    for lead, effects in (
        (phrase("after you attack,"), entry.on_attack),
        (phrase("after you try a rite,"), entry.on_rite),
        (phrase("at the end of each round,"), entry.each_round),
    ):
        rules += paragraphs(say, voice.tell(effects), say(lead)) if effects else []
    return rules


def onslaught(names: Names, id: str, entry: Onslaught, blank: Face) -> Face:
    """Return an attack's face. While it is the one shown, its check is as hard as it now is."""
    say, showdown = names.say, names.state.showdown
    modifier = showdown.modifier if showdown and showdown.attack == id else entry.modifier
    rules = (say(_MARKS[entry.marks]), *check_against(names, entry, modifier))
    kind = dotted(names.of(owner_of(id)), say.within("of an Ancient One", "Attack"))
    return blank._replace(kind=kind, rules=rules, story_first=True)


def check_against(names: Names, attack: Attack, modifier: int, lead: str = "") -> list[str]:
    check = fx.Check.model_construct(
        do="check", skill=attack.skill, modifier=modifier, failure=attack.failure
    )
    return paragraphs(names.say, Voice(names).tell((check,)), lead)
