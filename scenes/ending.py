"""A dialog that follows a game's last animation, which the player may still be skipping."""

from game.ui.intents import Intent
from game.ui.stage import Stage
from scenes.dialog import Dialog

# Presses with no longer a pause than this between them are all meant as skips.
_DRUMMING_SECONDS = 1.0


class EndingDialog(Dialog):
    """As at the table: Space picks only what was steered to, and Enter or A only after a pause."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.age = 0.0
        self._wary_until = _DRUMMING_SECONDS
        self._steered = False

    @property
    def moving(self) -> bool:
        return self.age < self._wary_until

    def update(self, seconds: float) -> None:
        self.age += seconds

    def handle(self, intent: Intent) -> None:
        if intent.kind in ("navigate", "cycle"):
            self._steered = True
        is_skip = intent.chord == "space" or self.age < self._wary_until
        if intent.kind == "confirm" and is_skip and not self._steered:
            if intent.chord != "space":  # whoever skips with Space answers with Enter
                self._wary_until = self.age + _DRUMMING_SECONDS
            return
        super().handle(intent)
