"""The palette and the type styles. Sizes are in units: the window is at least 1280 by 720."""

from typing import Literal, NamedTuple

GOLD = "#D4AF62"
LIGHT_GOLD = "#FAE5A8"
DARK_GOLD = "#8C6830"
IVORY = "#F0E8D4"
MUTED = "#ABA899"
FAINT = "#96958D"
INK = "#0D0F13"
FELT = "#1A4842"
RED = "#F0746A"
ALARM = "#FF5C50"
POWER = "#FFAE96"
BLOOD = "#8E1A22"
GREEN = "#7ED0A0"
BLUE = "#9CC6F2"
RULE = "#4A4029"

# These stay apart from each other, from gold and from ivory, whichever kind of cone is missing.
COLOUR_BLIND = {GREEN: "#3CC2C6", RED: "#EE7678", ALARM: "#EE7678", BLUE: "#9092F6"}
COLOUR_BLIND_SEATS = (
    "#E7D01E",
    "#6694FD",
    "#E9773A",
    "#91D089",
    "#9F8FCE",
    "#CD879F",
    "#75E9FC",
    "#F5F4E2",
)
# The icon that says what a halo's colour says.
SIGNS = {GREEN: "check", RED: "crosshair", BLUE: "plus", GOLD: "ability"}

# Colours from top to bottom.
Paint = tuple[str, ...]
GILT: Paint = (LIGHT_GOLD, "#E6C77F", GOLD, "#A67F3C")
SILVER: Paint = ("#FFFFFF", "#DDE2E8", "#A9B2BE")
STEEL: Paint = ("#C9D0D9", "#7D8794", "#59616C")
EMBER: Paint = ("#FFC0A8", RED, "#E2574D")
PANEL: Paint = ("#191B22", "#0F1116")
BUTTON: Paint = ("#2C2E37", "#1A1C23")
BUTTON_HOT: Paint = ("#454754", "#2A2C36")

Typeface = Literal["title", "label", "body", "strong", "quip"]


class Style(NamedTuple):
    typeface: Typeface
    size: float
    colour: str | Paint = IVORY
    # How much `size` has been enlarged for the player; 0 until the canvas has settled that.
    growth: float = 0

    def tinted(self, colour: str | Paint) -> "Style":
        return Style(self.typeface, self.size, colour, self.growth)

    def sized(self, size: float) -> "Style":
        return Style(self.typeface, size, self.colour, self.growth)


BANNER = Style("title", 40, GILT)
HEADING = Style("title", 19, GILT)
SECTION = Style("title", 13, GOLD)
BODY = Style("body", 15)
NOTE = Style("body", 13.5, MUTED)
LABEL = Style("label", 15)
CAPTION = Style("label", 13, MUTED)
# Names, scores, stakes and odds are at least this large, to be read from a sofa.
SOFA = 22
NUMBER = Style("label", SOFA)
QUIP = Style("quip", 16, MUTED)
