"""Hands the player's settings to the parts of the interface that obey them."""

from game.storage.settings import Settings
from game.ui import sound
from game.ui.stage import Stage


def apply(settings: Settings, stage: Stage) -> None:
    stage.bind_keys(settings.keys)
    sound.set_volumes(
        effects=settings.effects_volume, stings=settings.stings_volume, music=settings.music_volume
    )
