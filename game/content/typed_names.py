"""Compares the names that players type by what can be seen of them."""

import re
import unicodedata

# Of a seat.
LONGEST_NAME = 24

# Letters, marks and symbols that draw nothing: fillers, variation selectors and Braille's blank.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# What binds several characters into one emoji or one word: joiners, and the tags of a flag.
_BINDING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def is_printable(name: str) -> bool:
    return _BINDING.sub("", name).isprintable()


def likeness(name: str) -> str:
    """Equal for names that differ only in case, spacing, encoding or what cannot be seen."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    seen = "".join(filter(str.isprintable, _BLANK.sub("", plain)))
    return " ".join(seen.split())


def is_visible(name: str) -> bool:
    """An accent with no letter under it does not count."""
    return any(unicodedata.category(each)[0] in "LNPS" for each in likeness(name))
