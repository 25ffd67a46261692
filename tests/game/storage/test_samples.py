"""Files as earlier versions wrote them. They must open for ever, so none may be regenerated."""

from pathlib import Path

from game.gate.reproduction import reproduce
from game.session.replay import Replay
from game.session.stored_games import as_session
from game.storage import profile, saves, scores, settings

SAMPLES = Path(__file__).parent / "samples"


def test_a_named_inwo_save_opens_in_mid_attack_and_plays_to_its_end():
    save = saves.read(SAMPLES / "save-version-1-inwo.json")
    session = as_session(save)
    assert (save.title, session.decision.kind) == (
        "Zoë\N{RIGHT SINGLE QUOTATION MARK}s game",
        "attack",
    )
    while session.decision:
        session.choose(session.decision.choices[0])
    assert session.view().outcome


def test_a_replay_shows_all_its_events():
    save = saves.read(SAMPLES / "replay-version-1-servants.json")
    replay = Replay(save)
    replay.go_to(len(replay.stops) - 1)
    assert replay.session.events == save.events
    assert save.events[-1]["event"] == "game_ended"


def test_a_profile_keeps_its_games_achievements_and_lessons():
    found = profile.read(SAMPLES / "profile-version-1.json")
    assert [(each.mode, each.difficulty) for each in found.results] == [("servants", "normal")]
    assert (found.achievements["first_day"], found.done) == ("2026-12-25", ["lesson:servants"])


def test_settings_keep_their_values_and_keys():
    assert settings.read(SAMPLES / "settings-version-1.json") == settings.Settings(
        speed="instant", text_size=125, palette="colour_blind", music_volume=0, keys={"hint": "j"}
    )


def test_a_board_keeps_its_scores():
    found = scores.read(SAMPLES / "scores-version-1.json")
    assert found == [scores.Score("ZOE", 1970, "servants", True)]


def test_a_report_leads_to_the_choice_that_it_stopped_at():
    assert len(reproduce(SAMPLES / "report-version-1.json").choices) == 1
