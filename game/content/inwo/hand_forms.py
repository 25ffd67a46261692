"""The forms of the effects on hands and decks. A form is one that has words."""

from collections.abc import Iterator

from game.content.text import has
from game.rules.inwo.grammar import Effect

KINDS = frozenset(("see", "expose", "reciprocate", "send", "redraw", "compel"))


def form(effect: Effect) -> str:
    """Its word, and each key that is not as usual: "send_exposed_to_bottom"."""
    taken = effect.to == "hand"
    parts = {
        effect.kind: True,
        effect.whose: effect.whose,
        effect.source: effect.source != "hidden",
        effect.deck: effect.deck != "plots",
        f"by_{effect.picker}": effect.picker != "you",
        f"to_{effect.to}": effect.to != "discards",
        "some": effect.amount,
        "half": effect.half,
        "until": effect.until,
        "optional": effect.optional,
        "further": effect.further,
        "face_up": effect.face_up and taken,
    }
    return "_".join(name for name, holds in parts.items() if holds)


def problems(effect: Effect) -> Iterator[str]:
    if effect.kind not in KINDS:
        return
    if not has(f"inwo_cards.hands.{form(effect)}"):
        yield f"{effect.kind} cannot have these keys together"
    if effect.kind == "expose" and effect.until > 1:
        yield 'expose needs "until" to be 1'
