"""Hands the player's settings to the parts of the interface that obey them."""

from game.session.seating import COLOURS
from game.storage.settings import Settings
from game.ui import access, sound, theme
from game.ui.access import Access
from game.ui.stage import Stage

PALETTES = {
    "usual": {},
    "colour_blind": theme.COLOUR_BLIND | dict(zip(COLOURS, theme.COLOUR_BLIND_SEATS, strict=True)),
}


def apply(settings: Settings, stage: Stage) -> None:
    access.use(
        Access(
            text_scale=settings.text_size / 100,
            colours=PALETTES[settings.palette],
            reduced_motion=settings.reduced_motion,
            instant=settings.speed == "instant",
        )
    )
    stage.bind_keys(settings.keys)
    sound.set_volumes(
        effects=settings.effects_volume, stings=settings.stings_volume, music=settings.music_volume
    )
