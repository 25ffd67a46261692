import re
from typing import get_args

import pytest

from game.content import packs
from game.content.inwo import hand_forms
from game.content.inwo.card_text import deeds_text, price_text, rules_text, when_text
from game.content.inwo.effect_text import effect_text
from game.content.inwo.selector_text import cards
from game.content.text import has
from game.rules.inwo.cards import Pack
from game.rules.inwo.grammar import Charge, Clause, Effect, Play, Situation
from game.rules.inwo.options import SWITCHES
from game.rules.inwo.vocabulary import Currency, Kind, Moment, Relation

CARDS = packs.of_game(Pack, "inwo").cards

IN_SOLITAIRE = {
    "Albino Alligators": [
        (
            "Give one of your Weird Groups +10 Power for one action or, if attacked, +10 defence "
            "this turn."
        ),
    ],
    "Finland": [
        "+2 to control Computer Groups.",
        "+6 to control Computer Groups if this card leads.",
        "Only its best bonus counts in any attack.",
    ],
    "Intellectuals": [
        "Its master (if Media) has +1 Power.",
        (
            "Its master (if Media) is immune to attacks (Instant attacks included), "
            "though Disasters and Assassinations still work."
        ),
    ],
    "Celebrity Spokesman": [
        (
            "Outside attacks: link one of your Personalities to a non-Secret, non-Government "
            "Organization with no opposed alignment. The Personality has Power 4 until either "
            "leaves play."
        ),
    ],
    "Dictatorship": [
        (
            "On your turn: link to one of your Nations. It has +2 Power. It becomes Violent and a"
            " Dictatorship. Cost: a token from it or its master."
        ),
    ],
    "Earthquake": [
        (
            "Instant Disaster on a Place, at Power 16 (12 if Huge). Success Devastates it; "
            "success by 6 or more destroys it."
        ),
    ],
    "Sniper": [
        "Assassination attempt on a Personality, at Power 10.",
    ],
    "Reload!": [
        (
            "At any time: give a token to one of your Violent Groups with no token, or one each "
            "to several such Groups totalling Power 5 or less. Cost: a token from your "
            "Illuminati."
        ),
    ],
    "Jake Day": [
        (
            "At any time: link to a Group. It becomes Weird. Cost: a token from your Illuminati, "
            "or tokens from Weird Groups with total Power equal to its Resistance (doubled if it "
            "is Straight)."
        ),
    ],
    "World War 3": [
        "Leading Nations have triple Power in attacks to destroy Nations.",
        (
            "When you win an attack to destroy a Nation, led by a Nation: give the leader a "
            "token. Draw a Plot."
        ),
        (
            "When you lose an attack to destroy a Nation, led by a Nation: destroy the leader, "
            "to the credit of the other side."
        ),
    ],
    "Texas": [
        (
            "On your turn: store one of your non-Goal Plots here (one at most), outside your hand"
            " limit. It can be played only where this card is involved or pays for it."
        ),
    ],
    "Warehouse 23": [
        (
            "As this card enters play: put an Artifact or Gadget into play from your hand or the "
            "Target deck."
        ),
    ],
    "Bodyguard": [
        (
            "After the roll in an Assassination: the attack fails. Link to the target. It has +6 "
            "defence against attacks to destroy (Assassinations included)."
        ),
    ],
    "Hidden City": [
        "Your Illuminati has +2 Power and Global Power.",
        "Disasters can strike this card as a Place of Power 10, but cannot Devastate it.",
        "If this card is destroyed, another copy may be played.",
    ],
    "Kill for Peace!": [
        (
            "Goal: destroy Violent Groups and control Peaceful Groups, in any of these numbers: 2"
            " destroyed and 6 controlled, 3 and 5, 4 and 4, 5 and 3, or 6 and 1."
        ),
    ],
}

HAND_FORMS = {
    hand_forms.form(effect)
    for card in CARDS.values()
    for play in card.plays
    for effect in play.does
}


def all_lines(card):
    return [*rules_text(card), *rules_text(card, solo=True), *rules_text(card.under(SWITCHES))]


@pytest.mark.parametrize("name", IN_SOLITAIRE)
def test_a_card_reads_as_expected(name):
    assert rules_text(CARDS[name], solo=True) == IN_SOLITAIRE[name]


def test_the_sixteen_boosts_take_one_line_each():
    boosts = [
        card for card in CARDS.values() if "+10 Power for one action or" in all_lines(card)[0]
    ]
    assert [len(rules_text(card)) for card in boosts if not card.expansion] == [1] * 16


def test_a_line_for_rivals_is_left_out_of_solitaire_unless_it_is_the_only_one():
    assert rules_text(CARDS["Lawyers"])[1] == "I.R.S. cannot be used against you."
    assert rules_text(CARDS["Lawyers"], solo=True) == rules_text(CARDS["Lawyers"])[:1]
    (line,) = rules_text(CARDS["Templars"])
    assert rules_text(CARDS["Templars"], solo=True) == [f"{line} (No use in solitaire.)"]


@pytest.mark.parametrize(
    ("name", "switch", "words"),
    [
        ("Bavarian Illuminati", "goal_discounts", "You need 4 Groups fewer to win while you"),
        ("Apathy", "weak_stoppers", "Global Power cannot be used."),
        ("Upheaval!", "weak_stoppers", "On your turn"),
        ("Martial Law", "five_steps", "in step 4"),
        ("Reload!", "any_time", "even as your turn starts"),
        ("Junk Mail", "simple_secrecy", "ignores the +5 defence"),
        ("Vatican City", "simple_immunity", "cannot spend tokens against"),
    ],
)
def test_x1_to_x6_a_card_reads_as_the_switches_stand(name, switch, words):
    assert words not in " ".join(rules_text(CARDS[name]))
    assert words in " ".join(rules_text(CARDS[name].under((switch,))))


def test_a_play_names_its_pick_without_its_moment_or_price():
    card = CARDS["Supreme Court"]
    assert deeds_text(card, card.plays[0]) == "cancel an action by an enemy Government Group"


def test_every_card_has_text_in_whole_sentences():
    flaw = re.compile(r"[{}]|  | [,.;:)]|^[a-z ]|[^.!)]$|\.\.|that card")
    assert [name for name, card in CARDS.items() if not rules_text(card, solo=True)] == []
    assert [line for card in CARDS.values() for line in all_lines(card) if flaw.search(line)] == []


@pytest.mark.parametrize("kind", get_args(Kind))
def test_every_effect_has_words(kind):
    if kind in hand_forms.KINDS:  # a pack is refused unless the form that it uses has words
        assert any(has(f"inwo_cards.hands.{each}") for each in HAND_FORMS if each.startswith(kind))
        return
    effect = Effect(kind, during=Situation(attacks=("disaster",)))
    assert has(f"inwo_cards.effect.{kind}")
    assert effect_text(CARDS["Texas"], effect)


def test_every_moment_and_currency_has_words():
    assert all(when_text(Play((moment,), ())) for moment in get_args(Moment))
    assert all(price_text((Charge(pay),)) for pay in get_args(Currency))


@pytest.mark.parametrize("relation", get_args(Relation))
def test_every_relation_changes_the_words(relation):
    name = "Texas" if relation == "defending" else ""
    assert cards((Clause(relations=(relation,), name=name),)) != cards((Clause(name=name),))


def test_no_printed_name_of_a_renamed_card_shows():
    printed = [card.printed_name for card in CARDS.values() if card.printed_name]
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, printed))})\b", re.IGNORECASE)
    texts = (text for card in CARDS.values() for text in (card.name, card.quip, *all_lines(card)))
    assert printed
    assert [text for text in texts if pattern.search(text)] == []


def test_x6_an_immunity_of_the_whole_structure_speaks_of_hand_and_decks():
    card = CARDS["Discordian Society"].under(("simple_immunity",))
    assert "your hand and decks" in " ".join(rules_text(card, solo=False))
