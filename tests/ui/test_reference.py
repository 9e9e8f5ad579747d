"""The reference, as a player reads it."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.games import open_game
from game.packs import playable_packs
from game.packs.starter import write_starter
from game.text import BUILT_IN_LANGUAGES, language
from game.text.reference.prose import spans_in
from game.ui.reference import open_reference
from game.ui.reference.library import library_of
from tests.ui.legibility import faults_in

EXAMPLE = Path(__file__).parents[2] / "examples" / "turnip"


def opened(window, game=None):
    open_reference(window.app, game)
    window.wait(0)
    return window


def links(window):
    keys = (spot.key for spot in window.app.canvas.hotspots if spot.box)
    return {key[1].name: key for key in keys if key[0] == "link"}


@pytest.mark.sample
@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
def test_every_link_of_the_rules_leads_to_an_entry(code):
    library = library_of(language(code), ())
    blocks = [block for entry in library.entries("saga", "rules") for block in entry.blocks]
    targets = {span.link for span in spans_in(*blocks) if span.link}
    assert {target.section for target in targets} == {"rules", "terms", "cards"}
    assert {library.entry(target).address for target in targets} == targets


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_every_card_of_the_box_is_there_once(game):
    listed = [each.address.name for each in library_of(language("en"), ()).entries(game, "cards")]
    assert set(open_game(game).rules.box.catalogue.entries) <= set(listed)
    assert len(listed) == len(set(listed))


@pytest.mark.parametrize(
    ("code", "game", "query", "first"),
    [
        ("en", "arkham", "ELDER sign", "Elder Sign"),
        ("en", "saga", "junk", "Junk Dealer"),
        ("ru", "arkham", "уликами", "Улики"),
        ("ru", "arkham", "знаком древних", "Знак Древних"),
        ("ru", "heroes", "старьевщика", "Старьёвщик"),
        ("ru", "heroes", "соловья разбойника", "Соловей-разбойник"),
    ],
)
def test_a_search_puts_what_was_meant_first(code, game, query, first):
    assert library_of(language(code), ()).index(game).find(query)[0].title == first


def test_a_link_explains_itself_and_can_be_followed_and_left(window):
    opened(window, "arkham")
    meaning = "It rises with every new gate. When the track is full, the Ancient One wakes."
    window.point_at(links(window)["doom"])
    window.wait(1)
    assert window.texts[-2:] == ["Doom", meaning]
    window.click(links(window)["doom"])
    assert meaning in window.texts
    assert "seals" not in links(window)
    window.click("back")
    assert "seals" in links(window)


def test_a_card_is_found_read_and_left_by_the_keyboard_alone_at_the_largest_text(open_window):
    window = opened(open_window(text_size=200), "heroes")
    window.type("bog")
    window.press(pygame.KSCAN_RETURN)
    story = open_game("heroes").rules.box.catalogue.entries["bog"].story("en")
    assert story in window.texts
    for _ in range(3):  # the page, the search, the reference
        assert len(window.app.scenes) == 2
        window.press(pygame.KSCAN_ESCAPE)
    assert len(window.app.scenes) == 1


def test_an_article_that_was_found_opens_at_the_word(open_window):
    window = opened(open_window(text_size=200), "arkham")
    window.type("hands toughness")
    window.press(pygame.KSCAN_RETURN)
    assert "toughness" in links(window)


def test_a_search_that_finds_nothing_says_so_and_can_be_cleared(window):
    opened(window, "heroes").type("{xyzzy}")
    assert "Nothing found. Try fewer words, or another game." in window.texts
    window.press(pygame.KSCAN_RETURN)
    window.click("clear")
    assert "The aim" in window.texts


def test_a_packs_cards_are_there_only_while_it_is_enabled(window, home):
    shutil.copytree(EXAMPLE, home / "packs" / "turnip")
    for packs in ([], ["turnip"]):
        window.app.change_settings(packs=packs)
        opened(window, "heroes").type("giant turnip")
        assert ("The Giant Turnip" in window.texts) == bool(packs)
        window.click("close")


def test_a_packs_world_and_its_encounters_can_be_read(window, home):
    write_starter(home / "packs" / "my_pack")
    window.app.change_settings(packs=["my_pack"])
    [pack] = playable_packs(["my_pack"])
    boxed = {each.address for each in library_of(language("en"), ()).entries("arkham", "cards")}
    cards = library_of(language("en"), (pack,)).entries("arkham", "cards")
    added = [each.card for each in cards if each.address not in boxed]
    assert {card.kind.split(" · ")[0] for card in added} == {"Other World", "Gate", "Encounter"}
    for card in added:
        opened(window, "arkham").type(card.title)
        assert set(card.rules) <= set(window.texts)
        window.click("close")


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
def test_every_article_is_legible_to_its_end_at_the_largest_text(open_window, code):
    window, faults, titles = open_window(language=code, text_size=200), set(), set()
    for game in ("arkham", "heroes", "saga"):
        opened(window, game).press(pygame.KSCAN_RETURN)
        for _ in range(100):
            seen = None
            titles.update(window.texts)
            while seen != (seen := window.app.canvas.writings):
                faults.update(faults_in(window.app.canvas))
                window.wheel("page", -5)
            if window.app.say("Read on:") not in window.texts:
                break
            window.click([*links(window).values()][-1])
        window.click("close")
    assert faults == set()
    articles = library_of(language(code), ()).entries("saga", "rules")
    assert {each.title for each in articles} <= titles


@pytest.mark.parametrize("code", BUILT_IN_LANGUAGES)
@pytest.mark.parametrize("text_size", [100, 125, 200])
def test_the_contents_are_legible(open_window, code, text_size):
    window, faults = opened(open_window(language=code, text_size=text_size)), []
    terms, cards = ("section", "terms"), ("section", "cards")
    for key in (terms, cards, "cursor", ("game", "heroes"), terms, ("game", "saga")):
        window.click(key)
        faults += faults_in(window.app.canvas)
    assert faults == []
