"""The odds that the table quotes: of a check with all that can be spent on it, and of a fight."""

from game.games.arkham import forecasts
from game.games.arkham.foes import weapon_of
from game.games.arkham.odds import chance_to_pass, chance_with_clues, check_ahead
from game.games.arkham.options import Attack, Wield
from game.games.arkham.state import Sheet, SkillCheck
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.tray import is_battle_attack, itemised, terms_of
from game.text.grammar import sentences
from game.ui.table.choice_button import percent
from game.ui.widgets.tips import Note

Rows = tuple[tuple[str, str], ...]


def in_words(rows: Rows) -> str:
    return sentences(f"{name}: {figure}" for name, figure in rows)


def with_help(context: ViewContext, check: SkillCheck, is_rolled: bool = False) -> Rows:
    """Return the odds if he spends what clues it takes, and then if he uses his cards too."""
    if is_battle_attack(context, check):
        return ()
    say, clues = context.say, context.position.clues_to_spend(context.state.sheets[check.seat])
    rows: Rows = ()
    if clues:
        chance = chance_with_clues(check, clues) if is_rolled else chance_to_pass(check, clues)
        name = say.plural("With up to {n} clue", "With up to {n} clues", clues)
        rows += ((name, percent(chance)),)
    if (best := _all_in(context, check, is_rolled)).cards:
        name = say("With clues and cards") if clues else say("With cards")
        rows += ((name, percent(best.chance)),)
    return rows


def check_note(
    context: ViewContext, check: SkillCheck, detail: str, is_rolled: bool = False
) -> Note:
    say, rows, cards = context.say, itemised(context, check), ""
    if not is_battle_attack(context, check):
        if not is_rolled:
            rows += ((say("Chance"), percent(chance_to_pass(check))),)
        if used := dict.fromkeys(_all_in(context, check, is_rolled).cards):
            cards = say("Cards that help: {cards}.", cards=", ".join(map(context.words.name, used)))
    body = "\n".join(filter(None, (detail, terms_of(context, check), cards)))
    return Note(context.words.check_title(check), body, rows + with_help(context, check, is_rolled))


def chance_to_win(context: ViewContext, sheet: Sheet, kind: str, with_clues: bool = False) -> float:
    known, key = context.memory.fights, (sheet.seat, kind, with_clues)
    if key not in known:
        known[key] = forecasts.chance_to_win(context.position, sheet, kind, with_clues)
    return known[key]


def best_attack(context: ViewContext) -> Attack | None:
    """Return the offered attack with the most dice, and then the most to gain by a win.

    One with no dice is not the best while he could cast a spell first.
    """
    position, question = context.position, context.moment.question

    def worth(attack: Attack) -> tuple[int, int]:
        check = check_ahead(position, question, attack)
        assert check
        return check.pool, sum(len(weapon_of(position, card).on_win) for card in attack.weapons)

    attacks = (each for each in context.moment.options if isinstance(each, Attack))
    best = max(attacks, key=worth, default=None)
    can_cast = any(isinstance(each, Wield) for each in context.moment.options)
    return None if best and can_cast and not worth(best)[0] else best


def whole_fight(context: ViewContext, sheet: Sheet, kind: str) -> Rows:
    say = context.say
    rows: Rows = ((say("To win the whole fight"), percent(chance_to_win(context, sheet, kind))),)
    if sheet.clues:
        chance = chance_to_win(context, sheet, kind, with_clues=True)
        if percent(chance) != rows[0][1]:
            rows += ((say("To win it with clues"), percent(chance)),)
    return rows


def fight_note(context: ViewContext, attack: SkillCheck, detail: str, before: Rows = ()) -> Note:
    """Return a tip that itemises one attack, and then gives the odds of the whole fight."""
    note = check_note(context, attack, detail)
    assumed = context.say(
        "The whole fight's odds assume that you never flee, hold your best weapons, "
        "and use no more spells or other cards."
    )
    whole = whole_fight(context, context.state.sheets[attack.seat], attack.cause)
    return Note(note.title, f"{note.body}\n{assumed}", note.rows + before + whole)


def _all_in(context: ViewContext, check: SkillCheck, is_rolled: bool) -> forecasts.AllIn:
    known, key = context.memory.all_ins, repr((check, is_rolled))
    if key not in known:
        known[key] = forecasts.all_in(context.position, check, is_rolled)
    return known[key]
