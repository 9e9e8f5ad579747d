"""What is written on each option's button."""

from collections.abc import Iterator
from typing import assert_never

from game.engine import Option
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Cost, Effects, ReturnHome, every_effect
from game.games.arkham.cards.traits import Sealing
from game.games.arkham.fates import fate_of_effects, fate_without
from game.games.arkham.foes import HANDS, Foe, loadouts, size_up, weapon_bonus, weapon_of
from game.games.arkham.rules.closing import TOLLS
from game.games.arkham.rules.costs import TROPHY_WORTH, monster_worth, sanity_cost
from game.games.arkham.rules.harm import reduced
from game.games.arkham.rules.statuses import LOAN
from game.games.arkham.rules.towns.raid import evidence_wanted
from game.games.arkham.state import Sheet
from game.games.arkham.text import collapses, far_towns, moving, mythos_faces
from game.games.arkham.text.amounts import counted, dice
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.faces import face
from game.games.arkham.text.names import Names
from game.games.arkham.text.terms import term
from game.games.arkham.text.traits import benefit, sealing
from game.text.clauses import YOU, Clause, Outcome, inline
from game.text.grammar import all_of, definite, dotted, sentence, sentences, signed
from game.text.language import phrase
from game.text.wording import Label

_TurnOption = (
    op.Pass
    | op.SetSliders
    | op.Use
    | op.RepayLoan
    | op.Walk
    | op.Drive
    | op.Fetch
    | op.GiveEvidence
    | op.Trade
    | op.Give
    | op.Take
)
_FightOption = op.Fight | op.Evade | op.Flee | op.Attack | op.Wield | op.Release | op.SpendClue
_TownOption = op.TryTask | op.HaveEncounter | op.Accept | op.Close | op.Seal | op.Buy
_PickOption = (
    op.PickCard
    | op.PickMonsterTrophy
    | op.PickGateTrophy
    | op.PickSpace
    | op.PickSeat
    | op.PickMonster
)


def label(names: Names, question: qs.Question, option: Option) -> Label:
    """Return the title and the detail of an option that answers this question."""
    assert isinstance(option, op.AnyOption)
    sheet = names.state.sheets[option.seat]
    if isinstance(option, _TurnOption):
        found = _turn(names, question, option, sheet)
    elif isinstance(option, _FightOption):
        found = _fight(names, question, option, sheet)
    elif isinstance(option, _TownOption):
        found = _town(names, question, option, sheet)
    elif isinstance(option, _PickOption):
        found = _pick(names, option, sheet)
    else:
        assert_never(option)
    return collapses.with_warning(names, question, option, found)


def _turn(names: Names, question: qs.Question, option: _TurnOption, sheet: Sheet) -> Label:
    say = names.say
    match option:
        case op.Pass():
            return _pass(names, question, sheet)
        case op.SetSliders(stops=stops):
            title = say("Leave the sliders") if stops == sheet.sliders else say("Set the sliders")
            if isinstance(question, qs.Prepare):
                title = say("Start with these skills")
            return Label(title, dotted(*names.skills(sheet, stops)))
        case op.Use(card=card):
            power = names.catalogue.traits[card].power
            cost = None if power is None or isinstance(power, Sealing) else power.cost
            title = _at_a_cost(names, card, cost)
            if _leads_nowhere(names, sheet, getattr(power, "then", ())):
                title = collapses.warning_title(say, phrase("{option}: no way home!"), title)
            return Label(title, _use(names, sheet, card))
        case op.RepayLoan():
            return Label(
                say("Repay the loan"), inline(say, Voice(names).paying(Cost(money=LOAN), []))
            )
        case op.Walk() | op.Drive():
            return moving.destination(names, sheet, option)
        case op.Fetch():
            title = say("Send the boat: {partner}", partner=names.trade(option.target))
            fetch = say("Pay ${n} to fetch them here. It ends your move.", n=option.fare)
            return Label(title, sentences([fetch, *moving.what_awaits(names, sheet)]))
        case op.GiveEvidence():
            wanted = far_towns.raid_needs(names, evidence_wanted(names.position, sheet.space))
            return Label(say("Give a clue to the raid"), wanted)
        case op.Trade():
            title = say("Trade: {partner}", partner=names.trade(option.partner))
            return Label(title, say("Pass items, spells and money either way."))
        case op.Give(card=card):
            return Label(say("Give {ware}", ware=_ware(names, card)), _rules(names, card))
        case op.Take(card=card):
            return Label(say("Take {ware}", ware=_ware(names, card)), _rules(names, card))
        case _:
            assert_never(option)


def _pass(names: Names, question: qs.Question, sheet: Sheet) -> Label:
    say = names.say
    match question:
        case qs.Move():
            return moving.stop(names, sheet, say("Stop here"))
        case qs.Linger() if moving.what_awaits(names, sheet):
            return moving.stop(names, sheet, say.within("decision", "Done"))
        case qs.Journey():
            return moving.journey_on(names, sheet)
        case qs.Monsters():
            return Label(say("Leave them alone"), say("Next turn you will have to face them."))
        case qs.Check() if names.state.check and not names.state.check.dice:
            return Label(say("Give up"), _risks(names, question, sheet))
        case qs.Check():
            return Label(say("Let the dice stand"), _risks(names, question, sheet))
        case qs.Ward():
            loss = counted(say, question.vital, question.amount)
            return Label(say("Take the loss"), sentence(say("lose {things}", things=loss)))
        case qs.Task() | qs.Gate():
            return Label(say("Not this turn"))
        case qs.Seal():
            return Label(say("Keep the clues"), say("A gate may open here again."))
        case qs.Shop():
            return Label(say("Buy nothing"))
        case qs.Linger() | qs.Trade():
            return Label(say.within("decision", "Done"))
        case (
            qs.Prepare()
            | qs.Upkeep()
            | qs.Reappear()
            | qs.WayBack()
            | qs.Fork()
            | qs.Combat()
            | qs.Visit()
            | qs.Choose()
            | qs.Keep()
            | qs.Discard()
            | qs.Trophy()
            | qs.Destination()
            | qs.Target()
            | qs.Banish()
            | qs.CloseGate()
            | qs.ClueTaker()
            | qs.Surge()
            | qs.Prey()
            | qs.GateOrder()
            | qs.MakeRoom()
        ):
            raise ValueError(f"Pass is no answer to {question}")
        case _:
            assert_never(question)


def _risks(names: Names, question: qs.Check, sheet: Sheet) -> str:
    """Return what comes of failing the check that has just been rolled."""
    say, check = names.say, names.state.check
    assert check
    position = names.position
    fate = fate_of_effects(position, sheet, question.risks)
    risks = Voice(names).tell(question.risks) + collapses.collapsing(say, fate)
    if check.cause in names.catalogue.monsters:
        if check.kind in ("combat", "evade"):
            return _blow(names, check.cause, sheet)
        damage = size_up(position, check.cause, sheet).horror_damage
        if check.kind == "horror" and (loss := reduced(position, sheet, "sanity", damage)):
            lose = Clause(say("lose {things}", things=counted(say, "sanity", loss)), YOU)
            risks = [lose, *collapses.collapsing(say, fate_without(position, sheet, sanity=loss))]
    if check.kind == "closing":
        return sentences(_gate_traits(names, sheet, "monstrous", *TOLLS))
    return inline(say, [Clause("", outcomes=[Outcome(say("fail:"), risks)])]) if risks else ""


def _fight(names: Names, question: qs.Question, option: _FightOption, sheet: Sheet) -> Label:
    say, state = names.say, names.state
    match option:
        case op.Fight(monster=monster):
            kind = state.monsters[monster].kind
            detail = sentences([halt_warning(names, question), _rules(names, kind, sheet)])
            return Label(say("Fight {foe}", foe=names.monster(kind)), detail)
        case op.Evade(monster=monster):
            kind = state.monsters[monster].kind
            return Label(say("Evade {foe}", foe=names.monster(kind)), _blow(names, kind, sheet))
        case op.Flee():
            return Label(say.within("decision", "Flee"), _blow(names, _foe_of(question), sheet))
        case op.Attack():
            return _attack(names, _foe_of(question), option, sheet)
        case op.Wield(card=card):
            title = _at_a_cost(names, card, weapon_of(names.position, card).cost)
            return Label(title, _wield(names, _foe_of(question), card, sheet))
        case op.Release(card=card):
            title = say("Drop {card}", card=names.of(card))
            return Label(title, say("Lose its bonus, and free your hands."))
        case op.SpendClue():
            assert state.check
            more = say("roll {dice}", dice=dice(say, state.check.dice_per_clue))
            left = say.plural("you have {n} clue", "you have {n} clues", sheet.clues)
            return Label(say("Spend a clue"), sentences([more, left]))
        case _:
            assert_never(option)


def _foe_of(question: qs.Question) -> str:
    assert isinstance(question, qs.Combat)
    return question.foe


def halt_warning(names: Names, question: qs.Question) -> str:
    """Return what else a fight brings on one who was on his way elsewhere."""
    if not (isinstance(question, qs.Monsters) and question.is_leaving):
        return ""
    sheet = names.state.sheets[question.seat]
    return sentences([names.say("It ends your move."), moving.patrol(names, sheet, sheet.space)])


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
    detail = sentences([*_perils(names, foe, sheet), detail])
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


def _perils(names: Names, foe: Foe, sheet: Sheet) -> Iterator[str]:
    """Yield a warning for each outcome of an attack that would fell him."""
    say, position = names.say, names.position
    for warning, damage in (
        (phrase("If you miss, {fate}."), foe.combat_damage),
        (phrase("Even if you win, {fate}."), foe.overwhelming),
    ):
        if fate := fate_without(
            position, sheet, stamina=reduced(position, sheet, "stamina", damage)
        ):
            yield say(warning, fate=collapses.befalls(say, fate))


def _wield(names: Names, kind: str, card: str, sheet: Sheet) -> str:
    say, weapon = names.say, weapon_of(names.position, card)
    assert weapon.cost
    n = weapon_bonus(weapon, size_up(names.position, kind, sheet))
    if weapon.cost.cast is None or names.state.waking:
        bonus = say("+{n} to the next Combat check", n=n)
    else:
        bonus = say("+{n} to Combat checks in this fight", n=n)
    return inline(say, Voice(names).paying(_as_due(names, sheet, weapon.cost), [Clause(bonus)]))


def _blow(names: Names, kind: str, sheet: Sheet) -> str:
    say, voice = names.say, Voice(names)
    position = names.position
    damage = reduced(position, sheet, "stamina", size_up(position, kind, sheet).combat_damage)
    loss = say("lose {things}", things=counted(say, "stamina", damage))
    blow = [Clause(loss, YOU)] if damage else []
    fight = say("fight on") if names.state.combat else say("fight it out")
    blow += (
        collapses.collapsing(say, fate_without(position, sheet, stamina=damage))
        or voice.tell(names.catalogue.monsters[kind].on_hit)
        or [Clause(fight, YOU)]
    )
    return inline(say, [Clause("", outcomes=[Outcome(say("if you fail,"), blow)])])


def _town(names: Names, question: qs.Question, option: _TownOption, sheet: Sheet) -> Label:
    say = names.say
    match option:
        case op.TryTask():
            rumor = names.position.rumor()
            assert rumor
            return Label(say("Act on the Rumor"), sentence(mythos_faces.task(names, rumor.task)))
        case op.HaveEncounter():
            return Label(say("Have an encounter"), say("Draw a card, and see what happens."))
        case op.Accept():
            assert isinstance(question, qs.Visit | qs.Choose)
            offer = qs.offer_of(question, option)
            return Label(say.text(offer.label), inline(say, Voice(names).offer(offer)))
        case op.Close(skill=skill):
            title = say("Close it with Lore") if skill == "lore" else say("Close it with Fight")
            return Label(title, _stakes(names, sheet))
        case op.Seal():
            assert isinstance(question, qs.Seal)
            safe = Clause(say("no gate or monster will appear here again"))
            paying = Voice(names).paying(Cost(clues=question.clues), [safe])
            return Label(say("Seal the gate"), inline(say, paying))
        case op.Buy(card=card):
            price = counted(say, "money", option.price)
            return Label(dotted(names.of(card), price), _rules(names, card))
        case _:
            assert_never(option)


def _stakes(names: Names, sheet: Sheet) -> str:
    """Return what hangs on an attempt to close the gate where he stands."""
    say, endless = names.say, _gate_traits(names, sheet, "endless")
    prize = endless or [say("If you pass, the gate is your trophy.")]
    return sentences(
        [*_stranded(names, sheet), *prize, *_gate_traits(names, sheet, "monstrous", *TOLLS)]
    )


def _gate_traits(names: Names, sheet: Sheet, *wanted: str) -> list[str]:
    """Return the meaning of each of these traits that the gate where he stands has."""
    marker = names.state.gates.get(sheet.space)
    traits = names.catalogue.gates[marker].traits if marker else ()
    return [explained(names.say, f"{trait}_gate") for trait in traits if trait in wanted]


def _stranded(names: Names, sheet: Sheet) -> list[str]:
    """Return a warning, if the gate where he stands is somebody's only way home."""
    state = names.state
    abroad = ((each.seat, state.world_of(each.space)) for each in state.sheets)
    stranded = [
        names.who(seat)
        for seat, world in abroad
        if world and names.position.gates_to(world) == [sheet.space]
    ]
    who = all_of(names.say, stranded)
    return [names.say("Left with no way home: {who}.", who=who)] if stranded else []


def _leads_nowhere(names: Names, sheet: Sheet, effects: Effects) -> bool:
    """Return whether these effects may send him home from a world to which no gate is open."""
    world = names.state.world_of(sheet.space)
    sends_home = any(isinstance(each, ReturnHome) for each in every_effect(effects))
    return bool(world and sends_home and not names.position.gates_to(world))


def _pick(names: Names, option: _PickOption, sheet: Sheet) -> Label:
    say, state = names.say, names.state
    match option:
        case op.PickCard(card=card):
            return Label(names.of(card), _rules(names, card))
        case op.PickMonsterTrophy(kind=kind):
            worth = monster_worth(names.position, kind)
            return Label(names.of(kind), say("A monster trophy, worth {n}.", n=worth))
        case op.PickGateTrophy(marker=marker):
            return Label(names.of(marker), say("A gate trophy, worth {n}.", n=TROPHY_WORTH))
        case op.PickSpace(space=space):
            return Label(names.of(space), sentences(moving.sights(names, space)))
        case op.PickSeat(target=seat):
            other = state.sheets[seat]
            figures = [
                f"{term(say, each)} {getattr(other, each)}"
                for each in ("sanity", "stamina", "clues")
            ]
            return Label(names.trade(seat), dotted(*figures))
        case op.PickMonster(monster=monster):
            token = state.monsters[monster]
            detail = f"{sentence(names.at(token.space))} {_rules(names, token.kind, sheet)}"
            return Label(names.of(token.kind), detail)
        case _:
            assert_never(option)


def _at_a_cost(names: Names, card: str, cost: Cost | None) -> str:
    """Return a card's title for a button, which says so if using the card loses it."""
    name = names.source(card)
    return names.say("Use up: {card}", card=name) if cost and cost.discard else name


def _use(names: Names, sheet: Sheet, card: str) -> str:
    power = names.catalogue.traits[card].power
    assert power
    if isinstance(power, Sealing):
        return sentences([*_stranded(names, sheet), sealing(names.say)])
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
