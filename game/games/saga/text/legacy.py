"""What one chapter hands on to the next, told from the figures that the rules go by."""

from game.games.arkham.text.amounts import counted
from game.games.heroes.rules.campaign import head_start
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.games.heroes.text.amounts import counted as counted_on_the_road
from game.games.saga import legacy
from game.games.saga.state import SagaState
from game.games.saga.text.cast import Cast
from game.text.grammar import capital, sentences
from game.text.language import Language


def carried(cast: Cast, saga: SagaState, seat: int, is_owed: bool = False) -> str:
    """Return what a seat takes into the present chapter.

    `is_owed` says that the night's Experience has yet to reach its hero's sheet.
    """
    if saga.chapter == 1:
        hero, sleuth = cast.hero_of(seat), cast.investigator(saga.investigators[seat])
        return capital(cast.say("{hero} by day, {sleuth} by night.", hero=hero, sleuth=sleuth))
    if saga.is_night:
        return _into_the_night(cast, saga, seat)
    return _into_the_adventure(cast, saga, seat, is_owed)


def herald_warning(say: Language) -> str:
    return say("The night was lost, so a herald bars the track. Each hero must beat it once.")


def _into_the_night(cast: Cast, saga: SagaState, seat: int) -> str:
    say, road, told = cast.say, cast.road.state, []
    if saga.nights and saga.nights[-1].fates[seat].devoured:
        told.append(say("Takes the place of one who was devoured."))
    if road.results[saga.chapter // 2 - 1].winner == seat:
        if "cursed" in cast.town.catalogue.investigators[saga.investigators[seat]].statuses:
            told.append(say("Goes first, and is rid of a curse, for the hero's victory."))
        else:
            told.append(say("Goes first, and is blessed, for the hero's victory."))
    if clues := legacy.clues_from(sheet := road.sheets[seat]):
        gain = counted(say, "clues", clues)
        told.append(say("Gains {gain} for a hero of level {n}.", gain=gain, n=sheet.level))
    return " ".join(told) or say("A hero of level 1 has nothing to hand on.")


def _into_the_adventure(cast: Cast, saga: SagaState, seat: int, is_owed: bool) -> str:
    say, hero, fate = cast.say, cast.hero_of(seat), saga.nights[-1].fates[seat]
    experience, told = legacy.experience_from(fate), []
    if experience:
        told.append(
            say.plural(
                "Gains {gain} for {n} gate trophy.",
                "Gains {gain} for {n} gate trophies.",
                fate.gate_trophies,
                gain=counted_on_the_road(say, "experience", experience),
            )
        )
    least, kit = head_start(cast.road, saga.subject)
    has_set_out = cast.road.state.adventure == saga.subject
    if not has_set_out:
        told.append(_level_ahead(cast, saga, seat, experience if is_owed else 0))
    elif least > 1:
        told.append(say("Whoever was below level {n} was raised to it for this tale.", n=least))
    else:
        told.append(say("Sets out at the level that {hero:he|she} has earned.", hero=hero))
    if not has_set_out and len(cast.road.state.sheets[seat].inventory) > ITEMS_KEPT:
        spare = say(
            "Keeps {hero:his|her} belongings, but no more than {n} unequipped.",
            hero=hero,
            n=ITEMS_KEPT,
        )
        told.append(spare)
    else:
        told.append(say("Keeps {hero:his|her} belongings.", hero=hero))
    if kit:
        told.append(say("Draws {kit} for the road.", kit=counted_on_the_road(say, "loot", kit)))
    return sentences(told)


def _level_ahead(cast: Cast, saga: SagaState, seat: int, owed: int) -> str:
    say, sheet = cast.say, cast.road.state.sheets[seat]
    earned, level = legacy.levels_ahead(cast.road, saga.subject, sheet, owed)
    if level > earned:
        return say(
            "Is raised from level {old} to level {new}, at which this tale begins.",
            old=sheet.level,
            new=level,
        )
    if level > sheet.level:
        return say("Rises from level {old} to level {new}.", old=sheet.level, new=level)
    return say("Sets out at level {n}.", n=level)
