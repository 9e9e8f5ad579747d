"""The window and its stack of scenes."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event

from game.engine import replace
from game.saves import SaveError, Settings, save_settings
from game.text import Language, language
from game.text.saves import explain
from game.ui.allocator import free_large_blocks_at_once
from game.ui.audio import AudioPlayer
from game.ui.display import Display
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, DisplayOptions
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Image, Size, make_room_for, painted
from game.ui.input import controllers
from game.ui.input.keyboard import Keyboard, Keystroke
from game.ui.input.router import POINTER_EVENTS, InputRouter
from game.ui.keys import Keys
from game.ui.widgets.controller_buttons import ControllerKeys, mark_controller_buttons
from game.ui.widgets.notices import draw_wait, draw_warning
from game.ui.widgets.screen_keyboard import ScreenKeyboard
from game.ui.widgets.tips import draw_tip


class Scene:
    skin = theme.GASLIGHT
    """The look of its panels. A scene that does not cover all takes that of the scene beneath."""
    covers_all = True
    """Whether it hides the scene beneath. Otherwise that one shows through, and is not updated."""
    main_field: str | None = None
    """The key of the text field that starts with the focus, and passes Enter and Escape on."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def is_busy(self) -> bool:
        """Whether something is under way, so that the window must keep its full frame rate."""
        return False

    def update(self, seconds: float) -> None:
        """Advance by so many seconds. Only the top scene is updated."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """Handle Escape."""
        self.app.pop()

    def catch_key(self, stroke: Keystroke) -> bool:
        """Handle a key ahead of the hotspots, and return whether it was taken."""
        return False

    def uncovered(self) -> None:
        """Handle being on top again."""

    def lets_quit(self) -> bool:
        """Return whether the window may close. If not, ask the player, and quit if he agrees."""
        return True

    def close(self) -> None:
        """Release what the scene holds, once it has left the stack."""


class App:
    def __init__(self, size: Size | None, settings: Settings, code: str | None = None) -> None:
        """Open the window. With no size, it suits the desktop.

        A language `code` holds for this run only, unless the player then picks one.
        """
        free_large_blocks_at_once()
        pygame.font.init()
        self._display = Display(size)
        self.window = self._display.window
        self.settings = settings
        self.controllers = controllers.Controllers()
        self.pad: int | None = None
        """The controller that was used last, or None if a key or the mouse was."""
        self._options = self._display_options()
        self.say: Language = language(code, settings.language, *_system_languages())
        self.scenes: list[Scene] = []
        self.on_drop: Callable[[Path], None] = lambda path: None
        """Called with a file that is dropped on the window."""
        self.decodes_ahead = False
        """Whether an event waits while a thread decodes its pictures, rather than its frame.

        It is for real time only, since what a frame shows then depends on the machine's speed.
        """
        self.input = InputRouter()
        self._keyboard = Keyboard()
        self._screen_keyboard: ScreenKeyboard | None = None
        self._audio = AudioPlayer()
        self._warnings: list[SaveError] = []
        self._clock = 0.0
        self.idle_for = 0.0
        """Seconds since anything happened."""
        self.canvas = self._new_canvas()
        self._drawn_at = self.canvas.surface.size
        self._stale = True
        self.window.set_icon(painted(Image("screens/icon"), (64, 64)))
        if settings.fullscreen:
            self._display.set_fullscreen(True)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._stale, self._screen_keyboard = True, None
        self.input.reset(scene.main_field)

    def pop(self) -> None:
        self.scenes.pop().close()
        self._stale = True
        self.input.reset()
        if self.scenes:
            self.scenes[-1].uncovered()

    def pop_to_title(self) -> None:
        self._warnings.clear()
        while len(self.scenes) > 1:
            self.pop()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings.changed(**changes)
        self._options, self._stale = self._display_options(), True
        if "language" in changes:
            self.say = language(changes["language"])
        if "fullscreen" in changes:
            self._display.set_fullscreen(changes["fullscreen"])
        try:
            save_settings(self.settings)
        except SaveError as error:
            self.warn(error)

    def play(self, sound: str) -> None:
        self._audio.play(sound, self.settings.effects_volume)

    def warn(self, error: SaveError) -> None:
        """Show a warning over every scene until it is clicked."""
        if str(error) not in map(str, self._warnings):
            self._warnings.append(error)

    def _dismiss_a_warning(self) -> None:
        del self._warnings[0]

    def show_loading(self) -> None:
        """Show a notice at once, before slow work such as reading a game's cards."""
        draw_wait(self.canvas)
        self._display.show()
        self._stale = True

    def frame(self, seconds: float) -> None:
        self._clock += seconds
        self.input.advance(seconds)
        events = pygame.event.get()
        is_moving = self.controllers.is_held or self._audio.is_fading
        is_idle = not (events or is_moving or self.scenes[-1].is_busy)
        self.idle_for = self.idle_for + seconds if is_idle else 0
        for event in events:
            if self.scenes:
                self._handle(event)
        for stroke in self.controllers.repeats(seconds):
            if self.scenes:
                self._press(stroke)
        if self.input.wheel.is_turning:
            self.input.wheel.advance(float("inf") if self.canvas.reduced_motion else seconds)
            self._stale = True
        if self.scenes:
            self.scenes[-1].update(seconds)
            self.draw(is_routine=seconds > 0 and not self._stale)
            self._display.show()
            self._audio.play_music(self.canvas.skin.music, self.settings.music_volume)
            self.controllers.start()  # only now, since finding them can hold up the first frame

    def draw(self, is_routine: bool = False) -> None:
        canvas = self._new_canvas()
        canvas.is_routine = is_routine and canvas.surface.size == self._drawn_at
        self._drawn_at = canvas.surface.size
        canvas.kept, self.canvas = self.canvas.kept, canvas
        lowest = max(place for place, scene in enumerate(self.scenes) if scene.covers_all)
        canvas.skin = self.scenes[lowest].skin
        for scene in self.scenes[lowest:]:
            canvas.hotspots.clear()
            canvas.skip = None
            canvas.cover(canvas.box)
            scene.draw(canvas)
        if self._screen_keyboard:
            self._screen_keyboard.draw(canvas)
        if self._warnings:
            draw_warning(canvas, explain(self.say, self._warnings[0]), self._dismiss_a_warning)
        if carried := self.input.carried:
            canvas.picture(carried[0].picture, around(carried[1] / canvas.scale, 44))
        tipped = self.input.update_hover(canvas)
        if focused := self.input.focus(canvas):
            ring = canvas.plate_of(theme.with_alpha(theme.WHITE, 0), theme.WHITE, radius=8)
            thickness = canvas.pixels(2 if self.pad is None else 3.5)  # seen from further off
            canvas.picture(replace(ring, thickness=thickness), focused.box.inflate(6, 6))
        if self.pad is not None:
            mark_controller_buttons(canvas, focused)
        if tipped:
            draw_tip(canvas, tipped, with_its_terms=self.input.is_long_hover)
        self._stale = False

    def _new_canvas(self) -> Canvas:
        surface = self._display.surface()
        surface.set_clip(None)
        make_room_for(surface.size)
        return Canvas(surface, self.say, self.input.input_state, self._clock, self._options)

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if all(scene.lets_quit() for scene in self.scenes.copy()):
                self.quit()
            return
        if event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
            self._stale = True
        if event.type == pygame.WINDOWFOCUSLOST:
            self.controllers.release_all()
        if event.type in controllers.EVENTS:
            if stroke := self.controllers.handle(event):
                self._press(stroke)
        elif event.type == pygame.KEYDOWN:
            self._press(self._keyboard.press(event, self._options.keys))
        elif event.type == pygame.KEYUP:
            self._keyboard.release(event)
        else:
            self._point(event)

    def _point(self, event: Event) -> None:
        self._freshen()
        if event.type in POINTER_EVENTS:
            event.pos = self._display.pixel_at(event.pos)
        self._stale = self.input.handle(event, self.canvas)
        if event.type == pygame.MOUSEBUTTONUP:
            if self._stale:
                self.play("click")
            self._use(None)

    def _press(self, stroke: Keystroke) -> None:
        if stroke.pad is None and self._screen_keyboard:
            self._close_the_screen_keyboard()
        self._freshen()
        self._stale = self._handle_key(stroke)
        self._use(stroke.pad)

    def _freshen(self) -> None:
        """Draw again if need be: a press must never reach a button that the last one took away."""
        if self._stale:
            self.draw()

    def _use(self, pad: int | None) -> None:
        """Show this controller's buttons from now on, or with None the keys."""
        if pad != self.pad:
            self.pad, self._stale = pad, True
            self._options = self._display_options()

    def _handle_key(self, stroke: Keystroke) -> bool:
        """Return whether anything took it."""
        scene, focused = self.scenes[-1], self.input.focus(self.canvas)
        if not self._screen_keyboard and scene.catch_key(stroke):
            return True
        if stroke.pad is not None and stroke.command == "skip" and focused and focused.type:
            close = self._close_the_screen_keyboard
            self._screen_keyboard = ScreenKeyboard(focused.key, self.say, close)
            self.input.give_focus(("letter", 0))
            return True
        if self.input.handle_key(stroke, self.canvas):
            return True
        if stroke.is_repeat or self._screen_keyboard:
            return False
        if stroke.command in ("back", "menu"):
            scene.back()
        elif stroke.command == "fullscreen":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        else:
            return False
        return True

    def _close_the_screen_keyboard(self) -> None:
        if self._screen_keyboard:
            self.input.give_focus(self._screen_keyboard.field)
        self._screen_keyboard, self._stale = None, True

    def _display_options(self) -> DisplayOptions:
        settings = self.settings
        family = None if self.pad is None else self.controllers.family_of(self.pad)
        keys = ControllerKeys(settings.keys, family) if family else Keys(settings.keys)
        return DisplayOptions(settings.text_size, settings.reduced_motion, keys)


def _system_languages() -> Iterator[str]:
    """Yield the codes that the player's system prefers, the best first."""
    for locale in pygame.system.get_pref_locales():
        yield f"{locale['language']}_{locale['country']}"
        yield locale["language"]
