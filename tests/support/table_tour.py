"""Plays each game through, and stops at every new sort of screen, early in it and late."""

from dataclasses import replace
from functools import cache
from math import ceil
from unittest.mock import DEFAULT, patch

from game.gate.hot_seat import HotSeat
from game.presentation.wording import Line
from game.session.history import History
from scenes.log import LogScene
from scenes.table.classic.rivals.haggling import OfferScene, blank_deal
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.loop import TableLoop
from tests.support.sessions import dealt, finished, session_of
from tests.support.staged_tour import longest_chain, staged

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
        table.loop.prompter.prompt = prompt
        action()
        yield from _explore(stage, table, seen, depth + 1)
    table.loop.prompter.prompt = prompt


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
        yield from longest_chain(tableau)
    table.spots.find("hint").action()
    table.hint.update()
    yield "hint"


def _haggling(stage, table):
    context = table.loop.mode.context
    deal = blank_deal(context, 0, 1)
    deal = deal._replace(takes=deal.takes._replace(promise="support", promised=3))
    stage.push(OfferScene(context, deal, (0, 1)))
    yield "OfferScene"
    stage.pop()


def _copy_of(session):
    """To be played on, while the game itself stays where it is."""
    lists = {name: getattr(session, name)[:] for name in ("choices", "events", "occupants")}
    return replace(session, history=History(), **lists)


def _settled_and_hinted(driver, session, choices):
    """The first time that each kind of question is answered for a person; and a hinted space."""
    tried, seen = set(), set()
    for choice in choices:
        kind = session.decision.kind
        if kind not in tried and {*session.decision.seats} <= {*session.people}:
            tried.add(kind)
            table = _open(driver, _copy_of(session))
            if driver.scene is table and table.loop.hot_seat.settling.coming:
                seen.add("countdown")
                yield f"the countdown ({kind})"
            elif table.loop.hot_seat.settled:
                seen.add("line")
                driver.scene.loop.skip()
                yield f"the settled line ({kind})"
            if kind == "place":
                with patch.object(TableLoop, "settles", False):
                    table = _open(driver, _copy_of(session))
                    table.hint.offer()
                    table.hint.update()
                    yield "a hint that lights a space"
        session.choose(choice)
    assert seen, "nothing was settled"


def _verdicts(driver, session, choices):
    """An attack that succeeds and one that fails, each as its duel is pronounced."""
    wanted, before = {True, False}, _copy_of(session)
    for choice in choices:
        events = session.choose(choice)
        results = [event["success"] for event in events if event["event"] == "attack_resolved"]
        if results and results[0] in wanted:
            wanted.remove(results[0])
            with patch.multiple(TableLoop, _catch_up=DEFAULT, _carry_on=DEFAULT):
                table = _open(driver, before)
            table.animator.play(session.events[len(before.events) :], lambda _: 0)
            while table.animator.busy and not table.animator.duel.verdict:
                table.animator.update(0.1)
            assert table.animator.duel.verdict
            yield f"a duel that is {'won' if results[0] else 'lost'}"
        if results:
            before = _copy_of(session)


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
    driver.settle()
    yield "results"
    driver.scene._show_more()
    yield "more to do with a finished game"
    driver.scene.back()
    driver.settle()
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
    table.loop.hot_seat.break_in(seats - 1, being_asked=False)
    yield "somebody waits to break in"
    table._break_in._ask_who()
    yield "who breaks in"
    driver.app.stage.return_to(table)
    table.spots.find("overview").action()
    yield "the Players dialog"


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


@cache
def _long_game(mode):
    """The first seed, with its choices, in which the first seat still has a turn late on."""
    for seed in range(1, 20):
        game = finished(mode, seed, "greedy", **GAMES[mode])
        late = list(game.replay())[ceil(_LATE_FROM * len(game.choices)) :]
        if any(past.decision.kind in _TURNS and past.decision.seats == (0,) for past in late):
            return seed, game.choices
    raise AssertionError("seat 0 had no late turn")


def _game(driver, mode):
    seed, choices = _long_game(mode)
    session = dealt(mode, seed, **GAMES[mode])
    with (
        patch.multiple(TableLoop, _answer=DEFAULT, _carry_on=DEFAULT, settles=False),
        patch.object(TableLoop, "_pass_by", return_value=False),
        patch.multiple(HotSeat, pass_together=DEFAULT, step_in=DEFAULT),
    ):
        yield from (f"{mode}: {name}" for name in _play(driver, session, choices))
    yield from (f"{mode}: {name}" for name in _aftermath(driver, session))
    for part in (_settled_and_hinted, _verdicts):
        again = dealt(mode, seed, **GAMES[mode])
        yield from (f"{mode}: {name}" for name in part(driver, again, choices))


def _company(driver):
    for mode, most in (("classic", 8), ("inwo", 6)):
        for seats in (2, 4, most):
            yield from (f"{mode} for {seats}: {name}" for name in _full_house(driver, mode, seats))
        yield from (f"{mode}: {name}" for name in _looking_away(driver, mode))


def tables(driver):
    for mode in GAMES:
        yield from _game(driver, mode)
    yield from staged(driver)
    yield from _company(driver)
