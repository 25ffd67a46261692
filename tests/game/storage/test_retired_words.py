"""A pack or a save of version 1 may use effect words that have since been retired."""

from typing import get_args

import pytest

from game import formats
from game.content import pack_files, packs
from game.retired_words import RETIRED
from game.rules.inwo.grammar import Effect
from game.rules.inwo.vocabulary import Kind
from tests.support.inwo import Table

OLD_PACK = """
base: inwo
plots:
  - name: Old Trick
    plays: [{when: [any], does: [{effect: Steal_Exposed, who: [Goal Plot]}]}]
"""


@pytest.mark.parametrize("word", RETIRED)
def test_a_retired_word_becomes_one_of_today_with_keys_of_today(word):
    effect = {"kind": word}
    cards = {"A": {"plays": [{"does": [effect]}]}}
    for migration in formats.SAVE.pending(1, "save"):
        migration({"game": {"state": {"pack": {"cards": cards}}}})
    assert word not in get_args(Kind)
    assert effect["kind"] in get_args(Kind)
    assert set(effect) <= set(Effect.__match_args__)


def test_a_pack_that_uses_a_retired_word_means_what_it_did(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_text(OLD_PACK)
    cards = packs.load_path(path).cards
    assert cards["Old Trick"].plays[0].does == cards["Nice Idea. It's Mine Now."].plays[0].does


def lifted(tmp_path, effect):
    path = tmp_path / "old.yaml"
    path.write_text(
        f"game: inwo\nplots: [{{name: Old Trick, plays: [{{when: [any], does: [{effect}]}}]}}]"
    )
    (document,) = pack_files.read(path)
    return document.data["plots"][0]["plays"][0]["does"][0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{effect: see_plots, deck: groups, optional: true}", "{effect: see}"),
        ("{effect: expose_mutually, amount: 2}", "{effect: reciprocate}"),
        ("{effect: add_payer, who: [Magic]}", "{effect: add_power}"),
        ("{effect: no_agents, who: [your]}", "{effect: weigh_agents}"),
        ("{effect: take_linked, further: true}", "{effect: take_over, to: link}"),
        (
            "{effect: burn_rival_deck, amount: 2, deck: either}",
            "{effect: send, source: top, amount: 2, deck: groups}",
        ),
    ],
)
def test_a_key_that_a_retired_word_ignored_does_not_change_its_successor(tmp_path, old, new):
    assert lifted(tmp_path, old) == lifted(tmp_path, new)


def own_pack(tmp_path, cards, version=1):
    path = tmp_path / "old.yaml"
    path.write_text(f"base: inwo\nversion: {version}\n{cards}")
    return packs.load_path(path)


_OLD_GROUP = "groups: [{name: Old Hands, power: 9, resistance: 1, %s}]"
_ONCE_IGNORED = {
    ", wholly: true": _OLD_GROUP % "abilities: [{effect: forbid, target: [Weird]%s}]",
    ", like: [Weird]": _OLD_GROUP
    % "plays: [{when: [action], pick: [Group], among: [hand], does: [{effect: replace%s}]}]",
    ", side: aid": _OLD_GROUP % "abilities: [{effect: strike_power, target: [Huge]%s}]",
}


@pytest.mark.slow
@pytest.mark.parametrize(("key", "cards"), _ONCE_IGNORED.items())
def test_a_key_that_did_nothing_in_version_1_still_does_nothing(tmp_path, key, cards):
    with_key = own_pack(tmp_path, cards % key).cards["Old Hands"]
    assert with_key == own_pack(tmp_path, cards % "", version=2).cards["Old Hands"]


def test_a_version_1_save_loses_those_keys_too():
    does = [{"kind": "forbid", "wholly": True}, {"kind": "strike_power", "side": "aid"}]
    for migration in formats.SAVE.pending(1, "save"):
        migration({"game": {"state": {"pack": {"cards": {"A": {"plays": [{"does": does}]}}}}}})
    assert does == [{"kind": "forbid"}, {"kind": "strike_power"}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("word", "kind"), [("assassinate", "assassination"), ("make_instant", "instant")]
)
def test_an_old_assassination_needs_no_personality(tmp_path, monkeypatch, word, kind):
    play = f"plays: [{{when: [attack], leader: [self], does: [{{effect: {word}}}]}}]"
    monkeypatch.setattr(Table, "pack", own_pack(tmp_path, _OLD_GROUP % play))
    table = Table("Old Hands*", "Hackers*", targets=["Lawyers"], plots=["Bribery"])
    attack = table.attack("Old Hands", "Lawyers", "destroy").play("Old Hands").state.attack
    assert (attack.kind, attack.instant) == (kind, True)
