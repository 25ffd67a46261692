"""One player's page in Chromium, worked by taps on what is showing."""

import os
from pathlib import Path
from typing import NamedTuple

from tests.support.browser.table import PATIENCE_SECONDS

_FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8")
_AIM = (Path(__file__).parent / "aim.js").read_text(encoding="utf-8")
_IS_ASKED = '(id) => document.getElementById("ask").dataset.ask === id'
# The page ignores a tap for less than this after its controls have moved.
_GLANCE_MS = 500
_NETWORK_ERROR = "net::ERR_"
_MOST_TAPS = 30
_FEW_STEPS = 2


class Control(NamedTuple):
    x: float
    y: float
    name: str
    sends: bool


class Phone:
    def __init__(self, browser, origin):
        """`complaints` gathers errors, and requests to anywhere but `origin`."""
        self._context = browser.new_context(
            viewport={"width": 360, "height": 640},
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self._context.set_default_timeout(PATIENCE_SECONDS * 1000)
        # Its time passes only when the test says, so no slow tap is taken for a long press.
        self._context.clock.install(time=0)
        self._context.clock.pause_at(3600)
        self.origin, self.complaints = origin, []
        self._outage_expected = False
        self.page = self._context.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)
        self.page.on("websocket", self._note_request)

    def expect_an_outage(self):
        """Chromium logs each font, picture or socket that a stopped table leaves unanswered."""
        self._outage_expected = True

    def _note_message(self, message):
        excused = self._outage_expected and _NETWORK_ERROR in message.text
        if message.type == "error" and not excused:
            self.complaints.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((f"http://{self.origin}/", f"ws://{self.origin}/")):
            self.complaints.append(f"asked for {request.url}")

    def close(self):
        self._context.close()

    def join(self, url, name):
        self.page.goto(url)
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Join").tap()

    def faults(self, selector="body"):
        return self.page.eval_on_selector(selector, _FAULTS)

    def photograph(self, name):
        """Only if PHONE_SCREENSHOTS names a folder."""
        if folder := os.environ.get("PHONE_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")

    def wait_for(self, ask):
        self.page.wait_for_function(_IS_ASKED, arg=str(ask))

    def glance(self):
        self._context.clock.fast_forward(_GLANCE_MS)

    def let_pass(self, seconds):
        self._context.clock.run_for(seconds * 1000)

    def way_to(self, offer):
        """Yields each control to press. The last one `sends` the offer."""
        for _ in range(_MOST_TAPS):
            self.glance()
            control = Control(**self.page.evaluate(_AIM, offer))
            yield control
            if control.sends:
                return
        raise AssertionError(f"the way to offer {offer} goes round in a circle")

    def tap(self, control):
        self.page.touchscreen.tap(control.x, control.y)

    def answer(self, ask, offer, amount=0):
        self.wait_for(ask)
        for control in self.way_to(offer):
            if control.sends and amount:
                self._dial(amount)
                self.page.locator(f'#ask [data-send="{offer}"]').tap()
            else:
                self.tap(control)

    def _dial(self, amount):
        """A tap on the slider comes near, and the buttons beside it do the rest."""
        slider = self.page.get_by_role("slider", name="Amount")
        if abs(amount - int(slider.input_value())) > _FEW_STEPS:
            box, most = slider.bounding_box(), int(slider.get_attribute("max"))
            slider.tap(position={"x": box["width"] * (amount - 0.5) / most, "y": box["height"] / 2})
        short_by = amount - int(slider.input_value())
        for _ in range(abs(short_by)):
            self.page.get_by_role("button", name="One more" if short_by > 0 else "One less").tap()
