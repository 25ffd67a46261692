"""Lets go of what the last screen held."""

import gc
import sys


def tidy() -> None:
    """It takes several frames' time. Later collections of garbage skip all that is left now."""
    import ctypes  # here, so that it does not delay the title

    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # Unless it is told, glibc keeps the room of freed pictures: tens of megabytes after a game.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
