"""The words of a move: where it can go, and what awaits on the way and at its end."""

from itertools import pairwise

from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.odds import chance_to_pass
from game.games.arkham.quests import places_to_go
from game.games.arkham.routes import passage
from game.games.arkham.rules.towns.martial_law import patrol_check
from game.games.arkham.state import Sheet
from game.games.arkham.text.amounts import moves
from game.games.arkham.text.names import Names
from game.text.grammar import all_of, sentences
from game.text.wording import Label


def move_question(names: Names, asked: qs.Move, sheet: Sheet) -> str:
    """Return the title of a move, which names whatever he must deal with where he stands."""
    say, monsters = names.say, len(names.state.monsters_at(sheet.space))
    can_go_on = sheet.moves and not asked.has_arrived
    if monsters == 1 and can_go_on:
        return say(
            "A monster is here. Face it, or slip past? {moves}", moves=moves(say, sheet.moves)
        )
    if monsters and can_go_on:
        return say(
            "Monsters are here. Face them, or slip past? {moves}", moves=moves(say, sheet.moves)
        )
    if monsters == 1:
        return say("A monster is here. Anything before you face it?")
    if monsters:
        return say("Monsters are here. Anything before you face them?")
    if can_go_on:
        return say("Where to? {moves}", moves=moves(say, sheet.moves))
    if _is_bound_for_a_world(names, sheet):
        return say("Anything before you go through the gate?")
    if sheet.moves:
        return say("Your move ends here. Anything else?")
    return say("No movement points left. Anything else?")


def linger_question(names: Names, sheet: Sheet) -> str:
    if _monsters_await(names, sheet):
        return names.say("Trade before you face the monsters here?")
    return names.say("Trade before the move ends?")


def stop(names: Names, sheet: Sheet, title: str) -> Label:
    """Return the label that ends a move. It has this title unless monsters or a gate await."""
    say, state = names.say, names.state
    if _monsters_await(names, sheet):
        first, *others = state.monsters_at(sheet.space)
        foe = names.monster(state.monsters[first].kind)
        title = say("Face the monsters") if others else say("Face {foe}", foe=foe)
    elif _is_bound_for_a_world(names, sheet):
        title = say("Go through the gate")
    end = say("end the move {at}", at=names.at(sheet.space))
    return Label(title, sentences(what_awaits(names, sheet) or [end]))


def what_awaits(names: Names, sheet: Sheet) -> list[str]:
    """Return what happens if his move ends where he stands, in the order in which it happens."""
    say, space = names.say, sheet.space
    told = [patrol(names, sheet, space)]
    if _monsters_await(names, sheet):
        told.append(say("to fight or evade: {monsters}", monsters=_monsters(names, space)))
    if _is_bound_for_a_world(names, sheet):
        told.append(say("the gate takes you {to}", to=names.through(names.state.gates[space])))
    return list(filter(None, told))


def destination(names: Names, sheet: Sheet, option: op.Walk | op.Drive) -> Label:
    say, space = names.say, option.space
    if isinstance(option, op.Walk):
        way, passed = way_of(names, sheet, option), _monsters(names, sheet.space, *option.path[:-1])
    else:
        way, passed = say("drive there, in place of your move"), _monsters(names, sheet.space)
    told = [
        way,
        say("in the way: {monsters}", monsters=passed) if passed else "",
        say("you will have to explore this gate again") if sheet.explored else "",
        say("your story leads here") if space in places_to_go(names.position, sheet) else "",
        *sights(names, space),
        patrol(names, sheet, space),
    ]
    return Label(names.of(space), sentences(told))


def journey_on(names: Names, sheet: Sheet) -> Label:
    """Return the label that ends the Movement phase of one who is in an Other World."""
    say, world = names.say, names.state.spaces[sheet.space].board
    if not names.state.spaces[sheet.space].links:
        if names.position.gates_to(world):
            return Label(say("Head for home"), say("Return by a gate that leads here."))
        return Label(say("Be lost between worlds"), say("No open gate leads here."))
    if world == KINGDOM:
        return Label(
            say("Press on"), say("Your hero walks on in the Other World Encounters phase.")
        )
    return Label(say("Press on"), say("Go on to the second area."))


def patrol(names: Names, sheet: Sheet, space: str) -> str:
    check = patrol_check(names.position, sheet, space)
    if check is None:
        return ""
    return names.say("A patrol: {n}% to escape arrest", n=round(100 * chance_to_pass(check)))


def sights(names: Names, space: str) -> list[str]:
    """Return the gate, monsters, clues and investigators that are there."""
    say, state = names.say, names.state
    found = []
    if marker := state.gates.get(space):
        found.append(say("Gate {to}", to=names.through(marker)))
    if monsters := _monsters(names, space):
        found.append(monsters)
    if clues := state.clues.get(space):
        found.append(say.plural("{n} clue lies there", "{n} clues lie there", clues))
    if company := [names.who(sheet.seat) for sheet in state.sheets_at(space)]:
        found.append(all_of(say, company))
    return found


def way_of(names: Names, sheet: Sheet, walk: op.Walk) -> str:
    say = names.say
    by = [passage(names.state, *step) for step in pairwise((sheet.space, *walk.path))]
    points = len(by) - by.count("boat")
    rides = {"train": say("by train"), "boat": say("by boat")}
    ride = all_of(say, [words for kind, words in rides.items() if kind in by])
    if walk.fare:
        ride = say("{ride}, for ${n}", ride=ride, n=walk.fare)
    return sentences([moves(say, points) if points else "", ride])


def _monsters(names: Names, *spaces: str) -> str:
    state = names.state
    numbers = (number for space in spaces for number in state.monsters_at(space))
    return ", ".join(names.of(state.monsters[number].kind) for number in numbers)


def _monsters_await(names: Names, sheet: Sheet) -> bool:
    """Return whether he must face monsters. On the turn of his return he need not."""
    return bool(names.state.monsters_at(sheet.space)) and not sheet.returned


def _is_bound_for_a_world(names: Names, sheet: Sheet) -> bool:
    return sheet.space in names.state.gates and not sheet.explored
