"""How colours look: WCAG's contrast ratio, and distances with and without colour blindness."""

from itertools import combinations

import numpy as np
from pygame import Color

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
EYES = {
    "usual": np.eye(3),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = np.array(((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)))
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def contrast(ink, ground):
    """The ratio at each pixel of two arrays of RGB bytes."""
    first, second = (_LINEAR[pixels] @ _TO_XYZ[1] + 0.05 for pixels in (ink, ground))
    return np.maximum(first / second, second / first)


def _lab(colour, eye):
    seen = np.clip(np.dot(EYES[eye], _LINEAR[list(Color(colour))[:3]]), 0, 1)
    xyz = _TO_XYZ @ seen / _TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return np.array((116 * y - 16, 500 * (x - y), 200 * (y - z)))


def least_distance(colours, eye):
    """Between the two that look most alike, as CIE76 delta E. About 2 is just noticeable."""
    seen = [_lab(colour, eye) for colour in colours]
    return min(np.linalg.norm(one - other) for one, other in combinations(seen, 2))
