"""A few numbers as one short code in base 32, with a check against slips of the hand."""

from collections.abc import Sequence
from zlib import crc32

from game.errors import BadInputError

# Crockford's digits: no two look alike.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011", "- \t\r\n")
_CHECK = 1024
_LONGEST = 60


def _checksum(number: int) -> int:
    return crc32(str(number).encode()) % _CHECK


def spell(fields: Sequence[tuple[int, int]]) -> str:
    """Each with the number of values that it can have. Zeros at the end cost no digits."""
    number = 0
    for value, size in reversed(fields):
        number = number * size + value
    number, digits = number * _CHECK + _checksum(number), ""
    while number or not digits:
        number, digit = divmod(number, len(_DIGITS))
        digits += _DIGITS[digit]
    return "-".join(digits[start : start + 4] for start in range(0, len(digits), 4))


class Reader:
    """Gives a typed code's fields in their order. `kind` names it in errors."""

    def __init__(self, typed: str, kind: str) -> None:
        digits = typed.upper().translate(_LOOK_ALIKES)
        if strange := next((each for each in digits if each not in _DIGITS), ""):
            raise BadInputError(f'a {kind} has no "{strange}"')
        wrong = BadInputError(f"this is no {kind}: a character is wrong or missing")
        if not 0 < len(digits) <= _LONGEST:
            raise wrong
        whole: int = sum(_DIGITS.index(each) * len(_DIGITS) ** at for at, each in enumerate(digits))
        self._number, check = divmod(whole, _CHECK)
        if check != _checksum(self._number):
            raise wrong

    def take(self, size: int) -> int:
        self._number, value = divmod(self._number, size)
        return value

    @property
    def has_more(self) -> bool:
        return self._number > 0
