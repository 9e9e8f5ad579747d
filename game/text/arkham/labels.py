"""What is written on each option's button."""

from itertools import pairwise

from game.arkham import options as op
from game.arkham.cards.effects import Cost
from game.arkham.cards.traits import Sealing
from game.arkham.foes import HANDS, loadouts, size_up, weapon_bonus, weapon_of
from game.arkham.odds import chance_to_pass, patrol_check
from game.arkham.options import Question
from game.arkham.routes import passage
from game.arkham.rules.costs import TROPHY_WORTH, sanity_cost
from game.arkham.rules.far_towns import evidence_wanted
from game.arkham.rules.statuses import LOAN
from game.arkham.state import Sheet
from game.engine import Option
from game.text.arkham import far_towns, omens
from game.text.arkham.amounts import counted, dice, moves
from game.text.arkham.effects import Voice
from game.text.arkham.explanations import explained
from game.text.arkham.faces import face
from game.text.arkham.names import Names
from game.text.arkham.terms import term
from game.text.arkham.traits import benefit, sealing
from game.text.clauses import YOU, Clause, Outcome, inline
from game.text.grammar import all_of, definite, dotted, sentence, sentences, signed
from game.text.wording import Label


def label(names: Names, question: Question, option: Option) -> Label:
    sheet = names.state.sheets[option.seat]
    for topic in (_turn, _fight, _town, _pick):
        if found := topic(names, question, option, sheet):
            return found
    raise KeyError(f"Arkham Gates has no words for the option {option!r}")


def _turn(names: Names, question: Question, option: Option, sheet: Sheet) -> Label | None:
    say = names.say
    match option:
        case op.Pass():
            return _pass(names, question, sheet)
        case op.SetSliders(stops=stops):
            title = say("Leave the sliders") if stops == sheet.sliders else say("Set the sliders")
            if question.topic == "prepare":
                title = say("Start with these skills")
            return Label(title, dotted(*names.skills(sheet, stops)))
        case op.Use(card=card):
            power = names.catalogue.traits[card].power
            cost = None if power is None or isinstance(power, Sealing) else power.cost
            return Label(_at_a_cost(names, card, cost), _use(names, sheet, card))
        case op.RepayLoan():
            return Label(
                say("Repay the loan"), inline(say, Voice(names).paying(Cost(money=LOAN), []))
            )
        case op.Walk():
            ahead = [*_sights(names, option.space), _patrol(names, sheet, option.space)]
            return Label(names.of(option.space), sentences([_way(names, sheet, option), *ahead]))
        case op.Fetch():
            title = say("Send the boat: {partner}", partner=names.trade(option.target))
            return Label(
                title, say("Pay ${n} to fetch them here. It ends your move.", n=option.fare)
            )
        case op.GiveEvidence():
            wanted = far_towns.raid_needs(names, evidence_wanted(names.position, sheet.space))
            return Label(say("Give a clue to the raid"), wanted)
        case op.Drive():
            ride = say("drive there, in place of your move")
            ahead = [*_sights(names, option.space), _patrol(names, sheet, option.space)]
            return Label(names.of(option.space), sentences([ride, *ahead]))
        case op.Trade():
            title = say("Trade: {partner}", partner=names.trade(option.partner))
            return Label(title, say("Pass items, spells and money either way."))
        case op.Give(card=card):
            return Label(say("Give {ware}", ware=_ware(names, card)), _rules(names, card))
        case op.Take(card=card):
            return Label(say("Take {ware}", ware=_ware(names, card)), _rules(names, card))
    return None


def _way(names: Names, sheet: Sheet, walk: op.Walk) -> str:
    say = names.say
    by = [passage(names.state, *step) for step in pairwise((sheet.space, *walk.path))]
    points = len(by) - by.count("boat")
    rides = {"train": say("by train"), "boat": say("by boat")}
    ride = all_of(say, [words for kind, words in rides.items() if kind in by])
    if walk.fare:
        ride = say("{ride}, for ${n}", ride=ride, n=walk.fare)
    return sentences([moves(say, points) if points else "", ride])


def _patrol(names: Names, sheet: Sheet, space: str) -> str:
    check = patrol_check(names.position, sheet, space)
    if check is None:
        return ""
    return names.say("A patrol: {n}% to escape arrest", n=round(100 * chance_to_pass(check)))


def _pass(names: Names, question: Question, sheet: Sheet) -> Label:
    say = names.say
    match question.topic:
        case "move":
            end = say("end the move {at}", at=names.at(sheet.space))
            return Label(say("Stop here"), sentences([end, _patrol(names, sheet, sheet.space)]))
        case "journey" if names.state.spaces[sheet.space].links:
            return Label(say("Press on"), say("Go on to the second area."))
        case "journey":
            return Label(
                say("Head for home"), say("Return by a gate that leads here, if any does.")
            )
        case "monsters":
            return Label(say("Leave them alone"), say("Next turn you will have to face them."))
        case "check" if names.state.check and not names.state.check.dice:
            return Label(say("Give up"), _risks(names, question, sheet))
        case "check":
            return Label(say("Let the dice stand"), _risks(names, question, sheet))
        case "ward":
            assert question.vital
            loss = counted(say, question.vital, question.amount)
            return Label(say("Take the loss"), sentence(say("lose {things}", things=loss)))
        case "task" | "gate":
            return Label(say("Not this turn"))
        case "seal":
            return Label(say("Keep the clues"), say("A gate may open here again."))
        case "shop":
            return Label(say("Buy nothing"))
        case _:
            return Label(say.within("decision", "Done"))


def _risks(names: Names, question: Question, sheet: Sheet) -> str:
    """What comes of failing the check that has just been rolled."""
    say, check = names.say, names.state.check
    assert check
    risks = Voice(names).tell(question.risks)
    if check.cause in names.catalogue.monsters:
        if check.kind in ("combat", "evade"):
            return _blow(names, check.cause, sheet)
        damage = size_up(names.position, check.cause, sheet).horror_damage
        if check.kind == "horror" and damage:
            risks = [Clause(say("lose {things}", things=counted(say, "sanity", damage)), YOU)]
    return inline(say, [Clause("", outcomes=[Outcome(say("fail:"), risks)])]) if risks else ""


def _fight(names: Names, question: Question, option: Option, sheet: Sheet) -> Label | None:
    say, state = names.say, names.state
    match option:
        case op.Fight(monster=monster):
            kind = state.monsters[monster].kind
            return Label(say("Fight {foe}", foe=names.monster(kind)), _rules(names, kind, sheet))
        case op.Evade(monster=monster):
            kind = state.monsters[monster].kind
            return Label(say("Evade {foe}", foe=names.monster(kind)), _blow(names, kind, sheet))
        case op.Flee():
            return Label(say.within("decision", "Flee"), _blow(names, question.cause, sheet))
        case op.Attack():
            return _attack(names, question.cause, option, sheet)
        case op.Wield(card=card):
            title = _at_a_cost(names, card, weapon_of(names.position, card).cost)
            return Label(title, _wield(names, question.cause, card, sheet))
        case op.Release(card=card):
            title = say("Drop {card}", card=names.of(card))
            return Label(title, say("Lose its bonus, and free your hands."))
        case op.SpendClue() if state.check:
            more = say("roll {dice}", dice=dice(say, state.check.dice_per_clue))
            left = say.plural("you have {n} clue", "you have {n} clues", sheet.clues)
            return Label(say("Spend a clue"), sentences([more, left]))
    return None


def _attack(names: Names, kind: str, attack: op.Attack, sheet: Sheet) -> Label:
    say, position, combat = names.say, names.position, names.state.combat
    foe = size_up(position, kind, sheet)
    held = [(card, weapon_of(position, card)) for card in (combat.wielded if combat else ())]
    held += [(card, weapon_of(position, card)) for card in attack.weapons]
    arms = [f"{names.of(card)} {signed(weapon_bonus(weapon, foe))}" for card, weapon in held]
    detail = sentence(", ".join(arms) or say("with bare hands"))
    prizes = tuple(effect for _, weapon in held for effect in weapon.on_win)
    if prizes and not names.state.waking:
        won = Clause("", outcomes=[Outcome(say("if you win,"), Voice(names).tell(prizes))])
        detail = f"{detail} {inline(say, [won])}"
    if len(loadouts(position, sheet, foe, HANDS)) == 1 or (held and not attack.weapons):
        return Label(say.within("decision", "Attack"), detail)
    # Ways to attack differ in their weapons with a side effect, so those tell them apart.
    special = [card for card in attack.weapons if weapon_of(position, card).on_win]
    match [names.of(card) for card in special or attack.weapons[-1:]]:
        case []:
            return Label(say("Attack bare-handed"), detail)
        case [weapon]:
            return Label(say("Attack: {weapon}", weapon=weapon), detail)
        case several:
            return Label(" + ".join(several), detail)


def _wield(names: Names, kind: str, card: str, sheet: Sheet) -> str:
    say, weapon = names.say, weapon_of(names.position, card)
    assert weapon.cost
    n = weapon_bonus(weapon, size_up(names.position, kind, sheet))
    if weapon.cost.cast is None:
        bonus = say("+{n} to the next Combat check", n=n)
    else:
        bonus = say("+{n} to Combat checks in this fight", n=n)
    return inline(say, Voice(names).paying(_as_due(names, sheet, weapon.cost), [Clause(bonus)]))


def _blow(names: Names, kind: str, sheet: Sheet) -> str:
    say, voice = names.say, Voice(names)
    damage = size_up(names.position, kind, sheet).combat_damage
    loss = say("lose {things}", things=counted(say, "stamina", damage))
    blow = [Clause(loss, YOU)] if damage else []
    fight = say("fight on") if names.state.combat else say("fight it out")
    blow += voice.tell(names.catalogue.monsters[kind].on_hit) or [Clause(fight, YOU)]
    return inline(say, [Clause("", outcomes=[Outcome(say("if you fail,"), blow)])])


def _town(names: Names, question: Question, option: Option, sheet: Sheet) -> Label | None:
    say = names.say
    match option:
        case op.TryTask() if rumor := names.position.rumor():
            return Label(say("Act on the Rumor"), sentence(omens.task(names, rumor.task)))
        case op.HaveEncounter():
            return Label(say("Have an encounter"), say("Draw a card, and see what happens."))
        case op.Accept():
            offer = question.offer(option.label)
            return Label(say.text(offer.label), inline(say, Voice(names).offer(offer)))
        case op.Close(skill=skill):
            title = say("Close it with Lore") if skill == "lore" else say("Close it with Fight")
            return Label(title, _stakes(names, sheet))
        case op.Seal():
            safe = Clause(say("no gate or monster will appear here again"))
            paying = Voice(names).paying(Cost(clues=question.amount), [safe])
            return Label(say("Seal the gate"), inline(say, paying))
        case op.Buy(card=card):
            price = counted(say, "money", option.price)
            return Label(dotted(names.of(card), price), _rules(names, card))
    return None


def _stakes(names: Names, sheet: Sheet) -> str:
    """Of an attempt to close the gate where he stands."""
    say, marker = names.say, names.state.gates.get(sheet.space)
    traits = names.catalogue.gates[marker].traits if marker else ()
    told = [each for each in traits if each in ("endless", "monstrous", "blood", "madness")]
    prize = "" if "endless" in traits else say("If you pass, the gate is your trophy.")
    return sentences([prize, *(explained(say, f"{trait}_gate") for trait in told)])


def _pick(names: Names, question: Question, option: Option, sheet: Sheet) -> Label | None:
    say, state = names.say, names.state
    match option:
        case op.PickCard(card=card):
            return Label(names.of(card), _rules(names, card))
        case op.PickMonsterTrophy(kind=kind):
            worth = names.catalogue.monsters[kind].toughness
            return Label(names.of(kind), say("A monster trophy, worth {n}.", n=worth))
        case op.PickGateTrophy(marker=marker):
            return Label(names.of(marker), say("A gate trophy, worth {n}.", n=TROPHY_WORTH))
        case op.PickSpace(space=space):
            return Label(names.of(space), sentences(_sights(names, space)))
        case op.PickSeat(target=seat):
            other = state.sheets[seat]
            figures = [
                f"{term(say, each)} {getattr(other, each)}"
                for each in ("sanity", "stamina", "clues")
            ]
            return Label(names.trade(seat), dotted(*figures))
        case op.PickMonster(monster=monster):
            roamer = state.monsters[monster]
            detail = f"{sentence(names.at(roamer.space))} {_rules(names, roamer.kind, sheet)}"
            return Label(names.of(roamer.kind), detail)
    return None


def _at_a_cost(names: Names, card: str, cost: Cost | None) -> str:
    """A small button has only its title, which must not hide that the card is lost."""
    name = names.source(card)
    return names.say("Use up: {card}", card=name) if cost and cost.discard else name


def _use(names: Names, sheet: Sheet, card: str) -> str:
    power = names.catalogue.traits[card].power
    assert power
    if isinstance(power, Sealing):
        return sentence(sealing(names.say))
    cost = _as_due(names, sheet, power.cost)
    return inline(names.say, Voice(names).paying(cost, benefit(names, power)))


def _as_due(names: Names, sheet: Sheet, cost: Cost) -> Cost:
    return cost.model_copy(update={"sanity": sanity_cost(names.position, sheet, cost)})


def _ware(names: Names, card: str | None) -> str:
    return (
        definite(names.say, names.catalogue.cards[card]) if card else counted(names.say, "money", 1)
    )


def _rules(names: Names, id: str | None, sheet: Sheet | None = None) -> str:
    return sentences(face(names, id, sheet).rules) if id else ""


def _sights(names: Names, space: str) -> list[str]:
    """What awaits there."""
    say, state = names.say, names.state
    sights = []
    if marker := state.gates.get(space):
        sights.append(say("Gate {to}", to=names.through(marker)))
    if monsters := [names.of(state.monsters[each].kind) for each in state.monsters_at(space)]:
        sights.append(", ".join(monsters))
    if clues := state.clues.get(space):
        sights.append(say.plural("{n} clue lies there", "{n} clues lie there", clues))
    if company := [names.who(sheet.seat) for sheet in state.sheets_at(space)]:
        sights.append(all_of(say, company))
    return sights
