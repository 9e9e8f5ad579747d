"""The keys that the manual names, on the keyboards that people have, and with modifiers."""

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM
from pygame.event import Event

from game.saves import load_settings
from game.ui.input.keyboard import Keyboard
from game.ui.keys import PLACES, USUAL, Keys

SCANCODES = {name: code for code, name in PLACES.items()}
_NOT_A_CHARACTER = 1 << 30


def command(place, label="", typed=None, mod=0, chosen=None):
    """Given the key's place on a US keyboard, its own label, and what it types."""
    code = SCANCODES[place]
    key = ord(label) if label else code | _NOT_A_CHARACTER
    typed = label if typed is None else typed
    event = Event(pygame.KEYDOWN, scancode=code, key=key, unicode=typed, mod=mod)
    return Keyboard().press(event, Keys(chosen or {})).command


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


@pytest.mark.parametrize(
    ("layout", "stroke", "meant"),
    [
        ("US", ("z", "z"), "undo"),
        ("US", ("z", "z", "Z", KMOD_CAPS | KMOD_NUM), "undo"),
        ("US", ("equals", "="), "zoom_in"),
        ("US", ("equals", "=", "+", KMOD_LSHIFT), "zoom_in"),
        ("US", ("tab", "\t", "", KMOD_LSHIFT), "next"),
        ("US", ("left", "", "", KMOD_LSHIFT), "left"),
        ("Russian", ("z", "я"), "undo"),
        ("Russian", ("h", "р"), "hint"),
        ("Russian", ("period", "ю"), "step_on"),
        ("Russian", ("slash", "."), "step_on"),
        ("Russian", ("slash", ".", ",", KMOD_LSHIFT), "step_back"),
        ("German", ("y", "z"), "undo"),
        ("German", ("z", "y"), None),
        ("German", ("rightbracket", "+"), "zoom_in"),
        ("German", ("slash", "-"), "zoom_out"),
        ("French", ("w", "z"), "undo"),
        ("French", ("q", "a"), "pan_left"),
        ("French", ("1", "&"), "option_1"),
        ("French", ("6", "-"), "option_6"),
        ("French", ("6", "-", "6", KMOD_LSHIFT), "option_6"),
        ("French", ("comma", ";", ".", KMOD_LSHIFT), "step_on"),
        ("Dvorak", ("j", "h"), "hint"),
        ("keypad", ("kp7", "", "7", KMOD_NUM), "option_7"),
        ("keypad", ("kp_enter",), "confirm"),
        ("keypad", ("kp_plus", "", "+"), "zoom_in"),
        ("keypad", ("kp_minus", "", "-"), "zoom_out"),
        ("a Mac's keypad", ("kp3", "", "3"), "option_3"),
        ("Num Lock off", ("kp3",), "scroll_down"),
        ("Num Lock off", ("kp8",), "up"),
        ("Num Lock off", ("kp1",), None),
    ],
)
def test_a_key_does_what_the_manual_says_of_its_label(layout, stroke, meant):
    assert command(*stroke) == meant


def test_a_chosen_key_comes_before_the_keypads_usual_job():
    assert command("kp1", "", "1", KMOD_NUM, chosen={"hint": "kp1"}) == "hint"


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_with_a_modifier_no_key_is_the_bare_key(monkeypatch, system):
    monkeypatch.setattr("sys.platform", system)
    modifiers = {"ctrl": KMOD_LCTRL, "alt": KMOD_LALT, "cmd": KMOD_LGUI, "shift": KMOD_LSHIFT}
    modifiers["ctrl+cmd"] = KMOD_LCTRL | KMOD_LGUI
    found = {
        f"{name}+{place}": meant
        for name, mod in modifiers.items()
        for place in [*USUAL.values(), "return", "escape", "tab", "f"]
        if (meant := command(place, mod=mod))
    }
    usual = "cmd" if system == "darwin" else "ctrl"
    assert found == {
        f"{usual}+z": "undo",
        f"{usual}+v": "paste",
        "alt+return": "fullscreen",
        "shift+tab": "next",
        **{f"shift+{way}": way for way in ("up", "down", "left", "right")},
        **({"ctrl+cmd+f": "fullscreen"} if system == "darwin" else {}),
    }


def test_alt_enter_goes_full_screen_even_from_a_text_field_and_presses_nothing(window):
    window.click("arkham")
    window.click("seed")
    scene = window.scene
    window.press(pygame.KSCAN_RETURN, KMOD_LALT)
    assert load_settings()[0].fullscreen
    assert window.scene is scene
    window.press(pygame.KSCAN_RETURN, KMOD_LALT)
    assert not load_settings()[0].fullscreen


@pytest.mark.parametrize(("system", "mod"), [("win32", KMOD_LCTRL), ("darwin", KMOD_LGUI)])
def test_the_systems_own_keys_paste(window, monkeypatch, system, mod):
    window.click("arkham")
    window.click("seed")
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "1926")
    with monkeypatch.context() as on_that_system:
        on_that_system.setattr("game.ui.input.keyboard.sys", type("sys", (), {"platform": system}))
        window.press(pygame.KSCAN_V, mod)
    assert "1926" in window.texts
