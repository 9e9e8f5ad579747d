"""Plays the window as a person would: by posting mouse and key events at what is drawn."""

import pygame
from pygame.event import Event

from game.ui.input import controllers
from game.ui.input.presses import QUIET_TIME
from game.ui.keys import CONFIRM, PLACES
from game.ui.launch import open_app


class Driver:
    def __init__(self, size=(1280, 720), language="en", **settings):
        pygame.display.init()
        pygame.event.clear()
        self.app = open_app(size, language)
        if settings:
            self.app.change_settings(**settings)
        self.wait(0)

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def session(self):
        return next(each.session for each in self.app.scenes if hasattr(each, "session"))

    @property
    def texts(self):
        return [writing.text for writing in self.app.canvas.writings]

    def wait(self, seconds, frames=1):
        for _ in range(frames):
            self.app.frame(seconds / frames)

    def find(self, key):
        return next((spot for spot in self.app.canvas.hotspots if spot.key == key), None)

    def pixel_of(self, key):
        spot = self.find(key)
        assert spot, f"{key} is not on the screen"
        whole = self.app.canvas.box
        shown = whole.fit(pygame.FRect((0, 0), self.app.window.size))  # shrunk, on a tiny desktop
        x, y = pygame.Vector2(spot.box.center) * shown.width / whole.width + shown.topleft
        return round(x), round(y)

    def post(self, kind, **details):
        pygame.event.post(Event(kind, **details))

    def point_at(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.pixel_of(key), rel=(0, 0), buttons=(0, 0, 0))
        self.wait(0)

    def lists_over(self, spot):
        lists = (each for each in self.app.canvas.hotspots if each.scroll and not each.is_a_map)
        return [it for it in lists if it.box.left <= spot.box.centerx <= it.box.right]

    def scroll_to(self, key):
        """With the wheel, if it is out of sight."""
        while (spot := self.find(key)) and not spot.box.height:
            view = self.lists_over(spot)[-1]
            self.wheel(view.key, 1 if spot.box.top < view.box.centery else -1)
            moved = self.find(key)
            assert not moved or moved.box != spot.box, f"{key} cannot be scrolled to"

    def click(self, key):
        self.scroll_to(key)
        self.click_at(self.pixel_of(key))

    def take_a_breath(self):
        """The next press is meant for what is on the screen. No animation moves on meanwhile."""
        self.app.input.presses.advance(QUIET_TIME)

    def click_at(self, pixel):
        self.take_a_breath()
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)
        self.wait(0)

    def drag(self, start, end):
        self.take_a_breath()
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
        self.wait(0)

    def wheel(self, key, turn):
        self.point_at(key)
        self.post(pygame.MOUSEWHEEL, x=0, y=turn, precise_y=float(turn))
        self.wait(0)
        self.app.input.wheel.advance(1)
        self.app.draw()

    def press(self, scancode, mod=0, key=0, unicode=""):
        self.take_a_breath()
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, scancode=scancode, key=key, mod=mod, unicode=unicode)
        self.wait(0)

    def press_button(self, button, pad=0, shifted=False):
        self.take_a_breath()
        buttons = [controllers.SHIFT, button] if shifted else [button]
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            for each in buttons:
                self.post(kind, instance_id=pad, button=each)
        self.wait(0)

    def walk_to(self, key, pad):
        """With the shoulder buttons, backwards if that looks nearer."""
        keys = [spot.key for spot in self.app.canvas.hotspots if spot.tab_stop]
        focused = self.app.canvas.input_state.focused
        ahead = (keys.index(key) - (keys.index(focused) if focused in keys else 0)) % len(keys)
        for _ in range(len(keys) + 1):
            if self.app.canvas.input_state.focused == key:
                return
            backwards = focused is not None and ahead > len(keys) / 2
            self.press_button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, pad, backwards)
        raise AssertionError(f"the controller never reaches {key}")

    def tilt(self, axis, share, pad=0):
        value = round(share * 32767)
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
        self.wait(0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait(0)

    def resize(self, size):
        self.app.window.size = size
        self.wait(0, frames=2)

    def save_picture(self, path):
        pygame.image.save(self.app.canvas.surface, path)

    def close(self):
        self.app.quit()
        self.app.window.destroy()


class KeyboardDriver(Driver):
    """With no mouse: a click is a thing's own key, or else Tab as far as it and Enter."""

    def post(self, kind, **details):
        assert kind in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
        super().post(kind, **details)

    def click(self, key):
        spot, canvas = self.find(key), self.app.canvas
        assert spot, f"{key} is not on the screen"
        own = [each for each in spot.keys if each not in CONFIRM or not canvas.input_state.focused]
        codes = [code for code in range(256) if canvas.keys.command(PLACES.get(code)) in own]
        if codes and not self._is_typing():
            self.press(codes[0])
            return
        self.tab_to(key)
        if not spot.type:
            self.press(pygame.KSCAN_RETURN)

    def tab_to(self, key):
        """Backwards if that looks nearer."""
        keys = [spot.key for spot in self.app.canvas.hotspots if spot.tab_stop]
        focused = self.app.canvas.input_state.focused
        ahead = (keys.index(key) - (keys.index(focused) if focused in keys else 0)) % len(keys)
        for _ in range(len(keys) + 1):
            if self.app.canvas.input_state.focused == key:
                return
            self.press(pygame.KSCAN_TAB, pygame.KMOD_SHIFT if ahead > len(keys) / 2 else 0)
        raise AssertionError(f"Tab never reaches {key}")

    def _is_typing(self):
        focused = self.find(self.app.canvas.input_state.focused)
        return bool(focused and focused.type)


class ControllerDriver(Driver):
    """With a controller alone: a click is a thing's own button, or else a walk to it and A."""

    pad = 7

    def post(self, kind, **details):
        assert kind in controllers.EVENTS
        super().post(kind, **details)

    def click(self, key):
        spot = self.find(key)
        assert spot, f"{key} is not on the screen"
        is_free = self.app.canvas.input_state.focused in (None, key)
        own = [it for it, does in controllers.BUTTONS.items() if does in spot.keys]
        if own := [each for each in own if each != pygame.CONTROLLER_BUTTON_A or is_free]:
            self.press_button(own[0], self.pad)
            return
        self.walk_to(key, self.pad)
        self.press_button(pygame.CONTROLLER_BUTTON_A, self.pad)

    def type(self, text):
        """On the screen's keyboard, which a click on a field has opened."""
        for letter in text:
            if letter == " ":
                self.click("blank")
                continue
            for _ in range(4):
                if letter.lower() not in map(str.lower, self._letters()):
                    self.click("letters")
            if letter not in self._letters():
                self.click("capitals")
            self.click(self._letters()[letter])
        self.click("close")

    def _letters(self):
        canvas = self.app.canvas
        keys = [it for it in canvas.hotspots if type(it.key) is tuple and it.key[0] == "letter"]
        return {
            next(it.text for it in reversed(canvas.writings) if key.box.contains(it.box)): key.key
            for key in keys
        }
