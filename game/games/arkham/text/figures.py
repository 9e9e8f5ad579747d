"""The figures that cards show as icons."""

from game.games.arkham.cards.effects import Cost
from game.games.arkham.cards.people import Weapon
from game.games.arkham.foes import Foe
from game.games.arkham.text.explanations import glossary
from game.text.grammar import capital, signed
from game.text.language import Language
from game.text.wording import Figure, Label, Slot


def figure(say: Language, word: str, value: object = "", slot: Slot = "band") -> Figure:
    """Return a figure with the icon, the name and the meaning of a term."""
    return Figure(word, str(value), glossary(say).terms[word], slot)


def price_tag(say: Language, dollars: int) -> Figure:
    label = Label(say("Price"), glossary(say).terms["money"].detail)
    return Figure("money", str(dollars), label, "price")


def of_a_foe(say: Language, foe: Foe) -> list[Figure]:
    """Return a monster's toughness, and the modifier and harm of each check against it."""
    terms = glossary(say).terms

    def check(kind: str, stat: str, modifier: int) -> Figure:
        meaning = f"{terms[stat].title}. {terms[stat].detail}"
        return Figure(kind, signed(modifier), Label(terms[kind].title, meaning))

    def harm(vital: str, stat: str, amount: int) -> Figure | None:
        return Figure(vital, str(amount), terms[stat]) if amount else None

    horror = check("horror", "horror_rating", foe.horror_rating)
    horror = horror._replace(harm=harm("sanity", "horror_damage", foe.horror_damage))
    if not foe.horrifies:
        horror = Figure("horror", "—", Label(terms["horror"].title, say("No Horror check")))
    combat = check("combat", "combat_rating", foe.combat_rating)
    return [
        figure(say, "toughness", foe.toughness, "badge"),
        check("evade", "awareness", foe.awareness),
        horror,
        combat._replace(harm=harm("stamina", "combat_damage", foe.combat_damage)),
    ]


def of_a_weapon(say: Language, weapon: Weapon) -> list[Figure]:
    kind = say("magical weapon") if weapon.damage == "magical" else say("physical weapon")
    bonus = Label(capital(kind), say("+{n} to Combat checks", n=weapon.bonus))
    hands = Label(say("Hands"), say("You have two hands for weapons and spells in a fight."))
    return [
        Figure(weapon.damage, signed(weapon.bonus), bonus),
        Figure("hands", str(weapon.hands), hands),
    ]


def of_casting(say: Language, cost: Cost) -> list[Figure]:
    """Return the modifier of a Spell check and the Sanity that it costs, if there is one."""
    if cost.cast is None:
        return []
    terms = glossary(say).terms
    check = Label(say.within("of a spell", "Casting"), terms["spell"].detail)
    paid = say("What it costs to cast, even if the spell fails.")
    toll = Label(terms["sanity"].title, f"{paid} {terms['sanity'].detail}")
    return [Figure("spell", signed(cost.cast), check), Figure("sanity", str(cost.sanity), toll)]
