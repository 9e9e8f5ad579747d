"""What is said beforehand of a reward that will not be paid as it is printed."""

from game.games.heroes import rewards
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.cards.terms import ItemDeck
from game.games.heroes.state import HeroesState, Sheet
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.names import Names
from game.text.grammar import with_aside


def cards(names: Names, deck: ItemDeck, count: int) -> str:
    """Return so many cards as the object of a verb, with what is paid if the deck lacks them."""
    say, promised = names.say, counted(names.say, deck, count)
    missing = rewards.missing_cards(names.position, deck, count) if _is_laid(names.state) else 0
    if not missing:
        return promised
    instead = counted(say, "experience", missing * rewards.EXPERIENCE_A_MISSING_CARD)
    if missing == count:
        return with_aside(promised, say("the deck is empty: {pay} instead", pay=instead))
    short = say("the deck has only {left}: {pay} for the rest", left=count - missing, pay=instead)
    return with_aside(promised, short)


def is_gone(names: Names, card: str) -> bool:
    """Return whether a card on the table would name this item or companion in vain."""
    return _is_laid(names.state) and rewards.is_taken(names.position, card)


def gift(names: Names, card: str, words: str) -> str:
    """Return the words that give this item or companion, marked if it is gone."""
    return with_aside(words, names.say("no longer to be had")) if is_gone(names, card) else words


def short_pay(names: Names, sheet: Sheet, space: str) -> str:
    """Return a sentence on how the monster there would pay him less than in full, if it would."""
    say, position = names.say, names.position
    monster = position.milestone(space)
    if not isinstance(monster, Monster):
        return ""
    if rewards.has_been_paid(sheet, space):
        return say("No reward: {hero} has had it already.", hero=names.the_hero(sheet.seat))
    loot = rewards.loot_due(position, sheet, monster)
    if rewards.missing_cards(position, "loot", loot):
        return say("It owes {cards}.", cards=cards(names, "loot", loot))
    return ""


def duel_stakes(names: Names, foe: int) -> str:
    """Return a sentence on what beating this hero would pay."""
    say = names.say
    if gain := rewards.forfeit(names.position, names.state.sheets[foe]):
        gained = counted(say, "experience", gain)
        return say("The loser falls. Win, and you gain {experience}.", experience=gained)
    return say("The loser falls. This rival would lose no Experience, so you would gain none.")


def _is_laid(state: HeroesState) -> bool:
    """Return whether decks are laid out. Between tracks, and in the reference, none is."""
    return state.visiting or (state.phase == "turn" and state.adventure in state.campaign)
