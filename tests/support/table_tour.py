"""Plays each game through, and stops at every new sort of screen, early in it and late."""

from functools import cache
from math import ceil
from unittest.mock import DEFAULT, patch

from game.content import scenarios
from game.content.document import Document
from game.gate.hot_seat import HotSeat
from game.rules.core.decisions import Decision
from game.session.session import Session
from game.ui import theme
from scenes.log import LogScene
from scenes.table.classic.rivals.haggling import OfferScene, ReplyScene, blank_deal
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.inwo.rivals.tableau import Link
from scenes.table.loop import TableLoop
from scenes.table.marks import Mark
from scenes.table.wording import Line
from tests.support import inwo_table
from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, seat
from tests.support.sessions import dealt, finished, session_of

GAMES = {
    "servants": {"difficulty": "easy"},
    "solitaire": {"deck_size": "12"},
    "classic": {"players": "4", "round_limit": "6"},
    "inwo": {"players": "4", "round_limit": "4"},
}
_LATE_FROM = 0.6
_LONG_NAME = "Wilhelmina Montmorency W"
_DEEPEST = 2
_TURNS = ("turn", "go")


def _open(driver, session):
    driver.open(session, resumed=True)
    return driver.app.stage._scenes[0]


def _ways_on(prompt, zones):
    """One card of each sort, a free place, and every button."""
    marks = prompt.marks.cards.items()
    cards = {(zones.get(card), mark.halo, mark.tag[-1:]): mark.action for card, mark in marks}
    slots = [slot.action for slot in prompt.marks.slots[:1]]
    buttons = [button.action for row in prompt.buttons() for button in row]
    return filter(None, (*cards.values(), *slots, *buttons))


def _explore(stage, table, seen, depth=0):
    """Whatever a prompt leads to without a choice being made."""
    while stage.scene is not table:
        above = stage.scene
        if type(above) not in seen:
            seen.add(type(above))
            yield type(above).__name__
        stage.pop()
        if isinstance(above, HandOverScene):
            above._then()
    prompt = table.loop.prompt
    sort = (type(prompt), prompt and ("opened" if prompt.parent else prompt.context.decision.kind))
    if prompt is None or sort in seen:
        return
    seen.add(sort)
    yield f"{type(prompt).__name__} ({sort[1]})"
    for action in _ways_on(prompt, table.board.tableau.zones) if depth < _DEEPEST else ():
        table.loop.prompt = prompt
        action()
        yield from _explore(stage, table, seen, depth + 1)
    table.loop.prompt = prompt


def _aids(driver, table):
    """What can be called up at any time."""
    stage, tableau = driver.app.stage, table.board.tableau
    driver.frame()
    wordiest = max(table.board.sprites, key=lambda card: len(str(tableau.portrait(card).lines)))
    table.spots.keyboard = True
    table.spots.focus_on(f"card:{wordiest}")
    table.close_up.show_at_once(wordiest)
    yield "the focus on a card"
    table.spots.keyboard = False
    for key in ("log", "menu", "gone", "overview", "dossier"):
        if spot := table.spots.find(key):
            spot.action()
            yield key
            stage.return_to(table)
    if session_of(table).mode.name == "classic":
        yield from _haggling(stage, table)
    if session_of(table).mode.name == "inwo":
        yield from _longest_chain(tableau)
    table.spots.find("hint").action()
    table.hint.update()
    yield "hint"


def _longest_chain(tableau):
    plots = tableau.pack.of_kind("plot")[:5]
    tableau.chain = [Link(card, n % 2, cancelled=n == 3) for n, card in enumerate(plots)]
    tableau.version += 1
    yield "a long chain of answers"
    tableau.chain = []
    tableau.version += 1


def _haggling(stage, table):
    context, view = table.loop.mode.context, session_of(table).view()
    deal = blank_deal(context, 1, 0)
    deal = deal._replace(gives=deal.gives._replace(groups=view.players[1].structure.groups[:3]))
    for dialog in (
        OfferScene(context, blank_deal(context, 0, 1), (0, 1)),
        ReplyScene(context, deal),
    ):
        stage.push(dialog)
        with patch.object(Decision, "allows"):
            yield type(dialog).__name__
        stage.pop()


def _play(driver, session, choices):
    """Two people share the screen early on; later one of them is alone with the bots."""
    asked, seen, aided = set(), {False: set(), True: set()}, False
    for index, choice in enumerate(choices):
        decision, late = session.decision, index >= _LATE_FROM * len(choices)
        if session.occupants:
            session.occupants[1] = session.occupants[1]._replace(bot="greedy" * late)
        sort = (decision.kind, late)
        if sort not in asked and {*decision.seats} <= {*session.people}:
            asked.add(sort)
            # What a turn leads to is looked at late, when the table is fullest.
            depth = _DEEPEST if decision.kind in _TURNS and not late else 0
            for name in _explore(driver.app.stage, _open(driver, session), seen[late], depth):
                yield f"{'late' if late else 'early'}, {name}"
            if late and not aided and decision.kind in _TURNS:
                aided = True
                yield from _aids(driver, _open(driver, session))
        session.choose(choice)
    assert aided, "seat 0 had no late turn"


def _aftermath(driver, session):
    app, table = driver.app, _open(driver, session)
    yield "results"
    if session.mode.name == "servants" and (review := driver.spots.find("review")):
        review.action()
        driver.settle()
        yield "review"
    app.stage.return_to(table)
    yield "the end"
    app.watch(lambda: app.lobby.watch_again(table.game))
    replay = driver.scene
    replay.seek(len(replay.replay.turns) * 3 // 4)
    yield "replay"
    rolls = (event for event in session.events if event["event"] == "attack_rolled")
    replay.loop.caught_up = False
    replay.animator.play([max(rolls, key=lambda roll: len(roll["terms"]))], lambda _: 0)
    yield "the longest attack, and its dice"


def _full_house(driver, mode, seats):
    session = dealt(mode, players=str(seats))
    session.occupants[:] = [each._replace(bot="", name=_LONG_NAME) for each in session.occupants]
    table = _open(driver, session)
    yield from _explore(driver.app.stage, table, set(), _DEEPEST)
    table.spots.find("overview").action()
    yield "overview"


def _looking_away(driver, mode):
    """The longest of names, with more missed than can be told."""
    session = dealt(mode)
    session.occupants[:] = [each._replace(bot="", name=_LONG_NAME) for each in session.occupants]
    table, stage = _open(driver, session), driver.app.stage
    host = table.loop.mode.hand_over
    stage.return_to(table)
    table.animator.log += [Line(f"{_LONG_NAME} attacks with Texas to control Hollywood.")] * 9
    table.loop.hot_seat.away = {0: 0, 1: 0}
    host.post_notice()
    yield "the call to look again"
    host.in_private(0, lambda: stage.push(LogScene(stage, table.animator.log)))
    yield "a hand-over with a recap"
    hand_over = stage.scene
    stage.pop()
    hand_over._then()
    yield "a private dialog"
    stage.pop()
    yield "a private table"


def _crowded_stacks(driver):
    resources = ["Cyborg Soldiers", "Hammer of Thor*", "Earthquake Projector*", "The Frog God*"]
    own = seat("Texas*", resources=resources, plots=["Hoax"])
    exposed = {"exposed": ["Martial Law", "Swiss Bank Account", "Italy"]}
    inwo_table.sit_down(driver, own | exposed, seat(illuminati="UFOs"), people=(0,))
    yield "inwo: Resources and exposed cards"
    decks = {"plot_deck": [BLANK_PLOT] * 3, "target_deck": [BLANK_TARGET] * 3}
    data = {
        "mode": "solitaire",
        "start": "actions",
        "players": [own],
        "targets": ["Italy"],
        **decks,
    }
    _open(driver, Session.of_scenario(scenarios.play(Document("test", data))))
    yield "solitaire: Resources"
    driver.scene.loop.marks.cards |= dict.fromkeys(
        driver.scene.board.tableau.cards_in("resources", "hand"),
        Mark(halo=theme.GREEN, tag="Can act"),
    )
    yield "solitaire: a tag on every card of a stack"


@cache
def _long_game(mode):
    """The first seed, with its choices, in which the first seat still has a turn late on."""
    for seed in range(1, 20):
        game = finished(mode, seed, "greedy", **GAMES[mode])
        late = list(game.replay())[ceil(_LATE_FROM * len(game.choices)) :]
        if any(past.decision.kind in _TURNS and past.decision.seats == (0,) for past in late):
            return seed, game.choices
    raise AssertionError("seat 0 had no late turn")


def tables(driver):
    for mode, options in GAMES.items():
        seed, choices = _long_game(mode)
        session = dealt(mode, seed, **options)
        with (
            patch.multiple(TableLoop, _answer=DEFAULT, _carry_on=DEFAULT, settles=False),
            patch.object(TableLoop, "_pass_by", return_value=False),
            patch.multiple(HotSeat, pass_together=DEFAULT, step_in=DEFAULT),
        ):
            yield from (f"{mode}: {name}" for name in _play(driver, session, choices))
        yield from (f"{mode}: {name}" for name in _aftermath(driver, session))
    yield from _crowded_stacks(driver)
    for mode, seats in (("classic", 8), ("inwo", 6)):
        yield from (f"{mode} for {seats}: {name}" for name in _full_house(driver, mode, seats))
        yield from (f"{mode}: {name}" for name in _looking_away(driver, mode))
