"""The log and the endings call a person by the name that he typed, exactly as he typed it."""

from dataclasses import replace
from functools import cache

import pytest

from game.engine import Seat
from game.games import open_game
from game.games.arkham.cards.catalogue import open_box as town_box
from game.games.heroes.cards.catalogue import open_box as road_box
from game.games.heroes.events import FightBegan
from game.games.heroes.options import FightQuestion
from game.games.heroes.state import Sector
from game.text import language
from game.text.players import Players
from game.ui.drawing.theme import SEAT_COLOURS
from game.ui.game_uis import ui_of
from tests.ui.transcripts import Transcript

NAMES = ("Аня {0} {hero} *Luck* <b>", "deVito :)", "小明")


@cache
def played(name):
    return Transcript(name, ("normal", "normal"), 3, ("kingdom",) if name == "arkham" else ())


def with_seats(transcript, *seats):
    return replace(transcript.setup, seats=seats)


@pytest.mark.parametrize("typed", NAMES)
@pytest.mark.parametrize("name", ["arkham", "heroes", "saga"])
def test_every_line_about_a_named_seat_has_the_name_as_typed(name, code, typed):
    game = played(name)
    plain = game.told(code)[1]
    named = game.told(code, with_seats(game, Seat(typed), Seat()))[1]
    assert len(named) == len(plain)
    assert sum(typed in line.text for line in named) > 20
    his = list(characters_of_the_first_seat(game.table.states, code))
    for before, after in zip(plain, named, strict=True):
        if after.mark == SEAT_COLOURS[0] and any(each in before.text for each in his):
            assert typed in after.text, after.text
        if typed not in after.text:
            assert after.text == before.text


def characters_of_the_first_seat(states, code):
    for name, box in (("arkham", town_box), ("heroes", road_box)):
        for sheet in states[name].sheets[:1] if name in states else ():
            if sheet.who:
                yield box().catalogue.entries[sheet.who].name(code)


@pytest.mark.parametrize("name", ["heroes", "saga"])
def test_the_ending_names_the_winner(name, code):
    game = played(name)
    winner = game.table.states["heroes"].results[-1].winner
    view = game.told(code, with_seats(game, Seat("Аня"), Seat("Bob")))[0]
    assert ("Аня", "Bob")[winner] in view.summary().headline


def test_a_duel_s_prompt_names_the_rival(code):
    game = played("heroes")
    view = game.told(code, with_seats(game, Seat(), Seat("Аня")))[0]
    FightBegan(0, 1, view.state.start, None).apply(view.state)
    assert "Аня (" in view.words.question(FightQuestion(0, view.state.sheets[1].who))


def test_a_name_stands_alone_where_no_grammar_is_needed(code):
    assert Players(language(code), [Seat("Олег"), Seat("Аня")]).subject(0, "X", "the X") == "Олег"


def test_russian_bends_the_character_and_never_the_name():
    players = Players(language("ru"), [Seat("Олег")])
    assert players.inflected(0, "Поленица", "Поленицы") == "Поленицы (Олег)"


def test_only_a_language_with_cases_needs_the_character_for_an_object():
    seats = [Seat("Олег")]
    assert Players(language("ru"), seats).declined(0, "Поленица", "Поленице") == "Поленице (Олег)"
    assert Players(language("en"), seats).declined(0, "Nomad", "the Nomad") == "Олег"


def test_one_who_plays_two_seats_has_his_characters_told_apart():
    seats = [Seat("Anna"), Seat("anna")]
    assert Players(language("ru"), seats).subject(0, "Поленица", "Поленица") == "Anna (Поленица)"
    assert Players(language("en"), seats).subject(0, "Nurse", "the Nurse") == "Anna the Nurse"


def test_a_name_that_a_capital_would_change_follows_the_character():
    assert Players(language("en"), [Seat("anna")]).subject(0, "X", "the X") == "the X (anna)"


@pytest.mark.parametrize("name", ["heroes", "saga"])
def test_the_timeline_and_the_charts_have_the_names(name, code):
    game = played(name)
    setup = with_seats(game, Seat("Аня"), Seat("Bob"))
    chronicle = ui_of(open_game(name)).chronicle(language(code), setup, game.table.records)
    assert any("Аня" in mark.text for mark in chronicle.marks)
    assert [each.name.split()[0] for each in chronicle.plots[0].series] == ["Аня", "Bob"]


def test_a_bot_and_a_person_with_no_name_go_by_their_characters():
    players = Players(language("en"), [Seat(), Seat("Anna", bot="easy")])
    assert {players.subject(seat, "Nurse", "the Nurse") for seat in (0, 1)} == {"the Nurse"}


def test_a_card_s_rules_never_hold_a_name_to_be_glossed(code):
    game = played("heroes")
    view = game.told(code, with_seats(game, Seat("Mana 3"), Seat()))[0]
    sheet = view.state.sheets[0]
    view.state.sectors[sheet.space], sheet.beaten = Sector("leshy"), (sheet.space,)
    said = view.words.short_pay(0, sheet.space)
    assert view.words.name(sheet.who) in said
    assert "Mana 3" not in said
