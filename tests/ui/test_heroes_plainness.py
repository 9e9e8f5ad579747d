"""At any moment it is plain whose chance is shown, what a button buys and what has happened."""

import pygame

from game.engine import Seat, Setup
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Agree, Drop, Equip, Pass, Sell, Use
from game.ui.scenes import new_game
from tests.ui.legibility import faults_in
from tests.ui.playing import about, go_on_to_a_decision, play, sit_down_at, take
from tests.ui.watching import prompts


def sit_down(window, moment, person="highwayman", bots=("huntsman", "priest"), adventures=None):
    rivals = (Seat(bot="normal", picks={"hero": who}) for who in bots)
    seats = (Seat(picks={"hero": person}, reactions="always"), *rivals)
    setup = Setup(seats, picks={"adventures": adventures or "nightingale"})
    return sit_down_at(
        window, "heroes", setup, lambda table: moment(table.decision, table.states["heroes"])
    )


def rolled(state, stage):
    return state.exchange and state.exchange.stage == stage and state.exchange.sides[0].die


def test_in_a_duel_the_chance_to_win_says_whose_it_is(window):
    sit_down(window, lambda _, state: rolled(state, "clash") and state.fight.defender != MONSTER)
    view = window.scene.view
    attacker = view.words.who(view.state.fight.attacker)
    assert any(each.startswith(f"{attacker}: ") and "to win" in each for each in window.texts)
    assert not any(each.startswith("Chance to win") for each in window.texts)


def test_a_person_who_is_set_upon_is_shown_his_attackers_card(window):
    sit_down(window, lambda _, state: rolled(state, "clash") and state.fight.defender == 0)
    view = window.scene.view
    attacker = view.state.fight.attacker
    face = view.words.face(view.state.sheets[attacker].who)
    assert face.rules[0] in window.texts
    assert window.find(("fighter", attacker)).tip().story == face.story


def test_a_reroll_says_what_chance_it_gives(window):
    def needs_a_four(decision, state):
        return (
            rolled(state, "trial")
            and state.exchange.difficulty - state.exchange.sides[0].bonus == 4
            and not state.exchange.passes
            and reroll in decision.options
        )

    reroll = Use(0, "highwayman", 1, 0)
    sit_down(window, needs_a_four)
    box = window.find(reroll).box
    assert {"50%", "1 Mana"} <= {
        it.text for it in window.app.canvas.writings if box.contains(it.box)
    }


def test_a_fee_says_what_it_buys_and_is_not_paid_by_one_click_too_many(window):
    def is_offered_healing(decision, _):
        deal = about("pay_fee")(decision) and decision.question.deal
        return deal and (deal.source, deal.number) == ("priest", 1)

    decision = sit_down(window, is_offered_healing)
    assert window.pixel_of(Pass(0))[0] < window.pixel_of(Agree(0))[0]
    label = window.scene.view.words.option(decision.question, Agree(0))
    assert label.detail
    assert label.detail in window.texts


def test_a_hero_whose_trait_counts_has_one_line_for_his_own_bonuses(window):
    def attacks_a_hero(_, state):
        cards = (
            [card for card, _ in state.exchange.sides[0].parts] if rolled(state, "clash") else []
        )
        return cards == ["polenitsa", "polenitsa"]

    sit_down(window, attacks_a_hero, bots=("polenitsa", "priest"))
    assert "+3" in window.texts
    canvas = window.app.canvas
    on_his_side = [it.text for it in canvas.writings if it.box.right < canvas.box.width / 3]
    assert on_his_side.count("Attack") == 1
    assert window.texts.count("Warrior Maiden") == 2  # in the list of seats, and under her


def test_a_beaten_troll_lies_beaten_and_the_dice_stay_put_while_it_is_told(window):
    def fells_the_troll(_, state):
        return (
            rolled(state, "clash")
            and (state.fight.card, state.fight.attacker) == ("bridge_troll", 0)
            and state.exchange.victor is state.exchange.sides[0]
            and state.exchange.sides[1].health - state.exchange.sides[1].wounds == 1
        )

    sit_down(window, fells_the_troll, bots=())
    troll = window.scene.view.position.catalogue.milestones["bridge_troll"]
    window.app.change_settings(speed="normal")
    healths, tops = [], set()

    def look():
        for each in window.app.canvas.writings:
            if each.text == "Round of the fight":
                tops.add(each.box.top)
                healths.append(f"0/{troll.health}" in window.texts)

    look()
    take(window, Pass(0))
    go_on_to_a_decision(window, look)
    assert (healths[0], healths[-1]) == (False, True)
    assert len(tops) == 1


def test_while_a_bot_plays_the_bar_says_so_and_its_sheet_invites_no_click(window):
    sit_down(window, lambda _, state: state.acting == 0 and state.sheets[1].inventory)
    assert "Taking a turn" not in window.texts
    window.click(("seat", 1))
    assert "Inventory" in window.texts
    assert "Inventory: click or drag to equip" not in window.texts

    window.app.change_settings(speed="normal")
    view, seen = window.scene.view, set()
    last = view.state.round + 1
    play(window, lambda _: view.state.round > last, None, lambda: seen.update(window.texts), False)
    assert "Taking a turn" in seen


def test_the_winner_of_an_adventure_is_held_up_beside_its_closing_tale(window):
    sit_down(window, lambda decision, _: about("move")(decision), adventures="nightingale,kolobok")
    view, seen = window.scene.view, set()

    def look():
        if view.state.results and window.find("go on"):
            seen.update(window.texts)

    play(window, lambda _: view.state.results, look=look)
    winner = view.state.sheets[view.state.results[0].winner]
    assert view.words.face(winner.who).story in seen


def test_a_turn_cut_short_is_given_as_the_reason_why_nothing_can_be_dropped(window):
    def is_cut_short(decision, state):
        may_drop = any(isinstance(each, Drop) for each in decision.options)
        may_equip = any(isinstance(each, Equip) for each in decision.options)
        return about("end")(decision) and may_equip and not may_drop

    decision = sit_down(window, is_cut_short, adventures="water_king")
    item = next(it.key for it in window.app.canvas.hotspots if it.drag_item and "carried" in it.key)
    window.drag(window.pixel_of(item), window.pixel_of("board"))
    assert window.session.table.decision is decision
    assert "This turn was cut short: drop it on your next." in window.texts


def test_the_shared_bar_and_the_reactions_setting_have_short_russian_names(open_window):
    window = open_window((1280, 720), "ru")
    setup = Setup(
        tuple(Seat(picks={"hero": who}) for who in ("sorcerer", "huntsman", "highwayman"))
    )
    sit_down_at(window, "heroes", setup, lambda table: len(table.decision.seats) > 1)
    assert "Кто желает" in window.texts
    assert window.find(("reactions", 0)).tip().title.endswith("Только по делу")
    for _ in ("never", "always"):
        window.click(("reactions", 0))
        assert list(faults_in(window.app.canvas)) == []


def test_the_setup_screen_is_put_up_before_the_cards_are_read(window, monkeypatch):
    open_game, seen = new_game.open_game, []

    def look_and_open(name, packs):
        seen.append(pygame.image.tobytes(window.app.canvas.surface, "RGB"))
        return open_game(name, packs)

    monkeypatch.setattr(new_game, "open_game", look_and_open)
    title = pygame.image.tobytes(window.app.canvas.surface, "RGB")
    window.click("heroes")
    assert len(seen) == 1
    assert title not in seen


def test_the_goal_is_called_so_and_its_tip_says_how_it_is_won(window):
    sit_down(window, lambda decision, _: about("move")(decision), adventures="kolobok")
    assert "Goal: catch Kolobok" in window.texts
    window.point_at("goal")
    window.wait(2, frames=2)
    assert any("Speed trial in the same sector" in each for each in window.texts)


def test_in_trade_a_free_slot_is_offered_and_a_click_on_an_item_shuts_the_list_of_deals(window):
    def equips(decision):
        return [each for each in decision.options if isinstance(each, Equip) and not each.replaces]

    def can_wear_and_sell(decision, state):
        return (
            about("trade")(decision)
            and equips(decision)
            and any(isinstance(each, Sell) for each in decision.options)
        )

    decision = sit_down(window, can_wear_and_sell, adventures="nightingale,kolobok")
    assert window.find(equips(decision)[0])
    sale = next(each for each in decision.options if isinstance(each, Sell))
    window.click("fold")
    window.click(("carried", window.scene.view.state.sheets[0].inventory.index(sale.card)))
    assert window.find(sale)


def a_priests_prompts(seeds):
    seats = (Seat(picks={"hero": "priest"}), Seat(bot="easy"), Seat(bot="easy"))
    setup = Setup(seats, picks={"adventures": "nightingale"})
    return (each for seed in range(seeds) for each in prompts("heroes", setup, seed))


def test_on_his_own_turn_healing_a_rival_is_folded_away_and_healing_himself_is_not(window):
    heals = {
        (choice.key.target == 0, choice.folded or choice is not entry)
        for table, prompt in a_priests_prompts(2)
        for entry in prompt.choices
        for choice in getattr(entry, "choices", [entry])
        if table.decision.question.topic in ("start", "move")
        and choice.key in table.decision.options
        and isinstance(choice.key, Use)
        and (choice.key.source, choice.key.number) == ("priest", 1)
    }
    assert heals == {(True, False), (False, True)}


def test_a_button_says_that_it_ends_the_turn_only_if_it_does(window):
    seen, title, asked_at = set(), None, 0
    for table, prompt in a_priests_prompts(10):
        if table.decision.question.topic in ("react", "talent"):
            continue
        if title and any(it.option == Pass(0) for it in table.records[asked_at : asked_at + 1]):
            seen.add((title, about("end")(table.decision) and prompt.routine is None))
        title, asked_at = None, len(table.records)
        if about("act")(table.decision):
            title = next(each.title for each in prompt.choices if each.key == Pass(0))
    assert seen == {("End the turn", False), ("On to your new gear", True)}
