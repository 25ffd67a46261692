"""The window, the stack of scenes and the frame loop."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.ui import art, fonts, memory, picture_cache, sound, theme
from game.ui.bindings import Bindings
from game.ui.canvas import Canvas
from game.ui.controller import OpenControllers, Pads
from game.ui.desktop_window import DesktopWindow
from game.ui.double_press import DoublePressGuard
from game.ui.easel import Easel
from game.ui.intents import Intent, IntentTranslator, Pair
from game.ui.legend import STRIP_HEIGHT, ControlLegend
from game.ui.scene import Scene
from game.ui.spots import Spots
from game.ui.widgets import Widgets

FRAME_RATE = 60
_LONGEST_FRAME = 0.05
# Python handles Ctrl+C only between waits.
_LONGEST_WAIT_MS = 500
_KEY_REPEAT_MS = (350, 70)
# Of a frame's time, this much may have passed when background work stops.
_BUSY_SECONDS = 0.8 / FRAME_RATE
# It has this long even after a slow frame, or a slow computer would starve it.
_LEAST_WORK_SECONDS = 0.005
_WAKE = pygame.event.custom_type()
# These come in floods, as from a worn stick, so only the intents that they make redraw.
_FLOODS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION, pygame.MOUSEWHEEL)
_SILENT = (pygame.NOEVENT, _WAKE, *_FLOODS)
# After these the system may have given the window other pixels.
_UNSETTLING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)
# Systems do not count a controller as a sign of life, so its use holds the screen saver off.
_CONTROLLER_WAKE_SECONDS = 300


class Stage:
    def __init__(self, title: str, on_full_screen_key: Callable[[], object]) -> None:
        self.desktop = DesktopWindow(title)
        self.window = self.desktop.window
        fonts.start()
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        self.window.set_icon(art.picture("emblems/hidden-hand", 64, theme.GILT))
        self.running = True
        self._on_full_screen_key = on_full_screen_key
        self._scenes: list[Scene] = []
        self.legend, self.ports = ControlLegend(), OpenControllers()
        self._translator, self._pads = IntentTranslator(), Pads()
        self._double_press = DoublePressGuard()
        self._controller_used_at: float | None = None
        # Once the focus has been used the strip stays, so that the layout shifts only once.
        self._prompting = False
        # The key that opens a text field must not also be typed into it.
        self._key_changed_scene = False
        self._backdrop: Surface | None = None
        self._easel = Easel()
        self._stale = True
        self._settled_in = True
        # Done after every frame, whatever is on screen and even if nothing is. It is given the
        # `time.perf_counter()` at which to stop, and says whether the picture is out of date.
        self.background_work: Callable[[float], bool] | None = None
        self._woken = threading.Event()

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def scenes(self) -> Sequence[Scene]:
        return self._scenes

    @property
    def _under_overlays(self) -> Scene:
        return next(scene for scene in reversed(self._scenes) if not scene.overlay)

    @property
    def attended(self) -> bool:
        """False while the window is minimised or another has the keyboard."""
        return self.desktop.visible and self.desktop.focused

    @property
    def canvas(self) -> Canvas:
        """The window, but for the strip of prompts: so that can hide nothing."""
        surface = self.desktop.surface
        if not self._prompting:
            return Canvas(surface)
        whole = Canvas(surface)
        above = surface.subsurface(0, 0, surface.width, surface.height - whole.px(STRIP_HEIGHT))
        return Canvas(above, whole.scale) if self.scene.elastic else Canvas(above)

    @property
    def _points_a_unit(self) -> Pair:
        scale, (across, down) = self.canvas.scale, self.desktop.pixels_a_point
        return scale / across, scale / down

    def set_full_screen(self, full: bool) -> None:
        self.desktop.set_full_screen(full)

    def compose_at(self, field: FRect) -> None:
        """Have an input method list its candidates beside a text field."""
        points = self._points_a_unit[0]
        pygame.key.set_text_input_rect([round(each * points) for each in field])

    def bind_keys(self, keys: dict[str, str]) -> None:
        """The keys that differ from the usual ones."""
        self.legend.bindings = Bindings(keys)

    def show(self, scene: Scene) -> None:
        self._restack([scene])
        self._easel.forget()
        self._settled_in = False

    def push(self, scene: Scene) -> None:
        self._restack([*self._scenes, scene])

    def pop(self) -> None:
        self._restack(self._scenes[:-1])

    def return_to(self, scene: Scene) -> None:
        self._restack(self._scenes[: self._scenes.index(scene) + 1])

    def _restack(self, scenes: list[Scene]) -> None:
        if self._scenes:
            self._let_go()
            leaving = self.scene.spots
            scenes[-1].spots.pointer, scenes[-1].spots.keyboard = leaving.pointer, leaving.keyboard
        self._scenes, self._backdrop, self._stale = scenes, None, True

    def _let_go(self) -> None:
        """The release of a button may never come, or would come to another scene."""
        self._translator.let_go()
        self.scene.let_go()

    def quit(self) -> None:
        self.running = False

    def wake(self) -> None:
        """Have another frame run soon. Any thread may call this."""
        self._woken.set()
        with suppress(pygame.error):  # the queue is full, or the window has just closed
            pygame.event.post(pygame.Event(_WAKE))

    def _close_window(self) -> None:
        if all(scene.allows_quit() for scene in self._scenes):
            self.quit()
        elif not self.desktop.visible:
            self.window.restore()  # to show the question

    @property
    def awake(self) -> bool:
        """Whether there is anything to do before the next event."""
        held = self._pads.holding or self._translator.holding or self._double_press.listening
        return self.desktop.visible and (self._stale or self.scene.moving or held)

    @property
    def _keeps_screen_lit(self) -> bool:
        if self.background_work:  # people are playing from elsewhere in the room
            return True
        used_at = self._controller_used_at
        return used_at is not None and time.monotonic() - used_at < _CONTROLLER_WAKE_SECONDS

    def run(self) -> None:
        clock = pygame.Clock()
        self.frame([], 0)
        self.desktop.present()
        # After the first picture, as some systems are slow to open devices.
        self.ports.start()
        sound.start()
        while self.running:
            events = pygame.event.get()
            longest = _LONGEST_FRAME
            if not (events or self.awake):
                events = [pygame.event.wait(_LONGEST_WAIT_MS)]
                longest = 1 / FRAME_RATE  # the wait is no time of the scene's
            seconds = min(clock.tick(FRAME_RATE) / 1000, longest)
            began = time.perf_counter()
            if self.frame(events, seconds):
                self.desktop.present()
            self.use_spare_time(began)
            self.settle_in()
            self._stay_on_call(began)
        pygame.quit()

    def _stay_on_call(self, frame_began: float) -> None:
        """Work that comes while this frame has time left does not wait for the next."""
        while self.running and self.background_work:
            left = frame_began + _BUSY_SECONDS - time.perf_counter()
            if left <= 0 or not self._woken.wait(left):
                return
            self.use_spare_time(frame_began)

    def use_spare_time(self, frame_began: float) -> None:
        self._woken.clear()
        deadline = max(frame_began + _BUSY_SECONDS, time.perf_counter() + _LEAST_WORK_SECONDS)
        if self.background_work and self.background_work(deadline):
            self._stale = True

    def settle_in(self) -> None:
        """Once a new screen is up, do what would stop its animations for several frames."""
        if not self._settled_in:
            self._settled_in = True
            self._scenes[0].prepare(self.canvas)
            memory.tidy()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Take input, let time pass and draw. False if the picture is as it was.

        While the window is minimised no time passes for the scene, so nothing is missed.
        """
        events = list(events)
        self._double_press.update(seconds)
        for intent in (*self._pads.update(seconds), *self._translator.update(seconds)):
            self._handle(intent)
        for event in events:
            self._take(event)
        self.desktop.note_placement(events)
        if pygame.display.get_allow_screensaver() == self._keeps_screen_lit:
            pygame.display.set_allow_screensaver(not self._keeps_screen_lit)
        if not self.desktop.visible:
            return False
        changed = any(event.type not in _SILENT for event in events)
        if self.scene.moving:
            changed = True
            self.scene.update(seconds)
        if changed or self._stale:
            self._draw()
            return True
        return False

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_window()
        if event.type in _UNSETTLING:
            self._easel.forget()
        if event.type == pygame.TEXTINPUT and not self._key_changed_scene:
            self.scene.type_text(event.text)
            self._stale = True
        if event.type == pygame.TEXTEDITING:
            self.scene.compose_text(event.text)
        if event.type == pygame.DROPFILE:
            self._under_overlays.take_file(Path(event.file))
        attended = self.attended
        self.desktop.take(event)
        if attended and not self.attended:
            self._let_go()
        elif self.attended and not attended:
            self._translator.resume()
        self.ports.take(event)
        scene, intents = self.scene, self._pads.translate(event)
        intents += self._translator.translate(event, self._points_a_unit, self.legend.bindings)
        for intent in intents:
            self._handle(intent)
        if event.type == pygame.KEYUP or intents:
            self._key_changed_scene = event.type == pygame.KEYDOWN and scene is not self.scene

    def _handle(self, intent: Intent) -> None:
        if intent.device == "controller":
            self._controller_used_at = time.monotonic()
        else:
            self._pads.let_go()
        if self._double_press.swallows(intent, self.scene):
            self._translator.let_go()
            return
        if not self.desktop.visible:
            return
        if intent.kind == "full_screen":
            self._on_full_screen_key()
            return
        if intent.kind == "back":
            self._let_go()
        glance = intent.kind in ("point", "drag")
        self._stale |= intent.device != self.legend.device
        self.legend.device = intent.device
        if not glance and self.scene.finish_work():
            self._stale = True
        if self._stale and not glance:
            self._draw()  # or a second click in one frame would land on a button that has gone
        scene = self.scene
        scene.handle(intent)
        if scene is not self.scene:  # it may have taken something up since it was told to let go
            scene.let_go()
        self._stale |= not glance
        if intent.device == "controller" or intent.kind in ("navigate", "cycle"):
            self.scene.spots.keyboard = self._prompting = True

    def _draw(self) -> None:
        canvas, scene = self.canvas, self.scene
        surface = canvas.surface
        canvas.easel = self._easel
        backdrop = self._dimmed_backdrop(canvas, surface) if scene.overlay else None
        self._easel.begin(surface)
        if backdrop:
            canvas.paste(backdrop)
        ui = Widgets(canvas, scene.spots, self.legend)
        scene.spots.settle()
        scene.spots.begin()
        scene.draw(ui)
        for each in self._scenes:
            each.draw_on_top(ui)
        self._stale = scene.spots.settle()
        ui.focus_and_tip()
        self._easel.finish()
        if self._prompting:
            self._draw_prompts(surface.height)
        picture_cache.trim(surface)

    def _draw_prompts(self, top: int) -> None:
        whole = Canvas(self.desktop.surface)
        strip = FRect(0, top / whole.scale, whole.rect.width, STRIP_HEIGHT)
        self.legend.draw_strip(whole, strip, self.scene.spots)

    def _dimmed_backdrop(self, canvas: Canvas, surface: Surface) -> Surface:
        size = canvas.size
        if self._backdrop is None or self._backdrop.size != size:
            self._easel.begin(surface)
            self._under_overlays.draw(Widgets(canvas, Spots()))
            self._easel.finish()
            # Picking pixels is quicker than averaging them all, and the blur hides the difference.
            small = pygame.transform.scale(surface, (480, 270))
            small = pygame.transform.smoothscale(small, (240, 135))
            small = pygame.transform.gaussian_blur(small, 2)
            small.fill((88, 92, 100), special_flags=pygame.BLEND_RGB_MULT)
            half = pygame.transform.smoothscale(small, (size[0] // 2, size[1] // 2))
            self._backdrop = pygame.transform.scale(half, size)
        return self._backdrop
