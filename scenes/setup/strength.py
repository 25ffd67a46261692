"""Tells the players which Illuminati the printed cards make strong or weak."""

from game.content import measured
from game.content.text import listing, say


def strength_note(mode: str, illuminati: str) -> str:
    """Of one Illuminati, or with none of all that stand out. Empty if there is nothing to tell."""
    shares = measured.shares(mode)
    if illuminati:
        wins = shares.get(illuminati)
        if wins is None or wins.verdict is None:
            return ""
        return say(f"evening.strength.{wins.verdict}", share=wins.share)
    sentences = []
    for verdict in ("strong", "weak"):
        names = [
            say("evening.strength.named", name=name, share=wins.share)
            for name, wins in shares.items()
            if wins.verdict == verdict
        ]
        if names:
            sentences.append(say(f"evening.strength.all_{verdict}", names=listing(names, "and")))
    return " ".join(sentences)
