"""Lets go of what the last screen held."""

import gc
import sys

# More than a frame makes and drops. At Python's own 700, every frame's strokes would be searched.
_OBJECTS_BETWEEN_COLLECTIONS = 3000
# The survivors are searched again while they are few; everything, about as seldom as is usual.
_COLLECTIONS_BETWEEN_WIDER_ONES = (1, 40)


def tidy() -> None:
    """It takes several frames' time. Later collections of garbage skip all that is left now."""
    import ctypes  # here, so that it does not delay the title

    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *_COLLECTIONS_BETWEEN_WIDER_ONES)
    # Unless it is told, glibc keeps the room of freed pictures: tens of megabytes after a game.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
