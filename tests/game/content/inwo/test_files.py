"""Packs, collections and scenarios for INWO: good ones load, and bad ones say where and why."""

import random
import re
from pathlib import Path
from typing import get_args

import pytest

from game.content import modes, packs, scenarios
from game.errors import BadInputError
from game.resources import ASSETS
from game.rules.inwo import vocabulary
from tests.support.inwo import POOL
from tools.vocabulary import cards_by_word

DOCS = Path(__file__).parents[4] / "docs"
HEAD = """game: inwo
alignments: [{name: Weird, glyph: weird, colour: "#8449C9"}]
attributes:
  - {name: Secret, glyph: secret, colour: "#FFFFFF"}
  - {name: Media, glyph: media, colour: "#FFFFFF"}
"""


def example(page, containing):
    blocks = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    return next(block for block in blocks if containing in block)


LIBRARIANS = HEAD + example("inwo-cards.md", "Night Librarians")
POSITION = example("formats.md", "mode: solitaire")


def written(tmp_path, text):
    path = tmp_path / "file.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def test_every_card_has_an_emblem_of_its_own():
    drawings = {(ASSETS / "emblems" / f"{c.emblem}.svg").read_bytes() for c in POOL.cards.values()}
    assert len(drawings) == len(POOL.cards)


@pytest.mark.parametrize("words", ["Kind", "Relation", "Moment", "Currency", "Lasts"])
def test_the_vocabulary_is_all_documented(words):
    manual = (DOCS / "inwo-cards.md").read_text(encoding="utf-8")
    wanted = set(get_args(getattr(vocabulary, words))) - {""}
    assert {word for word in wanted if f"`{word}`" not in manual} == set()


def test_every_effect_of_the_vocabulary_is_on_some_card():
    forms = [form for card in POOL.cards.values() for form in (card, *card.forms)]
    plays = [play for form in forms for play in form.plays]
    effects = [effect for card in POOL.cards.values() for effect in card.abilities]
    effects += [effect for play in plays for effect in play.does]
    assert {effect.kind for effect in effects} == set(get_args(vocabulary.Kind))


def test_a_smaller_share_of_words_serves_one_card_than_before_the_expansions():
    users = cards_by_word(POOL).values()
    assert sum(len(cards) == 1 for cards in users) / len(users) < 98 / 158


def test_a_pack_as_people_type_it_is_the_same_pack(tmp_path):
    clean = packs.load_path(written(tmp_path, LIBRARIANS))
    typed = LIBRARIANS.replace("your other Weird", "Your  OTHER weird ").replace("inwo", "INWO")
    assert (
        packs.load_path(written(tmp_path, typed.replace("\n", "\r\n").encode("utf-8-sig"))) == clean
    )


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        (
            "other Weird",
            "other Wierd",
            ':20: "Wierd" is no trait, relation or card; did you mean "Weird"?',
        ),
        ("global: 1", "globl: 1", ':10: unknown key "globl"; did you mean "global"?'),
        ("        lasts: turn\n", "", ':19: a play with a lasting effect needs "lasts"'),
        ("stats: [power], ", "", ':24: add needs "stats"'),
        ("effect: attack_bonus", "effect: reroll", ':17: reroll belongs in the "does" of a play'),
        ("effect: add, amount: 2", "effect: set_roll, amount: 2", 'needs "when" to be rolled'),
        ("[Organization]", "[Organisation]", ':14: there is no tag "Organisation"; did you mean'),
    ],
)
def test_a_mistake_in_a_pack_is_told_with_its_line(tmp_path, right, wrong, complaint):
    with pytest.raises(BadInputError) as caught:
        packs.load_path(written(tmp_path, LIBRARIANS.replace(right, wrong)))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("play", "complaint"),
    [
        ("when: [any], does: [{effect: wager}]", 'wager needs a play with "dice"'),
        ("when: [start], automatic: true, does: [{effect: see}]", "cannot be automatic"),
        ("when: [any], pick: [Weird], does: [{effect: return_resource}]", "the word Resource"),
        ("when: [any], pick: [Resource], does: [{effect: move}]", 'needs a "pick" of Groups'),
        ("when: [announced], does: [{effect: steal_subject}]", '"subject" with the word Plot'),
        (
            "when: [any], dice: 1, does: [{effect: draw}], otherwise: [{effect: see}]",
            'see cannot be in "otherwise"',
        ),
        (
            "when: [any], does: [{effect: draw}, {effect: collect, amount: 1, who: [Media]}]",
            "collect must come first",
        ),
        (
            "when: [any], pick: [Place], does: [{effect: strike, amount: 9, attacks: [instant]},"
            " {effect: strike, amount: 8, attacks: [instant]}]",
            "can strike only once",
        ),
    ],
)
def test_a_play_that_could_not_be_carried_out_is_refused(tmp_path, play, complaint):
    with pytest.raises(BadInputError, match=complaint):
        packs.load_path(written(tmp_path, f"{LIBRARIANS}      - {{{play}}}\n"))


@pytest.mark.parametrize(("mode", "pack"), [("servants", "inwo"), ("solitaire", "second")])
def test_a_pack_of_the_other_game_is_refused(mode, pack):
    with pytest.raises(BadInputError, match="is a pack for the other game"):
        modes.set_up(mode, {"pack": pack})


def test_l1_1_a_listed_collection_is_all_that_is_dealt(tmp_path):
    path = written(tmp_path, example("formats.md", "collection:") + "  - ufos\n  - Bill Clinton\n")
    state = modes.set_up("solitaire", {"collection": str(path)}).game(1).state
    names = sorted(card.name for card in state.pack.cards.values())
    assert names == ["Earthquake", "Earthquake", "Texas", "The Smooth President", "UFOs"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("collection: [Texas, Texxas]", ':1: there is no card "Texxas"; did you mean "Texas"?'),
        ("collection: [Earthquake]", "a collection needs at least one Group"),
        ("collection: [{name: Texas, copys: 2}]", 'unknown key "copys"; did you mean "copies"?'),
    ],
)
def test_a_mistake_in_a_collection_is_told(tmp_path, text, complaint):
    with pytest.raises(BadInputError) as caught:
        modes.set_up("solitaire", {"collection": str(written(tmp_path, text))})
    assert complaint in str(caught.value)


def test_the_manuals_scenario_sets_out_all_that_it_says(tmp_path):
    state = scenarios.load(written(tmp_path, POSITION)).game.state
    player = state.active
    assert (player.goals, player.waiting, player.plots) == (
        ("Hail Eris!",),
        ("Hackers",),
        ("Hoax",),
    )
    assert (state.links, state.devastated) == ({"Cyborg Soldiers": "Texas"}, ("Japan",))
    assert {each.card: each.credit for each in state.fallen} == {"Dentists": 0, "Hawaii": -1}
    assert {each.at.source for each in state.lasting} == {"Solidarity", "Commitment"}
    assert (state.targets, state.group_deck) == (("Mossad", "Canada"), ("Texas #2",))


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("plots: [Hoax]", "plots: [Canada]", ':10: "Canada" is not a Plot'),
        ("link: Texas", "link: Japan", ':9: "Cyborg Soldiers" cannot be linked to "Japan"'),
        ("[Solidarity]", "[Hex]", ':14: "Hex" is not a New World Order'),
        ("[Commitment]", "[Bribery]", ':7: "Bribery" is not a Plot that links to a Group'),
        ("name: Japan", "name: Texas", ':8: "Texas" is already in play'),
        ("name: Japan", "name: Hackers", ":8: only a Place can be Devastated"),
        ("mode: solitaire", "mode: solitare", ':1: there is no mode "solitare"; did you mean'),
    ],
)
def test_a_mistake_in_a_scenario_is_told_with_its_line(tmp_path, right, wrong, complaint):
    with pytest.raises(BadInputError) as caught:
        scenarios.load(written(tmp_path, POSITION.replace(right, wrong)))
    assert complaint in str(caught.value)


@pytest.mark.slow
def test_any_cards_in_a_scenario_give_a_game_or_a_clear_error(tmp_path):
    whim, loaded = random.Random(1), 0
    names = [name for name in POOL.cards if name in POSITION]
    for _ in range(300):
        old = whim.choice(names)
        kinds = whim.choice([[POOL.cards[old].kind], ["group", "plot", "resource"]])
        text = POSITION.replace(old, f'"{whim.choice(POOL.of_kind(*kinds))}"')
        try:
            game = scenarios.load(written(tmp_path, text)).game
        except BadInputError as error:
            assert "file.yaml:" in str(error)
            continue
        loaded += 1
        while game.decision:
            game.apply(game.decision.choices[0])
    assert loaded > 50
