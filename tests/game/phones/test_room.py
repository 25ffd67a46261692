"""Joining, returning and being refused, with no socket."""

import json
import random

import pytest

from game.phones.guests import KEY_LETTERS
from game.phones.room import Room
from tests.support import mutation
from tests.support.rooms import Phone, Table, lobby


@pytest.fixture
def room():
    return lobby()


def begun(room, mode="classic", seed=1):
    phones = [Phone(room, name="Zoë"), Phone(room, name="Max")]
    return Table(room, mode, seed), phones


def asked(table, phones):
    return next(phones[seat] for seat in table.gate.waiting_for if phones[seat].ask)


def test_a_key_is_six_letters_that_cannot_be_mistaken_and_opens_in_any_case(room):
    assert len(room.key) == 6
    assert not set(KEY_LETTERS) & set("0O1IL")
    assert room.opens_to(room.key.lower())
    assert not any(map(room.opens_to, ["", room.key[:5], room.key + "C", "é\ud800"]))


def test_guests_take_the_free_seats_in_order_and_see_the_lobby_fill(room):
    zoe, max_ = Phone(room, name=" Zoe\u0308 "), Phone(room, name="<b>Max</b>")
    assert [(m["type"], m["protocol"], m["seat"]) for m in (zoe.got[0], max_.got[0])] == [
        ("seated", 1, 0),
        ("seated", 1, 1),
    ]
    seats = zoe.last("lobby")["seats"]
    assert [seat["name"] for seat in seats[:2]] == ["Zoë", "<b>Max</b>"]
    assert [seat["kind"] for seat in seats] == ["phone", "phone", "bot"]
    assert Phone(room).say(type="join", name="Late") == "full"
    assert max_.got[0]["token"] not in json.dumps(zoe.got) + repr(room.guests)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "no_name"),
        (" \u2800", "no_name"),
        ("x" * 25, "long_name"),
        ("a\nb", "unprintable_name"),
        ("a\u202eb", "unprintable_name"),
        ("ZOË", "name_taken"),
        ("x" * 24, None),
        ("Ann \U0001f469\u200d\U0001f680", None),
        ("Zo\u200dë", "name_taken"),
    ],
)
def test_a_name_is_checked_as_in_the_set_up(room, name, code):
    Phone(room, name="Zoë")
    assert Phone(room).say(type="join", name=name) == code


def test_a_guest_cannot_take_a_bots_name(room):
    assert Phone(room).say(type="join", name=room.occupants[2].name) == "name_taken"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_json"),
        ("[" * 2000 + "]" * 2000, "not_json"),
        ('{"type": "join", "name": "\\ud800"}', "not_json"),
        ("[]", "no_type"),
        ('{"type": ["join"]}', "no_type"),
        ('{"type": "cheat"}', "no_type"),
        ('{"type": "choose", "ask": 1}', "bad_key"),
        ('{"type": "choose", "ask": true, "offer": 0}', "bad_key"),
        ('{"type": "choose", "ask": 1, "offer": 0.0}', "bad_key"),
        ('{"type": "choose", "ask": 1, "offer": 0}', "not_begun"),
        ('{"type": "join", "name": "Twin"}', "already_seated"),
    ],
    ids=lambda value: value[:40],
)
def test_a_message_out_of_shape_or_place_is_refused_with_a_reason(room, text, code):
    zoe = Phone(room, name="Zoë")
    assert zoe.say(text) == code
    assert zoe.last("refused")["reason"]


def test_a_token_returns_to_its_seat_and_replaces_the_first_connection(room):
    _, (zoe, _) = begun(room)
    again = Phone(room, token=zoe.got[0]["token"])
    assert again.got[0] == zoe.got[0]
    assert again.ask == zoe.ask
    assert zoe.closed
    assert zoe.last("refused")["code"] == "replaced"
    assert zoe.say(type="choose", ask=1, offer=0) == "not_seated"
    room.dropped(zoe)
    room.work()
    assert room.present == {0, 1}


def test_a_dropped_seat_is_kept_for_its_token_alone_until_the_host_frees_it(room):
    _, (zoe, _) = begun(room)
    room.dropped(zoe)
    assert Phone(room).say(type="join", name="Zoë") == "begun"
    assert Phone(room).say(type="join", token="guess") == "unknown_token"
    assert room.present == {1}
    room.dismiss(0)
    assert Phone(room).say(type="join", token=zoe.got[0]["token"]) == "unknown_token"
    assert Phone(room, name="Ann").last("sight")["seat"] == 0


def test_a_room_made_from_what_was_kept_knows_its_phones(room):
    _, (_, max_) = begun(room)
    resumed = Room(room.occupants, room.seats, key=room.key, guests=room.guests)
    assert Phone(resumed, token=max_.got[0]["token"]).got[0]["seat"] == 1


def test_a_seat_that_has_left_its_phone_is_neither_shown_to_it_nor_played_by_it(room):
    table, phones = begun(room)
    phone = asked(table, phones)
    table.gate.on_phones.remove(phones.index(phone))
    assert phone.say(**phone.first_offer()) == "seat_away"
    assert phone.last("lobby")["begun"]


def test_doubled_and_out_of_turn_answers_change_nothing(room):
    table, phones = begun(room)
    phone = asked(table, phones)
    other, answer = phones[1 - phones.index(phone)], phone.first_offer()
    assert other.say(**answer, seat=phones.index(phone)) == "move"
    assert phone.say(**answer) is None
    version = table.gate.version
    assert phone.say(**answer) == "move"
    assert table.gate.version == version


@pytest.mark.slow
def test_no_sight_repeats_the_one_before(room):
    table, phones = begun(room)
    while table.gate.waiting_for:
        phone = asked(table, phones)
        assert phone.say(**phone.first_offer()) is None
        table.run()
    for phone in phones:
        sights = phone.all("sight")
        assert all(map(dict.__ne__, sights, sights[1:]))


def test_a_phone_that_is_behind_is_sent_only_the_latest_sight(room):
    table, phones = begun(room)
    player = asked(table, phones)
    stalled = phones[1 - phones.index(player)]
    stalled.is_behind, had = True, len(stalled.got)
    assert player.say(**player.first_offer()) is None
    table.run()
    assert len(stalled.got) == had
    stalled.is_behind = False
    room.work()
    assert stalled.got[had:] == Phone(room, token=stalled.got[0]["token"]).all("sight")


def test_work_takes_one_step_when_its_time_is_up(room):
    phones = [Phone(room), Phone(room)]
    for phone in phones:
        room.receive(phone, "?")
    assert room.work(deadline=0)
    assert [len(phone.got) for phone in phones] == [1, 0]
    assert not room.work()


def mutated(message, chance):
    if chance.random() < 0.3:
        return mutation.of_text(json.dumps(message).encode(), chance).decode(errors="replace")
    odd = (*mutation.ODD_VALUES, None, True, -1, 0, 1, 2, 1.5, 10**30, float("nan"), "\ud800")
    key = chance.choice([*message, "amount", "token", "seat"])
    return json.dumps(message | {key: chance.choice(odd)})


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "inwo"])
@pytest.mark.parametrize("seed", range(2))
def test_mutated_messages_never_stop_the_game(room, mode, seed):
    (table, phones), chance = begun(room, mode, seed), random.Random(seed)
    stranger = Phone(room)
    while table.gate.waiting_for:
        phone = asked(table, phones)
        sound = [
            phone.first_offer(),
            {"type": "join", "name": "Ann"},
            {"type": "think", "ask": phone.ask["id"]},
            {"type": "wishes", "pass_unless_i_can_answer": False},
            {"type": "break_in"},
            {"type": "undo"},
        ]
        for message in chance.choices(sound, [20, 3, 3, 3, 1, 1], k=10):
            version = table.gate.version
            if chance.choice([*phones, stranger]).say(mutated(message, chance)):
                assert table.gate.version == version
        table.run()
        if table.gate.waiting_for:
            phone = asked(table, phones)
            assert phone.say(**phone.first_offer()) is None
            table.run()
    assert all(phone.last("sight")["winners"] is not None for phone in phones)
    assert stranger.all("refused") == stranger.got
