"""What is written on each option's button."""

from typing import assert_never

from game.engine import Option
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Cost, Effects, ReturnHome, every_effect
from game.games.arkham.cards.traits import Sealing
from game.games.arkham.fates import fate_of_effects, fate_without
from game.games.arkham.foes import size_up
from game.games.arkham.rules.closing import TOLLS
from game.games.arkham.rules.costs import TROPHY_WORTH, monster_worth
from game.games.arkham.rules.harm import reduced
from game.games.arkham.rules.statuses import LOAN
from game.games.arkham.state import Sheet
from game.games.arkham.text import (
    acts,
    collapses,
    far_towns,
    ladder,
    moving,
    mythos_faces,
    stakes,
    stories,
)
from game.games.arkham.text.amounts import counted
from game.games.arkham.text.effects import Voice
from game.games.arkham.text.explanations import explained
from game.games.arkham.text.faces import face
from game.games.arkham.text.fight_labels import FightOption, blow_warning, fight_label
from game.games.arkham.text.label_parts import cost_as_due, costly_title, rules_of
from game.games.arkham.text.names import Names
from game.games.arkham.text.traits import benefit, sealing
from game.text.clauses import YOU, Clause, Outcome, inline
from game.text.grammar import all_of, definite, dotted, sentence, sentences
from game.text.language import phrase
from game.text.summaries import as_a_ware
from game.text.wording import Label

_TurnOption = (
    op.Pass
    | op.SetSliders
    | op.Use
    | op.RepayLoan
    | op.Walk
    | op.Drive
    | op.Fetch
    | op.BreakJail
    | op.GiveEvidence
    | op.Trade
    | op.Give
    | op.Take
)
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
    elif isinstance(option, FightOption):
        found = fight_label(names, question, option, sheet)
    elif isinstance(option, acts.ActOption):
        found = acts.label(names, option, sheet)
    elif isinstance(option, stories.ScarOption):
        found = stories.label(names, question, option, sheet)
    elif isinstance(option, _TownOption):
        found = _town(names, question, option, sheet)
    elif isinstance(option, _PickOption):
        found = _pick(names, question, option, sheet)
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
            title = costly_title(names, card, cost)
            if left := names.state.favours.count(card):
                title = dotted(title, ladder.favours_left(say, left))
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
            title = say("Send the boat: {partner}", partner=names.bare(option.target))
            fetch = say("Pay ${n} to fetch them here. It ends your move.", n=option.fare)
            return Label(title, sentences([fetch, *moving.what_awaits(names, sheet)]))
        case op.GiveEvidence():
            return far_towns.evidence_label(names, sheet, option.trophy)
        case op.BreakJail():
            return far_towns.jailbreak_label(names, sheet)
        case op.Trade():
            title = say("Trade: {partner}", partner=names.bare(option.partner))
            other = names.state.sheets[option.partner]
            cards = say("Cards: {n}", n=len(other.cards))
            return Label(title, dotted(cards, counted(say, "money", other.money)))
        case op.Give(card=card):
            return Label(say("Give {ware}", ware=_ware(names, card)), rules_of(names, card))
        case op.Take(card=card):
            return Label(say("Take {ware}", ware=_ware(names, card)), rules_of(names, card))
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
        case qs.Pursue():
            return stories.putting_off(names, sheet)
        case qs.Scar():
            return stories.refusing_a_scar(names, question, sheet)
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
            return blow_warning(names, check.cause, sheet)
        damage = size_up(position, check.cause, sheet).horror_damage
        if check.kind == "horror" and (loss := reduced(position, sheet, "sanity", damage)):
            lose = Clause(say("lose {things}", things=counted(say, "sanity", loss)), YOU)
            risks = [lose, *collapses.collapsing(say, fate_without(position, sheet, sanity=loss))]
    if check.kind == "closing":
        return sentences(_gate_traits(names, sheet, "monstrous", *TOLLS))
    return inline(say, [Clause("", outcomes=[Outcome(say("fail:"), risks)])]) if risks else ""


def _town(names: Names, question: qs.Question, option: _TownOption, sheet: Sheet) -> Label:
    say = names.say
    match option:
        case op.TryTask() if isinstance(question, qs.Pursue):
            return stories.task_label(names, sheet)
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
            return Label(dotted(names.of(card), price), as_a_ware(face(names, card)))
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


def _pick(names: Names, question: qs.Question, option: _PickOption, sheet: Sheet) -> Label:
    say, state = names.say, names.state
    match option:
        case op.PickCard(card=card):
            return Label(names.of(card), rules_of(names, card))
        case op.PickMonsterTrophy(kind=kind):
            worth = monster_worth(names.position, kind)
            return Label(names.of(kind), say("A monster trophy, worth {n}.", n=worth))
        case op.PickGateTrophy(marker=marker):
            return Label(names.of(marker), say("A gate trophy, worth {n}.", n=TROPHY_WORTH))
        case op.PickSpace(space=space) if isinstance(question, qs.Prey):
            return Label(names.of(space), stakes.prey_at(names, space))
        case op.PickSpace(space=space):
            return Label(names.of(space), sentences(moving.sights(names, space)))
        case op.PickSeat(target=seat):
            other = state.sheets[seat]
            if isinstance(question, qs.Target):
                return Label(names.bare(seat), stakes.at_stake(names, other, question.effects))
            return Label(names.bare(seat), stakes.holding(names, other, ["clues"]))
        case op.PickMonster(monster=monster):
            token = state.monsters[monster]
            detail = f"{sentence(names.at(token.space))} {rules_of(names, token.kind, sheet)}"
            return Label(names.of(token.kind), detail)
        case _:
            assert_never(option)


def _use(names: Names, sheet: Sheet, card: str) -> str:
    power = names.catalogue.traits[card].power
    assert power
    if isinstance(power, Sealing):
        return sentences([*_stranded(names, sheet), sealing(names.say)])
    cost = cost_as_due(names, sheet, power.cost)
    return inline(names.say, Voice(names).paying(cost, benefit(names, power)))


def _ware(names: Names, card: str | None) -> str:
    return (
        definite(names.say, names.catalogue.cards[card]) if card else counted(names.say, "money", 1)
    )
