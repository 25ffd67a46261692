import pytest

from game.content import document, lessons, puzzles
from game.errors import BadInputError
from game.resources import DATA
from game.session.achievements import PUZZLES


def outcome_of(puzzle, line):
    game = puzzle.scenario.game.copy()
    for choice in line:
        game.apply(choice)
    while game.decision:
        game.apply(game.decision.choices[0])
    assert game.state.turn.number == puzzle.scenario.game.state.turn.number
    assert game.state.chance.dice == puzzle.scenario.game.state.chance.dice, "luck had a part"
    return game.state.outcome


@pytest.mark.parametrize("name", puzzles.paths())
def test_the_solution_wins_this_turn_and_the_trap_and_idleness_lose(name):
    puzzle = puzzles.load(name)
    assert outcome_of(puzzle, puzzle.solution).winners == (0,)
    assert outcome_of(puzzle, puzzle.trap).winners == ()
    assert outcome_of(puzzle, []).winners == ()


def test_there_are_as_many_puzzles_as_the_achievement_counts():
    assert len(puzzles.paths()) == PUZZLES == 12


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("lessons/servants", "say: take", "say: hello", r':15: .*no phrase ".*step.hello.aim"'),
        ("lessons/servants", "lessons.lesson", "nowhere.lesson", r":3: .*no phrase"),
        ("lessons/orders", "card:Solidarity", "card:Solitary", r':18: "Solitary"'),
        ("lessons/servants", "look: [pile]", "lok: [pile]", r':17: unknown key "lok"'),
        ("lessons/servants", "money: 12", "mony: 12", r':7: unknown key "mony"'),
        ("lessons/servants", "turn_started", "turn_begun", r':17: "turn_begun" is not the name'),
        ("lessons/servants", "reason: devoured", "why: devoured", r':18: .* no field "why"'),
        ("lessons/inwo", "card: Earthquake", "card: Earthcake", "Earthcake"),
        ("puzzles/09-patience", "money: 65", "money: 64", "solution: it loses"),
        ("puzzles/09-patience", "money: 65", "money: 70", "trap: it wins"),
        ("puzzles/01-aid", "turn: 8", "turn: 8\ndice: [1]", '"every_die" instead'),
        ("puzzles/01-aid", "turn: 8", "turn: 7", "last turn"),
    ],
)
def test_a_fault_is_reported_with_its_place(tmp_path, file, old, new, complaint):
    path = tmp_path / "faulty.yaml"
    path.write_text((DATA / f"{file}.yaml").read_text().replace(old, new))
    build = lessons.build if file.startswith("lessons") else puzzles.build
    with pytest.raises(BadInputError, match=complaint):
        build(document.read(path), tmp_path)
