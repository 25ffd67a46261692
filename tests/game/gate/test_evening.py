import json

import pytest

from game.errors import BadInputError, NewerVersionError
from game.gate.evening import EveningKeeper, points
from game.session import evening_file
from game.storage import evening as stored
from game.storage.evening import Evening
from tests.support.evenings import crowd, played


@pytest.mark.parametrize(
    ("table", "winners", "expected"),
    [
        ([10, 4, 7, 2], [0], [3, 0, 1, 0]),
        ([6, 6, 3, 2], [2], [1, 1, 3, 0]),
        ([10, 10, 1], [0, 1], [3, 3, 1]),
        ([10, 9], [0], [3, 0]),
        ([10, 0, 0], [0], [3, 0, 0]),
    ],
)
def test_a_win_is_three_points_and_among_three_or_more_the_nearest_loser_has_one(
    table, winners, expected
):
    assert points(table, winners) == expected


def test_a_player_is_known_by_name_in_any_seat_and_a_new_evening_keeps_the_seats():
    ann, bot, guest = crowd(3)
    shouting = ann._replace(name=ann.name.upper())
    games = (played("a", [ann, bot, guest], 1, 3, 0), played("b", [bot, shouting], 0, 3))
    written = []
    keeper = EveningKeeper(Evening((bot, shouting), games), written.append)
    assert keeper.tallies() == [(shouting, 4, 1, 2, 3), (bot, 3, 1, 2, 0), (guest, 0, 0, 1, 0)]
    keeper.begin_anew()
    assert written == [Evening((bot, shouting))]


def test_a_name_that_looks_like_code_comes_back_as_text():
    seats = crowd(2)
    seats[0] = seats[0]._replace(name='{who} <b>"%s" ../Zoë')
    evening = Evening(tuple(seats), (played("a", seats, 3, 0),))
    stored.write(evening)
    assert evening_file.read(stored.path()) == evening


def _set(field, value):
    def alter(data):
        data["seats"][1][field] = value

    return alter


@pytest.mark.parametrize(
    ("alter", "message"),
    [
        (_set(0, "a\nb"), "seats.1.name: a name must be visible text"),
        (_set(0, "x" * 25), "seats.1.name: .* at most 24"),
        (_set(0, crowd(2)[0].name), "seats.1.name: two seats"),
        (_set(1, "mauve"), "seats.1.colour: .* no such colour"),
        (_set(2, "../icons/up"), "seats.1.emblem: .* no such emblem"),
        (_set(4, "nobody"), "seats.1.character: .* no such character"),
        (lambda data: data["seats"].pop(), "seats: a table has 2 to 8 seats"),
        (lambda data: data["games"][0]["placings"][0].update(points=-1), "placings.0.points"),
        (lambda data: data.update(snacks=1), "snacks: .* no such field"),
        (lambda data: data.update(version=2), "newer version"),
    ],
)
def test_a_fault_in_the_file_is_named(alter, message):
    stored.write(Evening(tuple(crowd(2)), (played("a", crowd(2), 3, 0),)))
    data = json.loads(stored.path().read_text())
    alter(data)
    stored.path().write_text(json.dumps(data))
    with pytest.raises((BadInputError, NewerVersionError), match=f"evening.json: .*{message}"):
        evening_file.read(stored.path())
