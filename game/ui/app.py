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
from game.ui.input.keyboard import Keyboard, Keystroke
from game.ui.input.router import POINTER_EVENTS, InputRouter
from game.ui.keys import Keys
from game.ui.widgets.notices import draw_wait, draw_warning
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
        self._options = _options_of(settings)
        self.say: Language = language(code, settings.language, *_system_languages())
        self.scenes: list[Scene] = []
        self.on_drop: Callable[[Path], None] = lambda path: None
        """Called with a file that is dropped on the window."""
        self.input = InputRouter()
        self._keyboard = Keyboard()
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
        self._stale = True
        self.input.let_go(scene.main_field)

    def pop(self) -> None:
        self.scenes.pop().close()
        self._stale = True
        self.input.let_go()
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
        self._options, self._stale = _options_of(self.settings), True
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
        is_idle = not (events or self.scenes[-1].is_busy or self._audio.is_fading)
        self.idle_for = self.idle_for + seconds if is_idle else 0
        for event in events:
            if self.scenes:
                self._handle(event)
        if self.input.wheel.is_turning:
            self.input.wheel.advance(float("inf") if self.canvas.reduced_motion else seconds)
            self._stale = True
        if self.scenes:
            self.scenes[-1].update(seconds)
            self.draw(is_routine=seconds > 0 and not self._stale)
            self._display.show()
            self._audio.play_music(self.canvas.skin.music, self.settings.music_volume)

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
        if self._warnings:
            draw_warning(canvas, explain(self.say, self._warnings[0]), self._dismiss_a_warning)
        if carried := self.input.carried:
            canvas.picture(carried[0].picture, around(carried[1] / canvas.scale, 44))
        tipped = self.input.look(canvas)
        if focused := self.input.focus(canvas):
            ring = canvas.plate_of(theme.with_alpha(theme.WHITE, 0), theme.WHITE, radius=8)
            canvas.picture(replace(ring, thickness=canvas.pixels(2)), focused.box.inflate(6, 6))
        if tipped:
            draw_tip(canvas, tipped, with_its_terms=self.input.lingers)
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
        if self._stale:
            self.draw()  # a click must never reach a button that the last one took away
        if event.type == pygame.KEYDOWN:
            self._stale = self._handle_key(self._keyboard.press(event, self._options.keys))
        elif event.type == pygame.KEYUP:
            self._keyboard.release(event)
        else:
            if event.type in POINTER_EVENTS:
                event.pos = self._display.pixel_at(event.pos)
            self._stale = self.input.handle(event, self.canvas)
            if self._stale and event.type == pygame.MOUSEBUTTONUP:
                self.play("click")

    def _handle_key(self, stroke: Keystroke) -> bool:
        """Return whether anything took it."""
        scene = self.scenes[-1]
        if scene.catch_key(stroke) or self.input.handle_key(stroke, self.canvas):
            return True
        if stroke.is_repeat or stroke.command not in ("back", "fullscreen"):
            return False
        if stroke.command == "back":
            scene.back()
        else:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        return True


def _options_of(settings: Settings) -> DisplayOptions:
    return DisplayOptions(settings.text_size, settings.reduced_motion, Keys(settings.keys))


def _system_languages() -> Iterator[str]:
    """Yield the codes that the player's system prefers, the best first."""
    for locale in pygame.system.get_pref_locales():
        yield f"{locale['language']}_{locale['country']}"
        yield locale["language"]
