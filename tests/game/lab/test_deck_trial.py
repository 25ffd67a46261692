import pytest

from game.content import packs
from game.content.inwo import decks
from game.lab import deck_trial
from game.lab.deck_trial import Trial, Usage
from game.rules.inwo.options import DeckList
from tools.try_decks import try_deck

PACK = packs.load("inwo", sets=())
# Double-Cross answers only a spy.
IDLER = DeckList("Idler", "The Network", ("Joggers",) + ("Double-Cross",) * 43)


def test_both_decks_meet_the_same_rivals_of_other_illuminati():
    bench = deck_trial.bench_for(IDLER, PACK)
    assert bench.yardstick.illuminati == "The Network"
    own, other = (bench.setup(deck, 3).options.lineup for deck in (IDLER, bench.yardstick))
    assert own[0] == IDLER and own[1:] == other[1:]
    assert len({deck.illuminati for deck in own}) == 3


def test_a_card_sat_unused_if_it_was_used_in_at_most_a_quarter_of_its_games():
    deck = DeckList("", "UFOs", ("half", "never", "never", "quarter", "unseen"))
    drawn = frozenset({"half", "never", "quarter"})
    uses = ({"half", "quarter"}, {"half"}, set(), set())
    trials = [Trial(None, 0, drawn, frozenset(used)) for used in uses]
    assert deck_trial.idle(deck, trials) == [Usage("never", 4, 0), Usage("quarter", 4, 1)]
    assert deck_trial.unseen(deck, trials) == [Usage("unseen", 0, 0)]


def test_only_what_the_seat_itself_plays_is_used():
    drawn = {"event": "card_moved", "card": "", "to": "hand", "seat": 0}
    events = [
        drawn | {"private": {"seat": 0, "card": "Hoax"}},
        {"event": "card_moved", "card": "Hoax", "to": "discards", "seat": 0},
        {"event": "played", "card": "Hex", "seat": 1},
        {"event": "attack_declared", "target": "Texas", "seat": 0},
    ]
    assert list(deck_trial.sightings(events, 0)) == [("Hoax", False), ("Texas", True)]


@pytest.mark.slow
def test_a_seed_gives_one_trial_in_which_the_lead_is_used_and_a_dead_plot_is_not():
    bench = deck_trial.bench_for(IDLER, PACK)
    trial = deck_trial.play(bench, IDLER, 0)
    assert trial == deck_trial.play(bench, IDLER, 0)
    assert trial.won_in is None and trial.nearness < 1
    assert trial.drawn - trial.used == {"Double-Cross"} and "Joggers" in trial.used


@pytest.mark.slow
def test_the_tool_plays_a_legal_deck_and_tells_of_a_mistake(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("\n".join(decks.of_every_edition(PACK)[0].all_cards))
    is_sound, report = try_deck(1, path)
    assert is_sound and report.endswith("of 1")
    path.write_text("Pentagram of Doom")
    is_sound, report = try_deck(1, path)
    assert not is_sound and 'no card "Pentagram of Doom"' in report
