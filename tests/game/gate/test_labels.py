"""Offers as a player reads them."""

import pytest

from game.content import packs
from game.gate import move_words
from game.presentation.wording import Wording
from game.rules.core.decisions import DONE, Choice

WORDS = Wording(packs.load("second"))


@pytest.mark.parametrize(
    ("choice", "kind", "label"),
    [
        (
            Choice("pay", "Texas", option="for", amount=9),
            "spending",
            "Spend up to 9 MB from Texas for the attack",
        ),
        (
            Choice("pay", "Texas", option="against", amount=1),
            "spending",
            "Spend 1 MB from Texas against the attack",
        ),
        (Choice("move", "Texas", using="Bribery"), "turn", "Hand in Bribery to move Texas"),
        (
            Choice("give", option="promise", using="peace"),
            "haggle",
            "Offer a promise of peace",
        ),
        (
            Choice("bury", "Hoax", option="3"),
            "handle",
            "Put Hoax back into the deck, under 3 cards",
        ),
        (Choice("option", option="flip Weird"), "option", "Reverse Weird"),
        (Choice("option", option="-2"), "option", "Shift the roll by -2"),
        (DONE, "fund", "Keep the money"),
        (DONE, "rolled", "Accept the roll"),
    ],
)
def test_a_label_says_what_the_choice_does_and_a_hint_says_the_same(choice, kind, label):
    assert move_words.on_offer(choice, WORDS, kind) == label
    assert move_words.describe((choice,), WORDS, kind) == label.replace("up to ", "")
